/* What the umpire should know before he accepts a proposal. */
#include "survey/lu-proposal.h"

#include "base/lu-text.h"

/* @sentence has {names}. Nothing is said of none. */
static void
tell (GPtrArray *notes, const char *sentence, GPtrArray *names)
{
  g_autofree char *list = lu_text_join (names);

  if (names->len > 0)
    g_ptr_array_add (notes, lu_text_fill (sentence, "names", list, NULL));
}

static gboolean
has_moved (const LuPiece *piece, const LuTable *before)
{
  return !lu_point_equal (piece->at, lu_table_get (before, piece->id)->at);
}

static gboolean
gives_crew (const LuProposal *self, const LuCard *card, const LuTable *before)
{
  LU_FOREACH (const LuPiece, piece, self->after->pieces)
    if (lu_piece_get_card_name (piece) == card->name && has_moved (piece, before))
      return TRUE;
  return FALSE;
}

/* Those of the side that is moving matter most, so they come first. */
static void
tell_missing (GPtrArray *notes, const LuProposal *self, const LuTable *before)
{
  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_autoptr (GPtrArray) crews = g_ptr_array_new ();

  for (LuSide turn = 0; turn < LU_N_SIDES; turn++)
    LU_FOREACH (const LuCard, card, self->missing)
      if (lu_table_is_turn_of (before, card->side) == (turn == 0))
        g_ptr_array_add (gives_crew (self, card, before) ? crews : alone, (gpointer) card->name);
  tell (notes, _ ("Not found, and left alone: {names}."), alone);
  tell (notes, _ ("Not found, so only a gun’s crew moves: {names}."), crews);
}

static void
tell_unmanned (GPtrArray *notes, const LuProposal *self, const LuBattle *battle)
{
  g_autoptr (GPtrArray) guns = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, gun, self->after->pieces)
    if (lu_piece_is_gun (gun) && lu_piece_is_mirrored (gun) && !has_moved (gun, battle->table)
        && battle->book->get_gun_status (battle->table, lu_table_get (battle->table, gun->id))
               .in_action
        && !battle->book->get_gun_status (self->after, gun).in_action)
      g_ptr_array_add (guns, (gpointer) gun->name);
  tell (notes, _ ("Left out of action, with too few men: {names}."), guns);
}

static gboolean
is_led (const LuLead *lead, const LuPiece *man)
{
  LU_FOREACH (const guint, id, lead->ids)
    if (*id == man->id)
      return TRUE;
  return FALSE;
}

/* Men who serve a gun in this move are accounted for. */
static void
tell_stragglers (GPtrArray *notes, const LuProposal *self)
{
  g_autoptr (GPtrArray) parties = g_ptr_array_new_with_free_func (g_free);

  LU_FOREACH (const LuLead, lead, self->leads)
    {
      int count = 0;

      LU_FOREACH (const LuPiece, man, self->after->pieces)
        count += man->body == lead->find.name && lu_piece_is_armed_man (man)
                 && lu_piece_is_mirrored (man) && !man->turn.moved && !is_led (lead, man);
      if (count > 0 && !lead->unseen)
        /* Translators: some of a body's men, as in "3 of lancers". */
        g_ptr_array_add (parties,
                         g_strdup_printf (C_ ("party", "%d of %s"), count, lead->find.name));
    }
  tell (notes, _ ("Apart from their cards, and left alone: {names}."), parties);
}

GPtrArray *
lu_proposal_list_notes (const LuProposal *self, const LuBattle *battle)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func (g_free);
  guint n_finds = 0;

  LU_FOREACH_PTR (const LuReading, reading, self->readings)
    {
      n_finds += reading->finds->len;
      LU_FOREACH_PTR (const char, note, reading->notes)
        if (!g_ptr_array_find_with_equal_func (notes, note, g_str_equal, NULL))
          g_ptr_array_add (notes, g_strdup (note));
    }
  if (n_finds == 0)
    return notes;
  tell_missing (notes, self, battle->table);
  tell_unmanned (notes, self, battle);
  tell_stragglers (notes, self);
  return notes;
}
