/* One side's pieces as orders. A body that stands as it was put down takes a line; any other takes
 * a line a man, so that each keeps his name and his place. */
#include "document/lu-scenario-writer-private.h"

#include "document/lu-forces.h"
#include "orders/lu-phrase.h"

/* How far ahead, in inches, the point is that they face. */
#define SIGHT 100

static GString *
phrase_put (const LuPiece *piece, const char *name)
{
  GString *order = g_string_new (NULL);

  g_string_printf (order, "put %s %s", lu_side_words[piece->side], lu_kind_words[piece->kind]);
  lu_phrase_add_name (order, name);
  return order;
}

/* With no more decimals than it takes. */
static void
add_facing (const LuScribe *self, GString *order, const LuPiece *piece, LuPoint from)
{
  LuVec ahead = lu_vec_scale (lu_vec_from_heading (piece->facing), SIGHT * LU_INCH);
  LuLength step = self->table->unit == LU_UNIT_INCH ? LU_INCH : LU_INCH * 100 / 254;
  LuPoint sight;

  if (piece->facing == lu_side_forward (piece->side))
    return;
  do
    {
      sight = (LuPoint){ llround (ahead.x / (double) step) * step,
                         llround (ahead.y / (double) step) * step };
      step /= 10;
    }
  while (step > 0 && lu_heading_from_vec (lu_vec_from_point (sight)) != piece->facing);
  lu_phrase_add_word (order, "facing");
  lu_scribe_add_point (self, order, lu_point_add (from, sight));
}

static gboolean
stands_alike (const LuPiece *a, const LuPiece *b)
{
  return b != NULL && a->kind == b->kind && lu_point_equal (a->at, b->at)
         && (!lu_point_exists (a->at) || (a->facing == b->facing && a->error == b->error));
}

/* Only if it would stand each of @pieces where he is. */
static gboolean
write_if_true (LuScribe *self, const char *order, GPtrArray *pieces)
{
  g_autoptr (LuRuling) ruling = lu_battle_preview (self->copy, self->copy->table, order, NULL);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (ruling == NULL || !stands_alike (piece, lu_table_find (ruling->after, piece->name)))
      return FALSE;
  lu_scribe_write (self, order);
  return TRUE;
}

static void
add_error (const LuScribe *self, GString *order, const LuPiece *piece)
{
  if (piece->error == 0)
    return;
  lu_phrase_add_word (order, "within");
  lu_scribe_add_length (self, order, piece->error);
}

static void
write_in_ranks (LuScribe *self, GPtrArray *batch, guint ranks)
{
  const LuPiece *first = batch->pdata[0];
  const LuPiece *last = batch->pdata[(batch->len - 1) / ranks];
  g_autoptr (GString) order = phrase_put (first, first->batch);

  g_string_append_printf (order, " %u", batch->len);
  if (lu_point_exists (first->at) && lu_point_exists (last->at))
    {
      lu_phrase_add_word (order, "from");
      lu_scribe_add_point (self, order, first->at);
      lu_phrase_add_word (order, "to");
      lu_scribe_add_point (self, order, last->at);
      if (ranks > 1)
        g_string_append_printf (order, " ranks %u", ranks);
      add_facing (
          self, order, first,
          lu_point_from_vec (lu_vec_mix (lu_piece_centre (first), lu_piece_centre (last), 0.5)));
      add_error (self, order, first);
    }
  write_if_true (self, order->str, batch);
}

/* How many stand in the line that the first two begin. */
static guint
count_front_rank (GPtrArray *batch)
{
  const LuPiece *const *men = (const LuPiece *const *) batch->pdata;
  guint files = MIN (2, batch->len);

  for (; files < batch->len; files++)
    if (!lu_within (lu_vec_distance (lu_piece_centre (men[files]),
                                     lu_vec_mix (lu_piece_centre (men[files - 2]),
                                                 lu_piece_centre (men[files - 1]), 2)),
                    0))
      break;
  return files;
}

