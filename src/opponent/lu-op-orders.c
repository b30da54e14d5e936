/* Writing an order, trying it on the judge, and making a step of it. */
#include "battle/lu-curtain.h"
#include "opponent/lu-op.h"

/* Rounds of the umpire's questions, since one answer may raise another. */
#define MOST_ROUNDS 16

/* A closed box may stretch this far from where it is shown. */
#define CRATE_BERTH (2 * LU_CRATE_SIZE)

/* A run of prisoners could take in a fellow of theirs who is hidden in a box. */
GString *
op_order_new (const OpStaff *staff, const char *verb, GPtrArray *who)
{
  GString *order = g_string_new (verb);

  if (staff->crates->len > 0 && who->len > 0
      && ((const LuPiece *) who->pdata[0])->side == staff->enemy)
    LU_FOREACH_PTR (const LuPiece, man, who)
      lu_phrase_add_name (order, man->name);
  else
    lu_phrase_add_who (order, staff->table, who);
  return order;
}

void
op_order_add_point (const OpStaff *staff, GString *order, const char *keyword, LuVec point)
{
  lu_phrase_add_word (order, keyword);
  lu_phrase_add_point (order, staff->table, point);
}

void
op_order_add_who (const OpStaff *staff, GString *order, const char *keyword, GPtrArray *who)
{
  lu_phrase_add_word (order, keyword);
  lu_phrase_add_who (order, staff->table, who);
}

/* They face @way from @at. */
void
op_order_add_form (const OpStaff *staff,
                   GString *order,
                   LuArray array,
                   guint ranks,
                   LuVec at,
                   LuVec way)
{
  g_string_append_printf (order, " form %s ranks %u", lu_array_words[array], ranks);
  op_order_add_point (staff, order, "facing", lu_vec_step (at, way, staff->stride));
}

static LuRuling *
judge (const OpStaff *staff, const LuTable *table, const char *text)
{
  g_autoptr (LuOrder) order = lu_order_parse (text, table->unit, NULL);

  return order != NULL ? lu_book_judge (staff->book, table, order, &(LuOccasion){ OP_SEED }, NULL)
                       : NULL;
}

/* Returns whether there was anything to answer. */
static gboolean
presume (GString *order, const LuRuling *ruling)
{
  gsize length = order->len;

  LU_FOREACH (const LuQuestion, question, ruling->questions)
    if (question->insists && !question->answered)
      lu_phrase_add_answer (order, question->key, question->yes);
  return order->len > length;
}

/* NULL if the judge would refuse it. */
OpTrial *
op_try (const OpStaff *staff, const LuTable *table, const char *order)
{
  g_autoptr (GString) text = g_string_new (order);
  LuRuling *ruling = judge (staff, table, order);
  OpTrial *self;

  for (int i = 0;
       i < MOST_ROUNDS && ruling != NULL && ruling->faults->len > 0 && presume (text, ruling); i++)
    {
      lu_ruling_free (ruling);
      ruling = judge (staff, table, text->str);
    }
  if (ruling == NULL || ruling->faults->len > 0)
    {
      g_clear_pointer (&ruling, lu_ruling_free);
      return NULL;
    }
  self = g_new (OpTrial, 1);
  *self = (OpTrial){ g_strdup (text->str), g_str_equal (text->str, order) ? NULL : g_strdup (order),
                     ruling };
  return self;
}

void
op_trial_free (OpTrial *self)
{
  g_clear_pointer (&self->ruling, lu_ruling_free);
  g_free (self->order);
  g_free (self->open_order);
  g_free (self);
}

/* Those that it moves or puts down, as they then stand. */
GPtrArray *
op_list_moved (const OpTrial *trial)
{
  GPtrArray *pieces = g_ptr_array_new ();

  LU_FOREACH (const LuEvent, event, trial->ruling->events)
    if (event->type == LU_EVENT_MOVE || event->type == LU_EVENT_PLACE)
      lu_pieces_add (pieces, lu_table_find (trial->ruling->after, event->piece));
  return pieces;
}

static gboolean
blunders (const OpStaff *staff, const LuPiece *piece)
{
  double reach = 2 * staff->table->figures.cavalry_length + staff->rules.contact;

  LU_FOREACH (const LuVec, crate, staff->crates)
    if (op_distance (piece, *crate) < CRATE_BERTH)
      return TRUE;
  LU_FOREACH_PTR (const LuPiece, foe, staff->foes)
    if (lu_piece_is_armed_man (piece) && op_distance (piece, lu_piece_centre (foe)) < reach
        && lu_within (lu_pieces_gap (staff->table, piece, foe), 2 * staff->rules.contact))
      return TRUE;
  return FALSE;
}

/* Likewise if it moves nobody, or runs anybody into the enemy. */
OpTrial *
op_try_march (const OpStaff *staff, const char *order)
{
  g_autoptr (OpTrial) trial = op_try (staff, staff->table, order);
  g_autoptr (GPtrArray) moved = trial != NULL ? op_list_moved (trial) : NULL;

  if (moved == NULL || moved->len == 0)
    return NULL;
  LU_FOREACH_PTR (const LuPiece, piece, moved)
    if (lu_piece_is_mirrored (piece) && blunders (staff, piece))
      return NULL;
  return g_steal_pointer (&trial);
}

static LuVec
find_farthest (GPtrArray *pieces, LuVec from)
{
  LuVec farthest = from;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (op_distance (piece, from) > lu_vec_distance (farthest, from))
      farthest = lu_piece_centre (piece);
  return farthest;
}

static void
find_points (LuDirective *step, GPtrArray *standing)
{
  const LuPiece *first = standing->pdata[0];

  step->n_points = standing->len == 1 || lu_piece_is_gun (first) ? 1 : 2;
  step->points[0] = step->n_points == 1 ? lu_piece_centre (first)
                                        : find_farthest (standing, op_middle (standing));
  step->points[1] =
      step->n_points == 1 ? step->points[0] : find_farthest (standing, step->points[0]);
}

/* Takes both strings. */
LuDirective *
op_direct (LuDirectiveKind kind, const OpTrial *trial, char *instruction, char *reason)
{
  g_autoptr (GPtrArray) moved = op_list_moved (trial);
  g_autoptr (GPtrArray) standing = g_ptr_array_new ();
  LuDirective *step = g_new (LuDirective, 1);

  *step = (LuDirective){ kind,   g_strdup (trial->order),      instruction,
                         reason, g_strdup (trial->open_order), .pieces = g_ptr_array_new () };
  LU_FOREACH_PTR (const LuPiece, piece, moved)
    {
      g_ptr_array_add (step->pieces, (gpointer) piece->name);
      if (lu_piece_is_mirrored (piece))
        lu_pieces_add (standing, piece);
    }
  if (standing->len > 0)
    find_points (step, standing);
  return step;
}
