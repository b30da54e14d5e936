/* The book itself: its faults, and which function judges what. */
#include "rules/basic/lu-basic.h"
#include "rules/basic/lu-br.h"

/* Reasons are stored in logs, and never change. */
static const LuFaultKind faults[] = {
  [BR_FAULT_IMPOSSIBLE_DIE] = { "impossible-die", "impossible-die", "BR-1",
                                N_ ("A die shows from 1 to 6, not {count}. Nothing is settled.") },
  [BR_FAULT_TIE] = { "tie", "wrong-dice", "BR-5",
                     N_ ("The throw is tied: throw again, and give both throws. Nothing is "
                         "settled.") },
  [BR_FAULT_WRONG_DICE] = { "wrong-dice", "wrong-dice", "BR-1",
                            N_ ("Dice given: {count}. Dice needed: {needed}. Nothing is "
                                "settled.") },
  [BR_FAULT_NOT_BEGUN] = { "not-begun", "out-of-phase", "BR-1",
                           N_ ("Nothing is done until a die has decided who starts.") },
  [BR_FAULT_OVER] = { "over", "out-of-phase", "BR-1", N_ ("The battle is over.") },
  [BR_FAULT_NOT_MOVING] = { "not-moving", "out-of-phase", "BR-6",
                            N_ ("It is not the time for moving, so {piece} is out of phase.") },
  [BR_FAULT_NOT_MELEE] = { "not-melee", "out-of-phase", "BR-6",
                           N_ ("It is not the phase of melees.") },
  [BR_FAULT_NOT_VOLLEYS] = { "not-volleys", "out-of-phase", "BR-6",
                             N_ ("It is not the phase of volleys.") },
  [BR_FAULT_NOT_ARTILLERY] = { "not-artillery", "out-of-phase", "BR-6",
                               N_ ("It is not the phase of artillery.") },
  [BR_FAULT_NOT_INITIATIVE] = { "not-initiative", "out-of-phase", "BR-5",
                                N_ ("The choice of move is already settled for this move.") },
  [BR_FAULT_OTHER_SIDE] = { "other-side", "not-your-move", "BR-2",
                            N_ ("{piece} is out of turn: that side is passive now.") },
  [BR_FAULT_OTHER_GUN] = { "other-gun", "not-your-move", "BR-3",
                           N_ ("Cannon fire alternately, and the other side has the shot before "
                               "{piece}.") },
  [BR_FAULT_SETTLED] = { "settled", "settled", "BR-6",
                         N_ ("The sequence and the order of combat hold for the whole game.") },
  [BR_FAULT_INTO_MELEE] = { "into-melee", "into-melee", "BR-12",
                            N_ ("{piece} is in a melee, or fought in one in this move, and cannot "
                                "be fired at.") },
  [BR_FAULT_FROM_MELEE] = { "from-melee", "in-melee", "BR-12",
                            N_ ("{piece} is taken up with a melee in this move, and cannot "
                                "fire.") },
  [BR_FAULT_LOCKED] = { "locked", "in-melee", "BR-9",
                        N_ ("{piece} is in a drawn melee, and must stand and fight.") },
  [BR_FAULT_HAS_FOUGHT] = { "has-fought", "has-fought", "BR-8",
                            N_ ("{piece} has already fought a melee in this move.") },
  [BR_FAULT_NO_CONTACT] = { "no-contact", "no-contact", "BR-8",
                            N_ ("The nearest men are {measured} apart, and contact is within "
                                "{limit}.") },
  [BR_FAULT_HAS_FIRED] = { "has-fired", "has-fired", "BR-6",
                           N_ ("{piece} has already fired, or held fire, in this move.") },
  [BR_FAULT_NO_RIFLE] = { "no-rifle", "cannot-fire", "BR-15",
                          N_ ("{piece} has no fire for a volley.") },
  [BR_FAULT_RIFLE_RANGE] = { "rifle-range", "out-of-range", "BR-7",
                             N_ ("The nearest enemy is {measured} off, and the range is "
                                 "{limit}.") },
  [BR_FAULT_MEN_HIDDEN] = { "men-hidden", "hidden", "BR-14",
                            N_ ("None of these men can see the head and shoulders of an enemy in "
                                "range.") },
  [BR_FAULT_MASKED] = { "masked", "cannot-fire", "BR-14",
                        N_ ("Only front ranks fire, and other men stand before all of these.") },
  [BR_FAULT_NO_CREW] = { "no-crew", "out-of-action", "BR-19",
                         N_ ("{piece} has {count} of the {needed} men who must be at it.") },
  [BR_FAULT_SILENCED] = { "silenced", "out-of-action", "BR-25",
                          N_ ("{piece} has lost its two gunners, and is silent for this move.") },
  [BR_FAULT_JUST_TAKEN] = { "just-taken", "just-captured", "BR-19",
                            N_ ("{piece} was captured in this move, and cannot fire until the "
                                "next.") },
  [BR_FAULT_GUN_MOVED] = { "has-moved", "moved-or-fired", "BR-18",
                           N_ ("{piece} has moved {measured}, and cannot fire in the same move.") },
  [BR_FAULT_GUN_FIRED] = { "gun-fired", "moved-or-fired", "BR-18",
                           N_ ("{piece} has fired, and cannot move in the same move.") },
  [BR_FAULT_HOWITZER] = { "howitzer", "wrong-shot", "BR-20",
                          N_ ("{piece} is a howitzer, and fires only bursts.") },
  [BR_FAULT_NO_SPRING] = { "no-spring", "wrong-shot", "BR-24",
                           N_ ("This game is not played with spring cannon.") },
  [BR_FAULT_NO_GUESSING] = { "no-guessing", "wrong-shot", "BR-21",
                             N_ ("This game is not played with guessed ranges.") },
  [BR_FAULT_NO_GUESS] = { "no-guess", "no-guess", "BR-21",
                          N_ ("The range of {piece} must be guessed before it is measured.") },
  [BR_FAULT_GUN_RANGE] = { "gun-range", "out-of-range", "BR-7",
                           N_ ("The target is {measured} from the muzzle of {piece}, which reaches "
                               "{limit}.") },
  [BR_FAULT_TARGET_HIDDEN] = { "target-hidden", "hidden", "BR-20",
                               N_ ("{piece} cannot see its target.") },
  [BR_FAULT_NOT_EXPOSED] = { "not-exposed", "wrong-man", "BR-14",
                             N_ ("{piece} is not among those who can fall here.") },
  [BR_FAULT_BALKED] = { "balked", "morale", "BR-16",
                        N_ ("{piece} has failed his morale, and stays where he is.") },
  [BR_FAULT_UNTESTED] = { "untested", "morale", "BR-16",
                          N_ ("{piece} goes into combat with no throw for morale.") },
  [BR_FAULT_TESTED] = { "tested", "morale", "BR-16",
                        N_ ("{piece} has already thrown for morale in this move.") },
  [BR_FAULT_NO_MORALE] = { "no-morale", "morale", "BR-17",
                           N_ ("This game has no such test of morale.") },
  [BR_FAULT_OFF_FIELD] = { "off-field", "blocked", "BR-7", N_ ("{piece} is off the table.") },
  [BR_FAULT_IN_BARRIER] = { "in-barrier", "blocked", "BR-7",
                            N_ ("{piece} cannot stand in {other}.") },
  [BR_FAULT_NO_WAY] = { "no-way", "blocked", "BR-7", N_ ("There is no way round for {piece}.") },
  [BR_FAULT_TOO_FAR] = { "too-far", "too-far", "BR-7",
                         N_ ("{piece} goes {measured}, which is {excess} more than the {limit} "
                             "allowed.") },
  [BR_FAULT_PURSUIT] = { "pursuit", "pursuit", "BR-9",
                         N_ ("{piece} may re-form but not pursue, and ends {excess} outside the "
                             "melee.") },
  [BR_FAULT_NO_RETREAT] = { "no-retreat", "pursuit", "BR-9",
                            N_ ("{piece} must retreat, and goes towards the enemy.") },
  [BR_FAULT_OVERLAP] = { "overlap", "too-close", "BR-7",
                         N_ ("{piece} has no room beside {other}.") },
  [BR_FAULT_STRAYED] = { "strayed", "crew", "BR-19",
                         N_ ("{piece} is {measured} from his gun, and must keep within {limit}.") },
  [BR_FAULT_FORWARD] = { "forward", "out-of-bounds", "BR-1",
                         N_ ("{piece} is set up {measured} from the edge, and may be {limit} from "
                             "it.") },
  [BR_FAULT_CREW_SIZE] = { "crew-size", "crew", "BR-19",
                           N_ ("A crew is four to six men, and {piece} is given {count}.") },
  [BR_FAULT_NEW_GUNNER] = { "new-gunner", "crew", "BR-19",
                            N_ ("The crew of {piece} cannot be replaced.") },
  [BR_FAULT_OVER_LIMIT] = { "over-limit", "special-troops", "BR-27",
                            N_ ("A side may have {needed} of “{other}”, and has {count}.") },
  [BR_FAULT_NEW_SPECIAL] = { "new-special", "special-troops", "BR-27",
                             N_ ("Special troops are never replaced, so {piece} cannot become one "
                                 "now.") },
  [BR_FAULT_UNDECIDED] = { "undecided", "undecided", "BR-1",
                           N_ ("The battle is not decided: name the result to close it.") },
  { NULL },
};