static void
write_batch (LuScribe *self, GPtrArray *body, const char *name)
{
  g_autoptr (GPtrArray) batch = g_ptr_array_new ();
  guint files;

  LU_FOREACH_PTR (const LuPiece, piece, body)
    if (piece->batch == name)
      lu_pieces_add (batch, piece);
  if (batch->len == 0)
    return;
  files = count_front_rank (batch);
  write_in_ranks (self, batch, (batch->len + files - 1) / files);
}

/* A rough place is nudged clear of its neighbours, and the place matters more than its error. */
static void
write_piece (LuScribe *self, const LuPiece *piece)
{
  g_autoptr (GString) order = phrase_put (piece, piece->name);
  g_autoptr (GString) rough = NULL;
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();

  if (lu_point_exists (piece->at))
    {
      lu_phrase_add_word (order, "at");
      lu_scribe_add_point (self, order, piece->at);
      add_facing (self, order, piece, piece->at);
    }
  rough = g_string_new (order->str);
  if (lu_point_exists (piece->at))
    add_error (self, rough, piece);
  lu_pieces_add (alone, piece);
  if (rough->len == order->len || !write_if_true (self, rough->str, alone))
    lu_scribe_write (self, order->str);
}

typedef gboolean (*Lacks) (const LuPiece *piece, const LuPiece *copy, gconstpointer what);

/* The copy's pieces that still lack @what. */
static GPtrArray *
list_lacking (const LuScribe *self, LuSide side, Lacks lacks, gconstpointer what)
{
  GPtrArray *found = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, copy, self->copy->table->pieces)
    if (copy->side == side && lacks (lu_table_find (self->table, copy->name), copy, what))
      lu_pieces_add (found, copy);
  return found;
}

static void
write_for (LuScribe *self, const char *verb, const char *name, GPtrArray *pieces, const char *rest)
{
  g_autofree char *start = lu_forces_dup_order (self->copy->table, verb, name, pieces);
  g_autofree char *order = g_strconcat (start, rest, NULL);

  if (pieces->len > 0)
    lu_scribe_write (self, order);
}

static gboolean
lacks_body (const LuPiece *piece, const LuPiece *copy, gconstpointer name)
{
  return piece->body == name && copy->body == NULL;
}

static gboolean
lacks_box (const LuPiece *piece, const LuPiece *copy, gconstpointer name)
{
  return piece->body == name && piece->boxed;
}

static gboolean
lacks_command (const LuPiece *piece, const LuPiece *copy, gconstpointer name)
{
  return piece->command == name;
}

static gboolean
lacks_state (const LuPiece *piece, const LuPiece *copy, gconstpointer state)
{
  return piece->state == *(const LuState *) state;
}

static gboolean
lacks_troop (const LuPiece *piece, const LuPiece *copy, gconstpointer name)
{
  return piece->troop == name && copy->troop != name;
}

static gboolean
lacks_gun (const LuPiece *piece, const LuPiece *copy, gconstpointer name)
{
  return piece->serves == name;
}

static gboolean
lacks_footing (const LuPiece *piece, const LuPiece *copy, gconstpointer unused)
{
  return piece->dismounted;
}

static void
write_callings (LuScribe *self, LuSide side)
{
  g_autoptr (GPtrArray) dismounted = list_lacking (self, side, lacks_footing, NULL);

  write_for (self, "dismount", NULL, dismounted, NULL);
  LU_FOREACH (const LuPiece, piece, self->table->pieces)
    if (piece->side == side && lu_piece_is_on_field (piece))
      {
        g_autoptr (GPtrArray) kin =
            piece->troop != NULL ? list_lacking (self, side, lacks_troop, piece->troop) : NULL;
        g_autoptr (GPtrArray) crew =
            lu_piece_is_gun (piece) ? list_lacking (self, side, lacks_gun, piece->name) : NULL;

        if (kin != NULL)
          write_for (self, "enrol", piece->troop, kin, NULL);
        if (crew != NULL)
          write_for (self, "gunners", piece->name, crew, NULL);
      }
}

static char *
dup_box_place (const LuScribe *self, LuPoint middle, const LuPiece *piece)
{
  GString *clauses = g_string_new (" at");

  lu_scribe_add_point (self, clauses, middle);
  add_error (self, clauses, piece);
  return g_string_free (clauses, FALSE);
}

