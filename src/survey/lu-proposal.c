#include "survey/lu-proposal.h"

#include "orders/lu-phrase.h"

/* A card is at rest within these, and twice its error: inches, and degrees. */
#define REST 0.25
#define REST_TURN 5

/* Inches from a gun's card within which a body's card is with it. */
#define COMPANY 16.0

LuProposal *
lu_proposal_new (void)
{
  LuProposal *self = g_new0 (LuProposal, 1);

  self->readings = lu_readings_new ();
  self->leads = lu_array_new_clearing (sizeof (LuLead), (GDestroyNotify) lu_lead_clear);
  self->missing = lu_array_new (LuCard);
  return self;
}

void
lu_proposal_free (LuProposal *self)
{
  g_ptr_array_unref (self->readings);
  g_array_unref (self->leads);
  g_array_unref (self->missing);
  g_clear_pointer (&self->after, lu_table_free);
  g_free (self);
}

LuLead *
lu_proposal_find (const LuProposal *self, const char *name)
{
  LU_FOREACH (LuLead, lead, self->leads)
    if (lead->find.name == name)
      return lead;
  return NULL;
}

static gboolean
lies_at (const LuFind *find, LuVec tip, LuHeading facing)
{
  return lu_vec_distance (find->tip, tip) <= REST + 2 * find->error
         && lu_vec_dot (lu_vec_from_heading (find->facing), lu_vec_from_heading (facing))
                >= cos (REST_TURN * G_PI / 180);
}

static void
add_find (LuProposal *self, const LuFind *find)
{
  LuLead *known = lu_proposal_find (self, find->name);
  LuLead fresh;

  if (known != NULL && !known->unseen && lies_at (find, known->find.tip, known->find.facing))
    {
      known->find = *find;
      return;
    }
  if (known != NULL)
    g_array_remove_index (self->leads, known - &g_array_index (self->leads, LuLead, 0));
  fresh = lu_lead_new (find);
  g_array_append_val (self->leads, fresh);
}

void
lu_proposal_add (LuProposal *self, GPtrArray *readings)
{
  g_autoptr (GArray) finds = NULL;

  LU_FOREACH_PTR (LuReading, reading, readings)
    {
      for (guint i = self->readings->len; i-- > 0;)
        if (g_str_equal (((LuReading *) self->readings->pdata[i])->file, reading->file))
          g_ptr_array_remove_index (self->readings, i);
      g_ptr_array_add (self->readings, lu_reading_ref (reading));
    }
  finds = lu_readings_merge (self->readings);
  LU_FOREACH (const LuFind, find, finds)
    add_find (self, find);
}

void
lu_proposal_adopt (LuProposal *self, const LuPiece *piece)
{
  const char *name = lu_piece_get_card_name (piece);
  LuLead lead;

  if (name == NULL || lu_proposal_find (self, name) != NULL)
    return;
  lead = lu_lead_new_unseen (self->after, piece);
  g_array_append_val (self->leads, lead);
}

static void
find_resting (LuProposal *self, const LuBattle *battle)
{
  LU_FOREACH (LuLead, lead, self->leads)
    lead->at_rest = lead->unseen;
  LU_FOREACH (const LuLine, line, battle->lines)
    LU_FOREACH (const LuEvent, event, line->entry->events)
      {
        LuLead *lead = event->type == LU_EVENT_CARD && !line->struck
                           ? lu_proposal_find (self, event->text)
                           : NULL;

        if (lead != NULL && !lead->unseen)
          lead->at_rest = lies_at (&lead->find, lu_vec_from_point (event->at), event->facing);
      }
}

