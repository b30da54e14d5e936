#include "ballistics/lu-capsule.h"

#define MOST_GRAZE_STEPS 24

LuCapsule
lu_capsule_new (LuVec a, LuVec b, double radius)
{
  return (LuCapsule){ a, b, radius, lu_vec_unit (lu_vec_sub (b, a)), lu_vec_distance (a, b) };
}

LuGridBox
lu_capsule_box (const LuCapsule *self, double margin)
{
  double radius = self->radius + margin;

  return (LuGridBox){
    { MIN (self->a.x, self->b.x) - radius, MIN (self->a.y, self->b.y) - radius },
    { MAX (self->a.x, self->b.x) + radius, MAX (self->a.y, self->b.y) + radius },
  };
}

/* Newton's method on the gap. That is convex along a way so short and straight, so each step falls
 * short of the blow, and a gap that has stopped closing will not close again. */
gboolean
lu_capsule_graze (const LuCapsule *self,
                  double top,
                  double radius,
                  const LuLeg *leg,
                  LuSpan span,
                  LuBlow *blow)
{
  double time = lu_leg_time (leg, span.in);
  double end = lu_leg_time (leg, MIN (span.out, leg->length));

  if (leg->gravity > 0 && lu_leg_height (leg, time) > top - LU_HAIR)
    time = MAX (time, lu_leg_descent (leg, top));

  for (int i = 0; i < MOST_GRAZE_STEPS && time <= end; i++)
    {
      double distance = lu_leg_distance (leg, time);
      LuVec point = lu_leg_point (leg, distance);
      LuVec away = lu_vec_sub (point, lu_capsule_foot (self, point));
      double aside = MAX (lu_vec_length (away) - self->radius, 0);
      double above = MAX (lu_leg_height (leg, time) + radius - top, 0);
      double apart = sqrt (aside * aside + above * above);
      double closing;

      if (apart < radius - 100 * LU_HAIR)
        return FALSE;
      *blow = (LuBlow){ distance, lu_vec_scale (lu_vec_unit (away), aside / apart), above / apart };
      closing = -lu_leg_speed (leg, distance, time) * lu_vec_dot (leg->direction, blow->normal)
                - (leg->climb - leg->gravity * time) * blow->rise;
      if (closing < LU_LEAST_HOP)
        return FALSE;
      if (apart < radius + LU_HAIR)
        return TRUE;
      time += (apart - radius) / closing;
    }
  return FALSE;
}
