/* The book itself: its faults, and which function judges what. */

#include "rules/kriegsspiel/lu-kriegsspiel.h"
#include "rules/kriegsspiel/lu-ks.h"

/* Reasons are stored in logs, and never change. */
static const LuFaultKind faults[] = {
  [KS_FAULT_OVER] = { "over", "over", "KS-1", N_ ("The exercise is closed.") },
  [KS_FAULT_NO_TROOPS] = { "no-troops", "no-troops", "KS-1",
                           N_ ("There are no troops on the map.") },
  [KS_FAULT_NO_EXCHANGE] = { "no-exchange", "wrong-pieces", "KS-3",
                             N_ ("{piece} is not made up of such pieces.") },
  [KS_FAULT_PLATOONS] = { "platoons", "wrong-pieces", "KS-3",
                          N_ ("A battalion has eight to ten shooting platoons, so {piece} does not "
                              "make {count}.") },
  [KS_FAULT_LARGE_POST] = { "large-post", "wrong-pieces", "KS-3",
                            N_ ("A post or a patrol is at most {needed} men, not {count}.") },
  [KS_FAULT_APART] = { "apart", "apart", "KS-3",
                       N_ ("{piece} is {measured} from the rest, and must be within {limit} to "
                           "rejoin.") },
  [KS_FAULT_NO_WAY] = { "no-way", "blocked", "KS-2",
                        N_ ("There is no way round the water for {piece}.") },
  [KS_FAULT_MOUNTED] = { "mounted", "cannot-fire", "KS-5", N_ ("{piece} must dismount to fire.") },
  [KS_FAULT_RANGE] = { "out-of-range", "out-of-range", "KS-5",
                       N_ ("{other} is {measured} from {piece}, whose fire tells within "
                           "{limit}.") },
  [KS_FAULT_HIDDEN] = { "hidden", "hidden", "KS-4",
                        N_ ("{piece} cannot see {other}, and its fire will not tell until it "
                            "can.") },
  [KS_FAULT_HELD] = { "held", "held", "KS-6",
                      N_ ("{piece} is still held, and may not yet attack.") },
  [KS_FAULT_FAR_ATTACK] = { "far-attack", "no-contact", "KS-5",
                            N_ ("{piece} is {measured} from the enemy, and an attack is ruled on "
                                "within {limit}.") },
  { NULL },
};

static const LuGameKind games[] = {
  { "exercise", N_ ("An Exercise"), N_ ("The umpire says how it has ended") },
  { NULL },
};

static gboolean
judge_as_anywhere (KsCase *self, GError **error)
{
  return lu_common_judges[self->order->kind->type](self->hearing, error);
}

/* Leaders who have shared a room begin with what they all knew. */
static gboolean
judge_rule (KsCase *self, GError **error)
{
  double knowledge = self->numbers.knowledge;

  if (!judge_as_anywhere (self, error))
    return FALSE;
  self->numbers = ks_read_numbers (self->table);
  if (self->numbers.knowledge > knowledge && self->table->move > 0)
    ks_take_bearings (self);
  return TRUE;
}