/* Puts the leads in the deck's order, guns first (LW-10), and drops any that it no longer has. */
static void
call_roll (LuProposal *self, const LuBattle *battle)
{
  g_autoptr (GArray) deck = lu_deck_new (battle);
  guint placed = 0;

  g_array_set_size (self->missing, 0);
  for (LuCardKind kind = LU_CARD_GUN; kind >= LU_CARD_BODY; kind--)
    LU_FOREACH (const LuCard, card, deck)
      {
        LuLead *lead = card->kind == kind ? lu_proposal_find (self, card->name) : NULL;
        LuLead found;

        if (card->kind == kind && (lead == NULL || (lead->unseen && !lu_lead_is_mended (lead))))
          g_array_append_vals (self->missing, card, 1);
        if (lead == NULL)
          continue;
        found = *lead;
        found.is_gun = kind == LU_CARD_GUN;
        *lead = g_array_index (self->leads, LuLead, placed);
        g_array_index (self->leads, LuLead, placed++) = found;
      }
  g_array_set_size (self->leads, placed);
}

typedef struct
{
  LuLead lead;
  gboolean stands;
  LuVec from[2], to[2];
} March;

static gboolean
must_wait (const March *march, GArray *marches)
{
  LU_FOREACH (const March, other, marches)
    if (other != march && march->stands && other->stands && march->to[0].x < other->from[1].x
        && other->from[0].x < march->to[1].x && march->to[0].y < other->from[1].y
        && other->from[0].y < march->to[1].y)
      return TRUE;
  return FALSE;
}

/* A body goes after any whose place it takes, or its men would be jostled out of theirs. */
static void
marshal_bodies (LuProposal *self, const LuBattle *battle)
{
  g_autoptr (GArray) marches = lu_array_new (March);

  LU_FOREACH (const LuLead, lead, self->leads)
    if (!lead->is_gun)
      {
        March march = { *lead };

        march.stands = lu_lead_measure (lead, battle->book, battle->table, march.from, march.to);
        g_array_append_val (marches, march);
      }
  for (guint place = self->leads->len - marches->len; marches->len > 0; place++)
    {
      guint next = 0;

      while (next < marches->len && must_wait (&g_array_index (marches, March, next), marches))
        next++;
      next %= marches->len;
      g_array_index (self->leads, LuLead, place) = g_array_index (marches, March, next).lead;
      g_array_remove_index (marches, next);
    }
}

static void
hear (LuLead *lead,
      const LuBattle *battle,
      const LuTable *table,
      GPtrArray *pieces,
      GPtrArray *with)
{
  g_free (lead->order);
  g_clear_pointer (&lead->ruling, lu_ruling_free);
  lead->order = lu_lead_dup_order (lead, table, pieces, with);
  lead->ruling = lead->order != NULL ? lu_battle_preview (battle, table, lead->order, NULL) : NULL;
  if (lead->ruling == NULL)
    g_clear_pointer (&lead->order, g_free);
  g_array_set_size (lead->ids, 0);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    g_array_append_val (lead->ids, piece->id);
}

static gboolean
is_with_gun (const LuPiece *man)
{
  return man->turn.moved && !man->turn.marched;
}

/* The men of @group as @table has them, but for those who have gone with a gun. */
static GPtrArray *
list_free (GPtrArray *group, const LuTable *table)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, man, group)
    if (!is_with_gun (lu_table_get (table, man->id)))
      lu_pieces_add (men, lu_table_get (table, man->id));
  return men;
}

/* A body that gives a gun most of its men, and whose card has come with the gun's, goes with it
 * whole, and so keeps its formation. NULL if there is none. */
static GPtrArray *
list_company (const LuProposal *self, const LuLead *gun, const LuBattle *battle)
{
  g_autoptr (GPtrArray) company = g_ptr_array_new ();
  g_autoptr (GPtrArray) crew = g_ptr_array_new ();

  LU_FOREACH (const LuEvent, event, gun->ruling->events)
    if (event->type == LU_EVENT_MOVE && event->text != NULL)
      lu_pieces_add (crew, lu_table_find (self->after, event->piece));
  LU_FOREACH (const LuLead, lead, self->leads)
    if (!lead->is_gun && !lead->left_out && lead->toggled->len == 0
        && lu_vec_distance (lu_lead_get_tip (lead), lu_lead_get_tip (gun)) <= COMPANY)
      {
        g_autoptr (GPtrArray) group = lu_lead_list_group (lead, battle->book, battle->table);
        g_autoptr (GPtrArray) before = list_free (group, self->after);
        g_autoptr (GPtrArray) after = list_free (group, gun->ruling->after);

        if (before->len == group->len && 2 * after->len < group->len)
          g_ptr_array_extend (company, before, NULL, NULL);
      }
  if (company->len == 0)
    return NULL;
  LU_FOREACH_PTR (const LuPiece, man, crew)
    if (!lu_pieces_have (company, man))
      lu_pieces_add (company, man);
  return g_steal_pointer (&company);
}

