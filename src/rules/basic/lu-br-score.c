/* Losses as points, and the end of a battle. The source has neither, so the scenario sets them. */
#include "rules/basic/lu-br.h"

static int
count_guns_won (const LuTable *table, LuSide side)
{
  int count = 0;

  LU_FOREACH (const LuPiece, gun, table->pieces)
    if (lu_piece_is_gun (gun) && gun->state != LU_STATE_REMOVED)
      count += gun->prize ? gun->side == side : gun->side != side && gun->state == LU_STATE_DEAD;
  return count;
}

LuScore
br_score (const LuTable *table, LuSide side)
{
  BrNumbers numbers = br_read_numbers (table);
  LuCensus enemy = lu_table_count (table, lu_side_other (side));
  LuScore score = { 0 };

  lu_score_add (&score, "infantry-killed", _ ("Enemy infantry killed"),
                enemy.pieces[LU_KIND_INFANTRY][LU_STATE_DEAD], numbers.infantry_points);
  lu_score_add (&score, "cavalry-killed", _ ("Enemy cavalry killed"),
                enemy.pieces[LU_KIND_CAVALRY][LU_STATE_DEAD], numbers.cavalry_points);
  lu_score_add (&score, "guns-won", _ ("Guns destroyed or taken"), count_guns_won (table, side),
                numbers.gun_points);
  if (numbers.victory_points > 0)
    lu_score_add (&score, "victory", _ ("Victory"), table->result == (LuResult) side,
                  numbers.victory_points);
  lu_score_add_awards (&score, table, side);
  return score;
}

static gboolean
is_broken (const LuTable *table, LuSide side, double percent)
{
  LuCensus census = lu_table_count (table, side);
  int ever = lu_census_ever (&census);

  return ever > 0 && 100.0 * (ever - lu_census_free (&census)) >= percent * ever;
}

static LuResult
compare (int red, int blue)
{
  return red == blue ? LU_RESULT_DRAW : red > blue ? LU_RESULT_RED : LU_RESULT_BLUE;
}

LuResult
br_decide (const LuTable *table)
{
  BrNumbers numbers = br_read_numbers (table);
  gboolean red = is_broken (table, LU_SIDE_RED, numbers.break_percent);
  gboolean blue = is_broken (table, LU_SIDE_BLUE, numbers.break_percent);

  if (red != blue)
    return compare (blue, red);
  if (red || (numbers.last_move > 0 && table->move > numbers.last_move))
    return compare (br_score (table, LU_SIDE_RED).halves, br_score (table, LU_SIDE_BLUE).halves);
  return LU_RESULT_NONE;
}

gboolean
br_judge_finish (BrCase *self, GError **error)
{
  LuResult result = self->order->result != LU_NOT_GIVEN ? (LuResult) self->order->result
                                                        : br_decide (self->table);

  if (self->table->result != LU_RESULT_NONE)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The battle is already closed"));
  if (result == LU_RESULT_NONE)
    br_fault (self, BR_FAULT_UNDECIDED, NULL, NULL);
  lu_hearing_emit (self->hearing,
                   &(LuEvent){ LU_EVENT_RESULT, .result = MIN (result, LU_RESULT_DRAW) });
  return TRUE;
}