static const BrJudgeFunc judges[LU_N_ORDER_TYPES] = {
  [LU_ORDER_PUT] = br_judge_put,           [LU_ORDER_BEGIN] = br_judge_begin,
  [LU_ORDER_TOSS] = br_judge_begin,        [LU_ORDER_LEAD] = br_judge_lead,
  [LU_ORDER_PHASE] = br_judge_phase,       [LU_ORDER_END] = br_judge_end,
  [LU_ORDER_CATCH_UP] = br_judge_catch_up, [LU_ORDER_GAME] = br_judge_option,
  [LU_ORDER_RULE] = br_judge_option,       [LU_ORDER_MOVE] = br_judge_move,
  [LU_ORDER_CHARGE] = br_judge_charge,     [LU_ORDER_RETIRE] = br_judge_retire,
  [LU_ORDER_MOUNT] = br_judge_saddle,      [LU_ORDER_DISMOUNT] = br_judge_saddle,
  [LU_ORDER_RETREAT] = br_judge_retreat,   [LU_ORDER_FELL] = br_judge_dead,
  [LU_ORDER_LOSE] = br_judge_dead,         [LU_ORDER_MELEE] = br_judge_melee,
  [LU_ORDER_VOLLEY] = br_judge_volley,     [LU_ORDER_HOLD] = br_judge_hold,
  [LU_ORDER_MORALE] = br_judge_morale,     [LU_ORDER_GUNNERS] = br_judge_gunners,
  [LU_ORDER_CREW] = br_judge_crew,         [LU_ORDER_CAPTURE] = br_judge_capture,
  [LU_ORDER_BURST] = br_judge_shot,        [LU_ORDER_CANISTER] = br_judge_shot,
  [LU_ORDER_ROUND_SHOT] = br_judge_shot,   [LU_ORDER_FIRE] = br_judge_fire,
  [LU_ORDER_BATTER] = br_judge_batter,     [LU_ORDER_WORKS] = br_judge_works,
  [LU_ORDER_TROOP] = br_judge_troop,       [LU_ORDER_ENROL] = br_judge_enrol,
  [LU_ORDER_CHANCE] = br_judge_chance,     [LU_ORDER_DISCARD] = br_judge_discard,
  [LU_ORDER_DECK] = br_judge_deck,         [LU_ORDER_DRAW] = br_judge_draw,
  [LU_ORDER_DECIDE] = br_judge_decide,     [LU_ORDER_FINISH] = br_judge_finish,
};