static void
judge_gun (LuProposal *self, LuLead *lead, const LuBattle *battle)
{
  g_autoptr (GPtrArray) gun = lu_lead_list_group (lead, battle->book, self->after);
  g_autoptr (GPtrArray) company = NULL;

  hear (lead, battle, self->after, gun, NULL);
  company = lead->ruling != NULL ? list_company (self, lead, battle) : NULL;
  if (company != NULL)
    hear (lead, battle, self->after, gun, company);
}

/* The men who serve a gun in this move stay with it, unless they are the whole group. */
static void
judge_body (LuProposal *self, LuLead *lead, const LuBattle *battle)
{
  g_autoptr (GPtrArray) group = lu_lead_list_group (lead, battle->book, battle->table);
  g_autoptr (GPtrArray) men = list_free (group, self->after);

  if (men->len == 0)
    LU_FOREACH_PTR (const LuPiece, man, group)
      lu_pieces_add (men, lu_table_get (self->after, man->id));
  LU_FOREACH_PTR (const char, name, lead->toggled)
    {
      const LuPiece *man = lu_table_find (self->after, name);

      if (man != NULL && !g_ptr_array_remove (men, (gpointer) man) && lu_piece_is_mirrored (man))
        lu_pieces_add (men, man);
    }
  hear (lead, battle, self->after, men, NULL);
}

void
lu_proposal_judge (LuProposal *self, const LuBattle *battle)
{
  call_roll (self, battle);
  marshal_bodies (self, battle);
  find_resting (self, battle);
  g_clear_pointer (&self->after, lu_table_free);
  self->after = lu_table_copy (battle->table);

  LU_FOREACH (LuLead, lead, self->leads)
    {
      (lead->is_gun ? judge_gun : judge_body) (self, lead, battle);
      if (lead->ruling == NULL)
        continue;
      lu_table_free (self->after);
      self->after = lu_table_copy (lead->ruling->after);
    }
}

static void
add_cards (const LuProposal *self, GStrvBuilder *orders)
{
  g_autoptr (GString) order = g_string_new (NULL);

  LU_FOREACH (const LuLead, lead, self->leads)
    if (!lead->at_rest)
      {
        lu_phrase_add_name (order, lead->find.name);
        g_string_append_printf (order, " %d at",
                                (lead->find.facing + LU_DEGREE / 2) / LU_DEGREE % 360);
        lu_phrase_add_point (order, self->after, lead->find.tip);
      }
  if (order->len > 0)
    g_strv_builder_add (orders, g_string_prepend (order, "cards")->str);
}

GStrv
lu_proposal_dup_orders (const LuProposal *self, gboolean kept)
{
  g_autoptr (GStrvBuilder) orders = g_strv_builder_new ();

  for (guint i = 0; kept && i < self->readings->len; i++)
    {
      g_autofree char *order = lu_reading_dup_order (self->readings->pdata[i], self->after);

      g_strv_builder_add (orders, order);
    }
  add_cards (self, orders);
  LU_FOREACH (const LuLead, lead, self->leads)
    if (lead->order != NULL)
      g_strv_builder_add (orders, lead->order);
  return g_strv_builder_end (orders);
}

gboolean
lu_proposal_keep (const LuProposal *self, const char *log, GError **error)
{
  LU_FOREACH_PTR (const LuReading, reading, self->readings)
    if (!lu_reading_keep (reading, log, error))
      return FALSE;
  return TRUE;
}
