/* Fire, which kills nobody of itself: its minutes add up, and count in a ruling (KS-5, KS-10). */

#include "rules/kriegsspiel/lu-ks.h"

double
ks_get_range (const KsNumbers *numbers, const LuBody *body)
{
  return body->kind == LU_KIND_GUN   ? numbers->gun_range
         : lu_body_is_mounted (body) ? 0
                                     : numbers->rifle_range;
}

static gboolean
is_in_range (const KsCase *self, const LuBody *body, const LuBody *target)
{
  return !lu_body_is_mounted (body)
         && lu_within (lu_bodies_gap (body, target), ks_get_range (&self->numbers, body));
}

gboolean
ks_is_telling (KsCase *self, const LuBody *body, const LuBody *target)
{
  return body->side != target->side && is_in_range (self, body, target)
         && ks_sees (self, body, target);
}

static void
aim (KsCase *self, const LuBody *body, const char *target, int minutes)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_TARGET, .text = body->name,
                             .body = { .target = target, .fired = minutes } });
}

/* Two batteries together make a minute, not two. */
static void
suffer (KsCase *self, const LuBody *target)
{
  gboolean by_guns = FALSE;
  gboolean by_rifles = FALSE;
  gboolean opened = FALSE;

  LU_FOREACH (const LuBody, body, self->exercise->bodies)
    if (body->target == target->name && ks_is_telling (self, body, target))
      {
        opened |= body->fired == 0;
        aim (self, body, target->name, body->fired + 1);
        by_guns |= body->kind == LU_KIND_GUN;
        by_rifles |= body->kind != LU_KIND_GUN;
      }
  if (by_guns || by_rifles)
    ks_emit (self, &(LuEvent){ LU_EVENT_UNDER_FIRE, .text = target->name,
                               .body = { .shelled = target->shelled + by_guns,
                                         .shot_at = target->shot_at + by_rifles } });
  if (opened)
    ks_tell (self, target, LU_TIDING_FIRED_ON, 0, NULL);
  if (by_guns && target->shelled == KS_PREPARATION)
    ks_tell (self, target, LU_TIDING_PREPARED, 0, NULL);
}

void
ks_fire_on (KsCase *self)
{
  LU_FOREACH (const LuBody, target, self->exercise->bodies)
    suffer (self, target);
}

void
ks_cease (KsCase *self, const LuBody *body)
{
  if (body->target != NULL)
    aim (self, body, NULL, 0);
}

static void
check_shot (KsCase *self, const LuBody *body, const LuBody *target)
{
  LuFault facts = { .piece = body->name, .other = target->name };

  if (lu_body_is_mounted (body))
    ks_fault (self, KS_FAULT_MOUNTED, &facts);
  else if (!is_in_range (self, body, target))
    {
      facts.measured = lu_length_from_inches (lu_bodies_gap (body, target));
      facts.limit = lu_length_from_inches (ks_get_range (&self->numbers, body));
      ks_fault (self, KS_FAULT_RANGE, &facts);
    }
  else if (!ks_sees (self, body, target))
    ks_fault (self, KS_FAULT_HIDDEN, &facts);
}

/* Each halts, and takes the nearest of the targets. Guns are slewed round to it. */
static void
engage (KsCase *self, LuBody *body, GArray *targets)
{
  const LuBody *target = ks_find_nearest (targets, body);

  if (lu_exercise_find_body (self->exercise, body->name)->route != NULL)
    ks_emit (self, &(LuEvent){ LU_EVENT_ROUTE, .text = body->name, LU_NOWHERE });
  if (body->kind == LU_KIND_GUN)
    {
      body->facing =
          lu_heading_from_vec (lu_vec_sub (lu_body_centre (target), lu_body_centre (body)));
      body->leg = 0;
      ks_station (self, body);
    }
  check_shot (self, body, target);
  aim (self, body, target->name, body->target == target->name ? body->fired : 0);
}

gboolean
ks_judge_engage (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = NULL;
  g_autoptr (GArray) targets = NULL;

  if (!ks_require_commenced (self, error) || !ks_pick_parties (self, &bodies, &targets, error))
    return FALSE;
  LU_FOREACH (LuBody, body, bodies)
    engage (self, body, targets);
  return TRUE;
}

gboolean
ks_judge_cease (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);

  if (bodies == NULL)
    return FALSE;
  LU_FOREACH (const LuBody, body, bodies)
    ks_cease (self, body);
  return TRUE;
}