static gboolean
hear (LuHearing *hearing, GError **error)
{
  return br_case_hear (hearing, judges[hearing->order->kind->type], error);
}

static LuJudgeFunc
find_judge (LuOrderType type)
{
  return judges[type] != NULL ? hear : NULL;
}

static char *
explain_answer (const char *key, gboolean yes)
{
  return NULL;
}

static LuStride
get_stride (const LuTable *table, const LuPiece *piece)
{
  g_autoptr (BrField) field = br_field_new (table);

  return br_get_stride (field, piece);
}

static GPtrArray *
list_lying (const LuTable *table, const LuPiece *gun)
{
  g_autoptr (BrField) field = br_field_new (table);

  return br_list_crew (field, gun);
}

static double
get_contact_gap (const LuTable *table)
{
  BrNumbers numbers = br_read_numbers (table);

  return br_get_contact_gap (&numbers);
}

static LuGauge
get_gauge (const LuTable *table, LuKind kind)
{
  BrNumbers numbers = br_read_numbers (table);

  return (LuGauge){ kind == LU_KIND_GUN ? numbers.crew_zone : numbers.infantry_move / 2,
                    kind == LU_KIND_CAVALRY ? numbers.cavalry_move : numbers.infantry_move,
                    BR_CLEARANCE };
}

static gboolean
has_bolt (const LuTable *table)
{
  return br_read_numbers (table).cannon == BR_CANNON_SPRING;
}

const LuBook lu_basic = {
  .id = "basic",
  .title = N_ ("Basic Rules with Dice"),
  .summary = N_ ("Volleys, melees and cannon by dice, on a table of 8 by 6 feet"),
  .floor = { 96, 72 },
  .figure_mm = 30,
  .numbers = br_numbers,
  .faults = faults,
  .calculators = br_calculators,
  .games = br_games,
  .find_judge = find_judge,
  .score = br_score,
  .decide = br_decide,
  .prompt = br_prompt,
  .explain_reckoning = br_explain_reckoning,
  .retell = br_retell,
  .explain_answer = explain_answer,
  .get_stride = get_stride,
  .get_gun_status = br_get_gun_status,
  .list_lying = list_lying,
  .get_contact_gap = get_contact_gap,
  .get_gauge = get_gauge,
  .has_bolt = has_bolt,
  .list_patterns = br_list_patterns,
  .troops = br_troop_names,
  .list_phases = br_list_phases,
  .list_tasks = br_list_tasks,
  .phrase_task = br_phrase_task,
};
