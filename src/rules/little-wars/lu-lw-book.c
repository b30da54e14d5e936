/* The book itself: its numbers, its faults, and which function judges what. */
#include "rules/little-wars/lu-little-wars.h"
#include "rules/little-wars/lu-lw.h"
#include "rules/lu-common.h"

/* Reasons are stored in logs, and never change. */
static const LuFaultKind faults[] = {
  [LW_FAULT_NOT_BEGUN] = { "not-begun", "not-your-move", "LW-7",
                           N_ ("It is nobody’s move until the toss.") },
  [LW_FAULT_OVER] = { "over", "not-your-move", "LW-7", N_ ("The battle is over.") },
  [LW_FAULT_NOT_YOUR_MOVE] = { "other-side", "not-your-move", "LW-7",
                               N_ ("{piece} is out of turn: it is the other side’s move.") },
  [LW_FAULT_JUST_FREED] = { "just-freed", "just-freed", "LW-25",
                            N_ ("{piece} was freed in this move, and cannot move until the "
                                "next.") },
  [LW_FAULT_TOO_EARLY] = { "too-early", "too-early", "LW-9",
                           N_ ("No gun fires before move {needed}.") },
  [LW_FAULT_GUNS_FIRST] = { "guns-first", "guns-first", "LW-10",
                            N_ ("Guns first: men have moved, so {piece} is done for this move.") },
  [LW_FAULT_BOXED] = { "boxed", "out-of-action", "LW-36", N_ ("{piece} is in a closed box.") },
  [LW_FAULT_OUT_OF_ACTION] = { "no-crew", "out-of-action", "LW-14",
                               N_ ("{piece} is out of action: it has {count} of the {needed} men "
                                   "that it needs within {limit}.") },
  [LW_FAULT_CREW_LEFT] = { "crew-left", "out-of-action", "LW-17",
                           N_ ("{piece} has {count} of the {needed} men who must go with it and "
                               "end within {limit}.") },
  [LW_FAULT_HAS_MOVED] = { "has-moved", "moved-or-fired", "LW-15",
                           N_ ("{piece} has moved, and cannot fire in the same move.") },
  [LW_FAULT_HAS_FIRED] = { "has-fired", "moved-or-fired", "LW-15",
                           N_ ("{piece} has fired, and cannot move in the same move.") },
  [LW_FAULT_NO_SHOTS] = { "no-shots", "no-shots-left", "LW-15",
                          N_ ("This is shot {count} from {piece}, and a move allows {needed}.") },
  [LW_FAULT_OFF_FIELD] = { "off-field", "blocked", "LW-11", N_ ("{piece} is off the field.") },
  [LW_FAULT_IN_BARRIER] = { "in-barrier", "blocked", "LW-4",
                            N_ ("{piece} cannot stand in {other}.") },
  [LW_FAULT_NO_WAY] = { "no-way", "blocked", "LW-11", N_ ("There is no way round for {piece}.") },
  [LW_FAULT_GUN_TOO_FAR] = { "gun-too-far", "too-far", "LW-17",
                             N_ ("{piece} goes {measured}, which is {excess} more than the {limit} "
                                 "that its men can take it.") },
  [LW_FAULT_MAN_TOO_FAR] = { "man-too-far", "too-far", "LW-11",
                             N_ ("{piece} goes {measured}, which is {excess} more than his "
                                 "{limit}.") },
  [LW_FAULT_TOO_CLOSE] = { "too-close", "too-close", "LW-12",
                           N_ ("{piece} is {measured} from {other}, and must be {limit} clear.") },
  [LW_FAULT_WRONG_DEAD] = { "wrong-dead", "wrong-count", "LW-22",
                            N_ ("Dead on the side of {other} in his melee: {count} named, {needed} "
                                "due.") },
  [LW_FAULT_WRONG_TAKEN] = { "wrong-taken", "wrong-count", "LW-22",
                             N_ ("Prisoners from the side of {other} in his melee: {count} named, "
                                 "{needed} due.") },
  [LW_FAULT_NOT_IN_MELEE] = { "not-in-melee", "wrong-count", "LW-22",
                              N_ ("{piece} is in no melee.") },
  [LW_FAULT_NAMED_TWICE] = { "named-twice", "wrong-count", "LW-22",
                             N_ ("{piece} is named as both dead and a prisoner.") },
  [LW_FAULT_NOT_ISOLATED] = { "not-isolated", "not-isolated", "LW-26",
                              N_ ("Only an isolated body may surrender, and this has {count} in "
                                  "support where {needed} would do.") },
  [LW_FAULT_UNDECIDED] = { "undecided", "undecided", "LW-28",
                           N_ ("The battle is not decided: name the result to close it.") },
  [LW_FAULT_STALE] = { "stale", "stale", "LW-1",
                       N_ ("The mirror has fallen behind, and cannot settle this until its "
                           "questions are answered.") },
  [LW_FAULT_DEFENDER_FIRST] = { "defender-first", "not-your-move", "LW-32",
                                N_ ("The attacker moves first.") },
  [LW_FAULT_DEFENDER_FORWARD] = { "defender-forward", "out-of-bounds", "LW-32",
                                  N_ ("{piece} is put down {excess} too near the middle line.") },
  [LW_FAULT_ATTACKER_FORWARD] = { "attacker-forward", "out-of-bounds", "LW-32",
                                  N_ ("{piece} is put down {measured} from his back line, and may "
                                      "be {limit} from it.") },
  [LW_FAULT_OVER_PURSE] = { "over-purse", "over-purse", "LW-33",
                            N_ ("{other} takes the force past the {needed} points that were "
                                "agreed.") },
  [LW_FAULT_ENEMY_NEAR] = { "enemy-near", "enemy-near", "LW-36",
                            N_ ("Troops cannot be boxed with {other} within {limit}.") },
  { NULL },
};

