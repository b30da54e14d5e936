/* Places and directions on the floor. X runs along Red's back line and Y towards Blue. */
#pragma once

#include "base/lu-length.h"

/* A stored place. */
typedef struct
{
  LuLength x, y;
} LuPoint;

/* A place or a step being measured, in inches. */
typedef struct
{
  double x, y;
} LuVec;

/* Thousandths of a degree, clockwise from the direction of Blue's back line. */
typedef gint32 LuHeading;

#define LU_DEGREE 1000

/* Where a piece is that is counted but not mirrored. */
#define LU_NOWHERE ((LuPoint){ G_MININT64, G_MININT64 })

static inline gboolean
lu_point_exists (LuPoint point)
{
  return point.x != G_MININT64;
}

static inline gboolean
lu_point_equal (LuPoint a, LuPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline LuPoint
lu_point_add (LuPoint a, LuPoint b)
{
  return (LuPoint){ a.x + b.x, a.y + b.y };
}

static inline LuPoint
lu_point_sub (LuPoint a, LuPoint b)
{
  return (LuPoint){ a.x - b.x, a.y - b.y };
}

static inline LuVec
lu_vec_from_point (LuPoint point)
{
  return (LuVec){ lu_inches (point.x), lu_inches (point.y) };
}

static inline LuPoint
lu_point_from_vec (LuVec v)
{
  return (LuPoint){ lu_length_from_inches (v.x), lu_length_from_inches (v.y) };
}

static inline LuVec
lu_vec_add (LuVec a, LuVec b)
{
  return (LuVec){ a.x + b.x, a.y + b.y };
}

static inline LuVec
lu_vec_sub (LuVec a, LuVec b)
{
  return (LuVec){ a.x - b.x, a.y - b.y };
}

static inline LuVec
lu_vec_scale (LuVec v, double factor)
{
  return (LuVec){ v.x * factor, v.y * factor };
}

/* @from, plus @times the @step. */
static inline LuVec
lu_vec_step (LuVec from, LuVec step, double times)
{
  return (LuVec){ from.x + step.x * times, from.y + step.y * times };
}

static inline LuVec
lu_vec_mix (LuVec a, LuVec b, double share)
{
  return lu_vec_step (a, lu_vec_sub (b, a), share);
}

static inline double
lu_vec_dot (LuVec a, LuVec b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive when @b points to the left of @a. */
static inline double
lu_vec_cross (LuVec a, LuVec b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
lu_vec_length (LuVec v)
{
  return sqrt (lu_vec_dot (v, v));
}

static inline double
lu_vec_distance (LuVec a, LuVec b)
{
  return lu_vec_length (lu_vec_sub (a, b));
}

/* A zero vector stays zero. */
static inline LuVec
lu_vec_unit (LuVec v)
{
  double length = lu_vec_length (v);

  return length > 0 ? lu_vec_scale (v, 1 / length) : v;
}

static inline LuVec
lu_vec_right (LuVec v)
{
  return (LuVec){ v.y, -v.x };
}

static inline LuVec
lu_vec_from_heading (LuHeading heading)
{
  double radians = heading * (G_PI / 180 / LU_DEGREE);

  return (LuVec){ sin (radians), cos (radians) };
}

/* Clockwise. */
static inline LuVec
lu_vec_turn_about (LuVec v, LuVec pivot, LuHeading angle)
{
  LuVec forward = lu_vec_from_heading (angle);
  LuVec arm = lu_vec_sub (v, pivot);

  return lu_vec_step (lu_vec_step (pivot, forward, arm.y), lu_vec_right (forward), arm.x);
}

static inline LuHeading
lu_heading_add (LuHeading a, LuHeading b)
{
  return ((a + b) % (360 * LU_DEGREE) + 360 * LU_DEGREE) % (360 * LU_DEGREE);
}

static inline LuHeading
lu_heading_from_vec (LuVec v)
{
  long heading = lround (atan2 (v.x, v.y) * (180 * LU_DEGREE / G_PI));

  return (LuHeading) ((heading + 360 * LU_DEGREE) % (360 * LU_DEGREE));
}
