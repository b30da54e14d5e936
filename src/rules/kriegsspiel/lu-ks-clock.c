/* The game's clock. It runs a minute at a time, so where it is stopped changes nothing that
 * happens. */

#include "rules/kriegsspiel/lu-ks.h"

#include "base/lu-text.h"

/* Minutes for which it runs in search of something to stop at. */
#define LONGEST_WAIT 240

/* For one order: lines of sight and events, which are all kept; and pairs of bodies, each minute.
 */
#define MOST_KEPT 300000
#define MOST_PAIRS 1e8

int
ks_get_move_end (const LuTable *table)
{
  const LuExercise *exercise = table->exercise;
  int began = table->move > 0 ? exercise->move_began : exercise->now;

  return MAX (began + (int) ks_read_numbers (table).move_minutes, exercise->now + 1);
}

static void
set_time (KsCase *self, int minute)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_TIME, .minute = minute });
}

static void
begin_move (KsCase *self)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_TURN, .turn = { self->table->move + 1, .together = TRUE } });
}

gboolean
ks_judge_time (KsCase *self, GError **error)
{
  int minute = 0;

  if (self->table->move > 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The exercise has commenced; “end” and “run” advance its clock"));
  if (!lu_time_parse (self->order->value, &minute, error))
    return FALSE;
  set_time (self, minute);
  return TRUE;
}

/* One side alone may practise a march, or meet an enemy who is mustered later. */
static void
check_forces (KsCase *self)
{
  int counts[LU_N_SIDES] = { 0 };

  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    counts[body->side]++;
  if (self->exercise->bodies->len == 0)
    ks_fault (self, KS_FAULT_NO_TROOPS, NULL);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (counts[side] == 0 && counts[lu_side_other (side)] > 0)
      lu_hearing_note (self->hearing, _ ("%s has no troops on the map."),
                       lu_table_get_side_name (self->table, side));
}

/* "commence" and "begin". */
gboolean
ks_judge_commence (KsCase *self, GError **error)
{
  if (self->table->move > 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The exercise has already commenced"));
  check_forces (self);
  if (self->numbers.knowledge != 0)
    ks_take_bearings (self);
  begin_move (self);
  return TRUE;
}

/* The umpire has just ordered the fire that a body comes under, so that is none. */
static guint
count_happenings (const LuExercise *exercise)
{
  guint count = 0;

  LU_FOREACH (const LuTiding, tiding, exercise->tidings)
    count += tiding->what != LU_TIDING_FIRED_ON;
  LU_FOREACH (const LuMessage, message, exercise->messages)
    count += message->state == LU_POST_DELIVERED;
  return count;
}

/* Returns whether anything happened in it that the umpire must deal with. */
static gboolean
pass_minute (KsCase *self)
{
  const LuExercise *exercise = self->exercise;
  guint before = count_happenings (exercise);
  int move_end = ks_get_move_end (self->table);

  set_time (self, exercise->now + 1);
  ks_fire_on (self);
  ks_march_on (self);
  ks_look (self, exercise->now - 1);
  if (ks_deliver_due (self))
    ks_look (self, exercise->now); /* a report tells its receiver where to look */
  set_time (self, exercise->now);
  if (exercise->now == move_end)
    begin_move (self);
  return count_happenings (exercise) > before;
}

static gboolean
is_preparing (KsCase *self, const LuBody *body)
{
  const LuBody *target =
      body->kind == LU_KIND_GUN ? lu_exercise_find_body (self->exercise, body->target) : NULL;

  return target != NULL && target->shelled < KS_PREPARATION && ks_is_telling (self, body, target);
}

static gboolean
is_anything_coming (KsCase *self)
{
  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    if (body->route != NULL || body->held_until > self->exercise->now || is_preparing (self, body))
      return TRUE;
  LU_FOREACH (const LuMessage, message, self->exercise->messages)
    if (message->state == LU_POST_RIDING)
      return TRUE;
  return FALSE;
}

static gboolean
is_spent (const KsCase *self, int minutes)
{
  double n_bodies = self->exercise->bodies->len;

  return g_hash_table_size (self->sightlines) + self->hearing->ruling->events->len > MOST_KEPT
         || minutes * n_bodies * (n_bodies + self->exercise->leaders->len) > MOST_PAIRS;
}

static gboolean
run_to_next (KsCase *self, GError **error)
{
  if (!is_anything_coming (self))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("Nobody is marching and no message is on its way; “end” lets a move pass"));
  for (int i = 0; i < LONGEST_WAIT && !pass_minute (self) && is_anything_coming (self); i++)
    if (is_spent (self, i + 1))
      break;
  return TRUE;
}

/* "end" and "run". */
gboolean
ks_judge_run (KsCase *self, GError **error)
{
  int minutes = self->order->kind->type == LU_ORDER_END
                    ? ks_get_move_end (self->table) - self->exercise->now
                    : self->order->count;

  if (!ks_require_commenced (self, error))
    return FALSE;
  if (minutes > LU_MINUTES_A_DAY)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("That is more than a day"));
  if (minutes == LU_NOT_GIVEN)
    return run_to_next (self, error);
  for (int passed = 0; passed < minutes; passed++)
    {
      if (passed > 0 && is_spent (self, passed))
        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                        _ ("Too much happens in that time for one order; “run %d” is the most"),
                        passed);
      pass_minute (self);
    }
  return TRUE;
}

gboolean
ks_judge_finish (KsCase *self, GError **error)
{
  if (!ks_require_commenced (self, error))
    return FALSE;
  if (self->order->result == LU_NOT_GIVEN)
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("The umpire says how an exercise has ended: “red”, “blue” or “draw”"));
  ks_emit (self, &(LuEvent){ LU_EVENT_RESULT, .result = self->order->result });
  return TRUE;
}
