/* Everything within a radius of a segment. A bolt touches a man or an edge when its centre enters
 * their outline grown by its own radius, which is one of these. The casts are the innermost loop of
 * every shot, so they are inline. */
#pragma once

#include "ballistics/lu-grid.h"
#include "ballistics/lu-leg.h"

typedef struct
{
  LuVec a, b;
  double radius;
  LuVec axis; /* the unit vector from the first end to the second, or zero for a disc */
  double length;
} LuCapsule;

/* Distances along a line; negative ones lie behind its start. */
typedef struct
{
  double in, out;
} LuSpan;

/* Where a bolt meets something, and the unit vector out of it there. */
typedef struct
{
  double distance;
  LuVec normal;
  double rise; /* the upward part of the normal: 0 on a side, and 1 on a top */
} LuBlow;

LuCapsule lu_capsule_new (LuVec a, LuVec b, double radius);

LuGridBox lu_capsule_box (const LuCapsule *self, double margin);

/* Where a ball of @radius, whose way lies over the capsule for @span, comes down on the top or the
 * rim of a solid that is @top high. One too slow to bounce there does not count. */
gboolean lu_capsule_graze (const LuCapsule *self,
                           double top,
                           double radius,
                           const LuLeg *leg,
                           LuSpan span,
                           LuBlow *blow);

/* In a line's own frame, it is the X axis. */
static inline LuVec
lu_to_frame (LuVec point, LuVec from, LuVec direction)
{
  LuVec offset = lu_vec_sub (point, from);

  return (LuVec){ lu_vec_dot (direction, offset), lu_vec_cross (direction, offset) };
}

static inline void
lu_span_widen (LuSpan *self, double in, double out)
{
  self->in = MIN (self->in, in);
  self->out = MAX (self->out, out);
}

static inline void
lu_span_add_disc (LuSpan *self, LuVec centre, double radius)
{
  double squared = radius * radius - centre.y * centre.y;

  if (squared > 0)
    lu_span_widen (self, centre.x - sqrt (squared), centre.x + sqrt (squared));
}

static inline void
lu_span_add_side (LuSpan *self, LuVec a, LuVec b)
{
  if ((a.y < 0) != (b.y < 0))
    {
      double x = a.x + (b.x - a.x) * a.y / (a.y - b.y);

      lu_span_widen (self, x, x);
    }
}

/* Where the line through @from along the unit @direction is within @margin of the capsule. */
G_ALWAYS_INLINE static inline gboolean
lu_capsule_cast (const LuCapsule *self, double margin, LuVec from, LuVec direction, LuSpan *span)
{
  double radius = self->radius + margin;
  LuVec a = lu_to_frame (self->a, from, direction);
  LuVec b = lu_to_frame (self->b, from, direction);

  if (MAX (MIN (a.y, b.y), -MAX (a.y, b.y)) >= radius)
    return FALSE;

  *span = (LuSpan){ HUGE_VAL, -HUGE_VAL };
  lu_span_add_disc (span, a, radius);
  if (self->length > 0)
    {
      LuVec side = lu_vec_scale (
          lu_vec_right (lu_to_frame (self->axis, (LuVec){ 0, 0 }, direction)), radius);

      lu_span_add_disc (span, b, radius);
      lu_span_add_side (span, lu_vec_add (a, side), lu_vec_add (b, side));
      lu_span_add_side (span, lu_vec_sub (a, side), lu_vec_sub (b, side));
    }
  return span->in < span->out;
}

/* The point of its segment that is nearest to @point. */
static inline LuVec
lu_capsule_foot (const LuCapsule *self, LuVec point)
{
  double along = lu_vec_dot (lu_vec_sub (point, self->a), self->axis);

  return lu_vec_step (self->a, self->axis, MIN (MAX (along, 0), self->length));
}

/* The unit vector that points from the capsule to @point. */
static inline LuVec
lu_capsule_normal (const LuCapsule *self, LuVec point)
{
  return lu_vec_unit (lu_vec_sub (point, lu_capsule_foot (self, point)));
}
