#include "ballistics/lu-capsule.h"

#include "base/lu-shape.h"

/* The casts work in the line's own frame, where it is the X axis. */
static LuVec
to_frame (LuVec point, LuVec from, LuVec direction)
{
  LuVec offset = lu_vec_sub (point, from);

  return (LuVec){ lu_vec_dot (direction, offset), lu_vec_cross (direction, offset) };
}

static void
widen (LuSpan *span, double in, double out)
{
  span->in = MIN (span->in, in);
  span->out = MAX (span->out, out);
}

static void
cast_end (LuVec centre, double radius, LuSpan *span)
{
  double squared = radius * radius - centre.y * centre.y;

  if (squared > 0)
    widen (span, centre.x - sqrt (squared), centre.x + sqrt (squared));
}

static void
cast_side (LuVec a, LuVec b, LuSpan *span)
{
  if ((a.y < 0) != (b.y < 0))
    {
      double x = a.x + (b.x - a.x) * a.y / (a.y - b.y);

      widen (span, x, x);
    }
}

gboolean
lu_capsule_cast (const LuCapsule *self, double margin, LuVec from, LuVec direction, LuSpan *span)
{
  double radius = self->radius + margin;
  LuVec a = to_frame (self->a, from, direction);
  LuVec b = to_frame (self->b, from, direction);

  if (MIN (a.y, b.y) >= radius || MAX (a.y, b.y) <= -radius)
    return FALSE;

  *span = (LuSpan){ HUGE_VAL, -HUGE_VAL };
  cast_end (a, radius, span);
  if (a.x != b.x || a.y != b.y)
    {
      LuVec side = lu_vec_scale (lu_vec_right (lu_vec_unit (lu_vec_sub (b, a))), radius);

      cast_end (b, radius, span);
      cast_side (lu_vec_add (a, side), lu_vec_add (b, side), span);
      cast_side (lu_vec_sub (a, side), lu_vec_sub (b, side), span);
    }
  return span->in < span->out;
}

LuVec
lu_capsule_normal (const LuCapsule *self, LuVec point)
{
  return lu_vec_unit (lu_vec_sub (point, lu_segment_nearest (self->a, self->b, point)));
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