/* Where a box must go for the first of @boxed, who are the copy's, to be packed in his own place.
 */
static LuPoint
find_box_middle (const LuScribe *self, const char *name, GPtrArray *boxed)
{
  const LuPiece *first = lu_table_find (self->table, ((const LuPiece *) boxed->pdata[0])->name);
  g_autofree char *start = lu_forces_dup_order (self->copy->table, "box", name, boxed);
  g_autofree char *order = g_strconcat (start, " at 0 0", NULL);
  g_autoptr (LuRuling) ruling = lu_battle_preview (self->copy, self->copy->table, order, NULL);

  return ruling != NULL && lu_point_exists (first->at)
             ? lu_point_sub (first->at, lu_table_find (ruling->after, first->name)->at)
             : (LuPoint){ 0, 0 };
}

static void
write_correction (LuScribe *self, const LuPiece *piece)
{
  g_autoptr (GString) order = g_string_new (lu_point_exists (piece->at) ? "correct" : "lift");

  lu_phrase_add_name (order, piece->name);
  if (lu_point_exists (piece->at))
    {
      lu_phrase_add_word (order, "to");
      lu_scribe_add_point (self, order, piece->at);
      add_facing (self, order, piece, piece->at);
    }
  lu_scribe_write (self, order->str);
}

/* A box packs its men afresh, so one that has been turned or has lost some is then corrected. */
static void
write_box (LuScribe *self, GPtrArray *body, LuSide side, const char *name)
{
  g_autoptr (GPtrArray) boxed = list_lacking (self, side, lacks_box, name);
  g_autofree char *place =
      boxed->len > 0 ? dup_box_place (self, find_box_middle (self, name, boxed), body->pdata[0])
                     : NULL;

  write_for (self, "box", name, boxed, place);
  LU_FOREACH_PTR (const LuPiece, piece, body)
    if (piece->boxed && !stands_alike (piece, lu_table_find (self->copy->table, piece->name)))
      write_correction (self, piece);
}

/* Those in a box are only counted, until it is written. */
static void
write_pieces (LuScribe *self, GPtrArray *body, const char *name)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new_with_free_func (g_free);

  LU_FOREACH_PTR (const LuPiece, piece, body)
    {
      LuPiece *unpacked = g_memdup2 (piece, sizeof *piece);

      unpacked->at = piece->boxed ? LU_NOWHERE : piece->at;
      g_ptr_array_add (pieces, unpacked);
    }
  write_batch (self, pieces, name);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_table_find (self->copy->table, piece->name) == NULL)
      write_piece (self, piece);
}

/* A body of guns may be split between the sides by now, and then only the first keeps its name. */
static void
write_body (LuScribe *self, LuSide side, const char *name)
{
  g_autoptr (GPtrArray) body = lu_forces_list_pieces (self->table, side, name);
  gboolean is_taken = lu_table_has_name (self->copy->table, name);
  g_autoptr (GPtrArray) strays = NULL;

  write_pieces (self, body, name);
  strays = list_lacking (self, side, lacks_body, name);
  if (!is_taken)
    write_for (self, "body", name, strays, NULL);
  write_box (self, body, side, name);
}

void
lu_scribe_write_force (LuScribe *self, LuSide side)
{
  g_autoptr (GPtrArray) bodies = lu_forces_list_bodies (self->table, side);
  g_autoptr (GPtrArray) players = lu_forces_list_players (self->table, side);

  if (bodies->len > 0)
    lu_scribe_break (self);
  LU_FOREACH_PTR (const char, name, bodies)
    write_body (self, side, name);
  write_callings (self, side);
  LU_FOREACH_PTR (const char, player, players)
    {
      g_autoptr (GPtrArray) pieces = list_lacking (self, side, lacks_command, player);

      write_for (self, "command", player, pieces, NULL);
    }
  for (LuState state = LU_STATE_FREED; state <= LU_STATE_PRISONER; state++)
    {
      g_autoptr (GPtrArray) pieces = list_lacking (self, side, lacks_state, &state);
      g_autofree char *rest = g_strconcat (" state ", lu_state_words[state], NULL);

      write_for (self, "correct", NULL, pieces, rest);
    }
}
