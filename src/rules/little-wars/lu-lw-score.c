/* The end of a Fight to the Finish, and its points (LW-28 to LW-30). */
#include "rules/little-wars/lu-lw.h"

static int
count_scoring (const LuCensus *census, LuKind kind)
{
  return census->pieces[kind][LU_STATE_ARMED] + census->pieces[kind][LU_STATE_FREED]
         + census->pieces[kind][LU_STATE_RETIRED];
}

/* LW-29 */
LuScore
lw_score (const LuTable *table, LuSide side)
{
  LwNumbers numbers = lw_read_numbers (table);
  LuCensus own = lu_table_count (table, side);
  LuCensus enemy = lu_table_count (table, lu_side_other (side));
  LuScore score = { 0 };

  lu_score_add (&score, "infantry", _ ("Infantry"), count_scoring (&own, LU_KIND_INFANTRY),
                numbers.infantry_points);
  lu_score_add (&score, "cavalry", _ ("Cavalry"), count_scoring (&own, LU_KIND_CAVALRY),
                numbers.cavalry_points);
  lu_score_add (&score, "guns", _ ("Guns"), count_scoring (&own, LU_KIND_GUN), numbers.gun_points);
  lu_score_add (&score, "prisoners-held", _ ("Prisoners held"),
                lu_census_men (&enemy, LU_STATE_PRISONER), numbers.prisoner_points);
  lu_score_add (&score, "prisoners-lost", _ ("Prisoners lost"),
                lu_census_men (&own, LU_STATE_PRISONER), numbers.prisoner_points);
  if (table->result == LU_RESULT_DRAW)
    lu_score_add (&score, "draw", _ ("Draw"), 1, numbers.victory_points / 2);
  else
    lu_score_add (&score, "victory", _ ("Victory"), table->result == (LuResult) side,
                  numbers.victory_points);
  lu_score_add_awards (&score, table, side);
  return score;
}

/* LW-28 */
LuResult
lw_decide (const LuTable *table)
{
  LwNumbers numbers = lw_read_numbers (table);
  LuCensus red = lu_table_count (table, LU_SIDE_RED);
  LuCensus blue = lu_table_count (table, LU_SIDE_BLUE);
  gboolean small = MAX (lu_census_ever (&red), lu_census_ever (&blue)) < numbers.small_battle_below;
  LuResult result = lw_decide_game (table);

  if (result != LU_RESULT_NONE)
    return result;
  if ((lu_census_free (&red) == 0) != (lu_census_free (&blue) == 0))
    return lu_census_free (&red) > 0 ? LU_RESULT_RED : LU_RESULT_BLUE;
  if (lw_get_game (table) != LW_GAME_DEFENCE
      && MAX (lu_census_free (&red), lu_census_free (&blue))
             < MAX (small ? numbers.small_draw_below : numbers.draw_below, 1))
    return LU_RESULT_DRAW;
  return LU_RESULT_NONE;
}

/* LW-30 */
static gboolean
is_there_for_the_taking (LuHearing *hearing, const LwField *field, const LuPiece *gun)
{
  LuSide enemy = lu_side_other (gun->side);
  LuCensus own = lu_table_count (field->table, gun->side);
  LuCensus theirs = lu_table_count (field->table, enemy);
  g_auto (LwTally) defenders = lw_tally_crew (field, gun);
  g_auto (LwTally) takers = { 0 };
  g_autoptr (GPtrArray) prize = g_ptr_array_new ();
  int needed = (int) field->numbers.gun_captors;

  /* Where both armies are gone, nobody is in a position to take anything. */
  if (lu_census_men (&own, LU_STATE_ARMED) == 0)
    return lu_census_free (&theirs) > 0;
  if (defenders.sure + defenders.stale > 0 || !lu_piece_is_mirrored (gun))
    return FALSE;

  lu_pieces_add (prize, gun);
  takers = lw_tally_within_a_move (field, enemy, prize, NULL);
  return lw_is_enough (
             hearing, &takers, needed, lw_count_might_stand_by (field->table, gun, enemy),
             (LwQuery){ "takers", gun->name, enemy },
             /* Translators: "Are 4 Red within a move of g1?" */
             ngettext ("Is %d %s within a move of %s?", "Are %d %s within a move of %s?", needed),
             needed, lu_table_get_side_name (field->table, enemy), gun->name)
         && !lw_is_defended (hearing, gun, &defenders);
}

gboolean
lw_judge_finish (LuHearing *hearing, GError **error)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  LuResult result = hearing->order->result != LU_NOT_GIVEN ? (LuResult) hearing->order->result
                                                           : lw_decide (hearing->table);

  if (hearing->table->result != LU_RESULT_NONE)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The battle is already closed"));
  if (result == LU_RESULT_NONE)
    {
      /* Closed all the same, it has no winner. */
      lu_hearing_fault (hearing, LW_FAULT_UNDECIDED, NULL, NULL);
      result = LU_RESULT_DRAW;
    }

  LU_FOREACH (const LuPiece, gun, hearing->table->pieces)
    if (lu_piece_is_gun (gun) && lu_piece_is_on_field (gun)
        && is_there_for_the_taking (hearing, field, gun))
      lu_hearing_set_holder (hearing, gun, lu_side_other (gun->side), LU_CAUSE_FINISH);
  lw_insist (hearing);
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_RESULT, .result = result });
  return TRUE;
}