static const KsJudgeFunc judges[LU_N_ORDER_TYPES] = {
  [LU_ORDER_RULES] = judge_as_anywhere,
  [LU_ORDER_TITLE] = judge_as_anywhere,
  [LU_ORDER_NAME] = judge_as_anywhere,
  [LU_ORDER_PLAYERS] = judge_as_anywhere,
  [LU_ORDER_UNIT] = judge_as_anywhere,
  [LU_ORDER_FLOOR] = ks_judge_floor,
  [LU_ORDER_FEATURE] = judge_as_anywhere,
  [LU_ORDER_ALTER] = judge_as_anywhere,
  [LU_ORDER_CLEAR] = judge_as_anywhere,
  [LU_ORDER_NOTE] = judge_as_anywhere,
  [LU_ORDER_RULE] = judge_rule,
  [LU_ORDER_IDEA] = ks_judge_idea,
  [LU_ORDER_MAP] = ks_judge_map,
  [LU_ORDER_LEADER] = ks_judge_leader,
  [LU_ORDER_RELIEVE] = ks_judge_relieve,
  [LU_ORDER_COMMAND] = ks_judge_command,
  [LU_ORDER_MUSTER] = ks_judge_muster,
  [LU_ORDER_PUT] = ks_judge_muster,
  [LU_ORDER_REFIT] = ks_judge_refit,
  [LU_ORDER_MOUNT] = ks_judge_saddle,
  [LU_ORDER_DISMOUNT] = ks_judge_saddle,
  [LU_ORDER_LOSE] = ks_judge_lose,
  [LU_ORDER_EXCHANGE] = ks_judge_exchange,
  [LU_ORDER_DETACH] = ks_judge_detach,
  [LU_ORDER_JOIN] = ks_judge_join,
  [LU_ORDER_MARCH] = ks_judge_march,
  [LU_ORDER_MOVE] = ks_judge_march,
  [LU_ORDER_HALT] = ks_judge_halt,
  [LU_ORDER_CORRECT] = ks_judge_correct,
  [LU_ORDER_DELAY] = ks_judge_delay,
  [LU_ORDER_ENGAGE] = ks_judge_engage,
  [LU_ORDER_CEASE] = ks_judge_cease,
  [LU_ORDER_REVEAL] = ks_judge_reveal,
  [LU_ORDER_WITHHOLD] = ks_judge_withhold,
  [LU_ORDER_ORDER] = ks_judge_message,
  [LU_ORDER_REPORT] = ks_judge_message,
  [LU_ORDER_TELL] = ks_judge_tell,
  [LU_ORDER_DELIVER] = ks_judge_post,
  [LU_ORDER_INTERCEPT] = ks_judge_post,
  [LU_ORDER_TIME] = ks_judge_time,
  [LU_ORDER_COMMENCE] = ks_judge_commence,
  [LU_ORDER_BEGIN] = ks_judge_commence,
  [LU_ORDER_END] = ks_judge_run,
  [LU_ORDER_RUN] = ks_judge_run,
  [LU_ORDER_FINISH] = ks_judge_finish,
  [LU_ORDER_ASSAULT] = ks_judge_attack,
  [LU_ORDER_BAYONET] = ks_judge_attack,
};

static gboolean
hear (LuHearing *hearing, GError **error)
{
  return ks_case_hear (hearing, judges[hearing->order->kind->type], error);
}

static LuJudgeFunc
find_judge (LuOrderType type)
{
  return judges[type] != NULL ? hear : NULL;
}

/* No points are kept, and the end is the umpire's to call. */
static LuScore
score (const LuTable *table, LuSide side)
{
  return (LuScore){ 0 };
}

static LuResult
decide (const LuTable *table)
{
  return table->result;
}

static char *
explain_answer (const char *key, gboolean yes)
{
  return NULL;
}

static gboolean
has_bolt (const LuTable *table)
{
  return FALSE;
}

static gboolean
is_by_leader (const LuTable *table)
{
  return ks_read_numbers (table).knowledge != 0;
}

static double
get_reach (const LuTable *table, const LuBody *body)
{
  KsNumbers numbers = ks_read_numbers (table);

  return ks_get_pace (&numbers, body)
         * MAX (ks_get_move_end (table) - MAX (table->exercise->now, body->held_until), 0);
}

static double
get_range (const LuTable *table, const LuBody *body)
{
  KsNumbers numbers = ks_read_numbers (table);

  return ks_get_range (&numbers, body);
}

static const LuStaff staff = {
  .is_by_leader = is_by_leader,
  .get_escort = ks_get_escort,
  .attends = ks_attends,
  .dup_knowledge = ks_dup_knowledge,
  .get_move_end = ks_get_move_end,
  .get_reach = get_reach,
  .get_range = get_range,
  .get_arrival = ks_get_arrival,
  .is_at_grips = ks_is_at_grips,
  .can_exchange = ks_can_exchange,
  .explain_finding = ks_explain_finding,
};

const LuBook lu_kriegsspiel = {
  .id = "kriegsspiel",
  .title = N_ ("Kriegsspiel"),
  .summary = N_ ("On a map in two rooms, as in 1896"),
  .floor = { 4000 * LU_YARD, 3000 * LU_YARD },
  .unit = LU_UNIT_YARD,
  .numbers = ks_numbers,
  .faults = faults,
  .calculators = ks_calculators,
  .games = games,
  .find_judge = find_judge,
  .score = score,
  .decide = decide,
  .prompt = ks_prompt,
  .explain_answer = explain_answer,
  .has_bolt = has_bolt,
  .staff = &staff,
};