static const LuCalculator calculators[] = { { "wells", N_ ("Wells"), N_ ("Men"), TRUE, FALSE,
                                              lw_calculate },
                                            { NULL } };

static gboolean
judge_put (LuHearing *hearing, GError **error)
{
  g_autoptr (LwField) field = NULL;
  LuPurse purse;

  if (!lu_judge_put (hearing, error))
    return FALSE;
  field = lw_field_new (hearing->table);
  for (guint id = hearing->before->pieces->len; id < hearing->table->pieces->len; id++)
    if (lu_piece_is_mirrored (lu_table_get (hearing->table, id)))
      {
        lw_check_standing (hearing, field, lu_table_get (hearing->table, id));
        lw_check_putting_down (hearing, field, lu_table_get (hearing->table, id));
      }

  /* LW-33 */
  purse = lw_get_purse (hearing->table, hearing->order->side);
  if (purse.limit > 0 && purse.spent > purse.limit)
    lu_hearing_fault (
        hearing, LW_FAULT_OVER_PURSE, NULL,
        &(LuFault){ .other = g_intern_string (hearing->order->name), .needed = purse.limit / 2 });
  return TRUE;
}

static LuStride
get_stride (const LuTable *table, const LuPiece *piece)
{
  g_autoptr (LwField) field = lw_field_new (table);

  return lw_get_stride (field, piece);
}

static double
get_contact_gap (const LuTable *table)
{
  LwNumbers read = lw_read_numbers (table);

  return (read.clearance + read.contact) / 2;
}

static LuGauge
get_gauge (const LuTable *table, LuKind kind)
{
  LwNumbers read = lw_read_numbers (table);

  return (LuGauge){ kind == LU_KIND_GUN ? read.gun_zone : read.melee_zone,
                    lw_get_allowance (&read, kind), read.clearance };
}

static gboolean
has_bolt (const LuTable *table)
{
  return TRUE;
}

static gboolean
judge_solo (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;

  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_SOLO, .side = order->side,
                                        .solo = { order->form, order->subject != LU_NOT_GIVEN
                                                                   ? order->subject
                                                                   : LU_TEMPER_STEADY } });
  return TRUE;
}

static const LuJudgeFunc judges[LU_N_ORDER_TYPES] = {
  [LU_ORDER_PUT] = judge_put,
  [LU_ORDER_MOVE] = lw_judge_move,
  [LU_ORDER_RETIRE] = lw_judge_retire,
  [LU_ORDER_FIRE] = lw_judge_fire,
  [LU_ORDER_TRAIL] = lw_judge_trail,
  [LU_ORDER_FELL] = lw_judge_dead,
  [LU_ORDER_LOSE] = lw_judge_dead,
  [LU_ORDER_CAPTURE] = lw_judge_capture,
  [LU_ORDER_FREE] = lw_judge_release,
  [LU_ORDER_REARM] = lw_judge_release,
  [LU_ORDER_SURRENDER] = lw_judge_surrender,
  [LU_ORDER_END] = lw_judge_end,
  [LU_ORDER_FINISH] = lw_judge_finish,
  [LU_ORDER_MELEE] = lw_judge_melee,
  [LU_ORDER_CHARGE] = lw_judge_charge,
  [LU_ORDER_CREW] = lw_judge_crew,
  [LU_ORDER_REAR] = lw_judge_rear,
  [LU_ORDER_BOX] = lw_judge_box,
  [LU_ORDER_SOLO] = judge_solo,
  [LU_ORDER_UNBOX] = lw_judge_unbox,
  [LU_ORDER_BEGIN] = lw_judge_begin,
  [LU_ORDER_TOSS] = lw_judge_begin,
};

static LuJudgeFunc
find_judge (LuOrderType type)
{
  return judges[type];
}

const LuBook lu_little_wars = {
  .id = "little-wars",
  .title = N_ ("Little Wars"),
  .summary = N_ ("H. G. Wells’s game, with spring guns and no dice"),
  .floor = { 144, 108 },
  .figure_mm = LU_STANDARD_FIGURE_MM,
  .numbers = lw_numbers,
  .faults = faults,
  .calculators = calculators,
  .games = lw_games,
  .find_judge = find_judge,
  .score = lw_score,
  .decide = lw_decide,
  .prompt = lw_prompt,
  .explain_melee = lw_explain_melee,
  .explain_answer = lw_explain_answer,
  .get_stride = get_stride,
  .get_gun_status = lw_get_gun_status,
  .list_lying = lw_list_lying,
  .get_contact_gap = get_contact_gap,
  .get_gauge = get_gauge,
  .get_timing = lw_get_timing,
  .get_purse = lw_get_purse,
  .has_bolt = has_bolt,
};
