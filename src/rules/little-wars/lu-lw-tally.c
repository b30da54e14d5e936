/* Changes of state that the umpire books directly, and the white flag (LW-26). */
#include "rules/little-wars/lu-lw.h"

static gboolean
is_in_state (const LuPiece *piece, gconstpointer state)
{
  return (int) piece->state == GPOINTER_TO_INT (state);
}

static gboolean
is_free (const LuPiece *piece, gconstpointer data)
{
  return piece->state != LU_STATE_PRISONER;
}

static gboolean
is_free_man_of (const LuPiece *piece, gconstpointer first)
{
  return is_free (piece, NULL) && !lu_piece_is_gun (piece)
         && piece->side == ((const LuPiece *) first)->side;
}

/* "fell" and "lose". */
gboolean
lw_judge_dead (LuHearing *hearing, GError **error)
{
  gboolean shot = hearing->order->kind->type == LU_ORDER_FELL;
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ NULL }, error);

  if (pieces == NULL
      || (shot
          && !lu_pieces_require (pieces, lu_suits_man, NULL, _ ("“{piece}” is a gun, not a man"),
                                 error)))
    return FALSE;
  lw_take_out (hearing, pieces, LU_STATE_DEAD, shot ? LU_CAUSE_SHOT : LU_CAUSE_TALLY);
  return TRUE;
}

gboolean
lw_judge_capture (LuHearing *hearing, GError **error)
{
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ is_free }, error);
  g_autoptr (GPtrArray) men = g_ptr_array_new ();

  if (pieces == NULL
      || !lu_pieces_require (pieces, is_free, NULL, _ ("“{piece}” is already a prisoner"), error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_piece_is_gun (piece))
      lu_hearing_set_holder (hearing, piece, lu_side_other (piece->side), LU_CAUSE_TALLY);
    else
      lu_pieces_add (men, piece);
  lw_take_out (hearing, men, LU_STATE_PRISONER, LU_CAUSE_TALLY);
  return TRUE;
}

/* "free" and "rearm". */
gboolean
lw_judge_release (LuHearing *hearing, GError **error)
{
  gboolean freeing = hearing->order->kind->type == LU_ORDER_FREE;
  gconstpointer from = GINT_TO_POINTER (freeing ? LU_STATE_PRISONER : LU_STATE_FREED);
  g_autoptr (GPtrArray) men =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ is_in_state, .data = from }, error);

  if (men == NULL
      || !lu_pieces_require (
          men, is_in_state, from,
          freeing ? _ ("“{piece}” is not a prisoner") : _ ("“{piece}” is not a freed man"), error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, man, men)
    lu_hearing_set_state (hearing, man, freeing ? LU_STATE_FREED : LU_STATE_ARMED, LU_CAUSE_TALLY);
  return TRUE;
}

/* LW-21, from the umpire's own counts. Those named first stand for the nearest to the contact. */
gboolean
lw_judge_melee (LuHearing *hearing, GError **error)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GPtrArray) men =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ lu_suits_armed }, error);
  LuOdds odds = { .support = MAX (hearing->order->support, 0) };
  LuFight *fight;

  if (men == NULL
      || !lu_pieces_require (men, lu_suits_armed, NULL, _ ("“{piece}” is not an armed man"), error))
    return FALSE;
  fight = lu_fight_new ();
  g_ptr_array_add (hearing->ruling->fights, fight);
  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      g_array_append_vals (fight->fighters, &(LuFighter){ man->id }, 1);
      odds.men[man->side]++;
    }
  if (odds.men[LU_SIDE_RED] == 0 || odds.men[LU_SIDE_BLUE] == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A melee needs men of both sides"));
  fight->sum = lw_settle_by (&field->numbers, &odds);
  return lw_book_fates (hearing, field, error);
}

/* LW-20 */
static void
check_isolated (LuHearing *hearing, GPtrArray *men)
{
  const LuPiece *first = men->pdata[0];
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GPtrArray) fights = lw_find_melees (field, NULL, NULL);
  g_autofree guint8 *busy = lw_mark_fighters (hearing->table, fights);
  g_autoptr (GPtrArray) mirrored = g_ptr_array_new ();
  g_auto (LwTally) support = { 0 };
  int needed = lw_get_support_needed (&field->numbers, (int) men->len);
  gboolean are_known = TRUE;
  int unknown = 0;

  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      busy[man->id] = TRUE;
      are_known &= lu_piece_is_fresh (man);
      if (lu_piece_is_mirrored (man))
        lu_pieces_add (mirrored, man);
    }
  support = lw_tally_within_a_move (field, first->side, mirrored, busy);

  LU_FOREACH (const LuPiece, man, hearing->table->pieces)
    unknown += man->side == first->side && lu_piece_is_armed_man (man) && !busy[man->id]
               && !(are_known && lu_piece_is_fresh (man));
  if (lw_is_enough (hearing, &support, needed, unknown,
                    (LwQuery){ "support", first->name, first->side },
                    /* Translators: "Are 3 Red within a move of the men who surrender?" */
                    ngettext ("Is %d %s within a move of the men who surrender?",
                              "Are %d %s within a move of the men who surrender?", needed),
                    needed, lu_table_get_side_name (hearing->table, first->side)))
    lu_hearing_fault (hearing, LW_FAULT_NOT_ISOLATED, NULL,
                      &(LuFault){ .count = MAX (support.count, needed), .needed = needed });
}

gboolean
lw_judge_surrender (LuHearing *hearing, GError **error)
{
  g_autoptr (GPtrArray) men =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ is_free }, error);

  if (men == NULL
      || !lu_pieces_require (
          men, is_free_man_of, men->pdata[0],
          _ ("Only free men of one side can surrender together, and “{piece}” is not one"), error))
    return FALSE;
  check_isolated (hearing, men);
  lw_insist (hearing);
  lw_take_out (hearing, men, LU_STATE_PRISONER, LU_CAUSE_SURRENDER);
  return TRUE;
}
