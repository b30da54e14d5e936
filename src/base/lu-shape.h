/* Outlines with true curves (LW-1), and the gaps between them. All in inches. */
#pragma once

#include "base/lu-vec.h"

/* Everything within @radius of a point, a segment, or a box whose corners run anticlockwise. */
typedef struct
{
  LuVec corners[4];
  guint n_corners;
  double radius;
} LuShape;

typedef struct
{
  LuShape parts[2];
  guint n_parts;
  LuVec centre;
  double extent; /* nothing lies farther than this from the centre */
} LuOutline;

LuShape lu_shape_disc (LuVec centre, double radius);
LuShape lu_shape_oblong (LuVec centre, LuVec forward, double length, double width);
LuShape lu_shape_box (LuVec centre, LuVec forward, double length, double width);

LuOutline lu_outline_of_point (LuVec point);
LuOutline lu_outline_of_segment (LuVec a, LuVec b);

/* The gap between two outlines: zero or less where they overlap.
 * @between, which may be NULL, gets the point midway across it. */
double lu_outline_gap (const LuOutline *a, const LuOutline *b, LuVec *between);

/* The point of @outline that is nearest to @point. */
LuVec lu_outline_nearest (const LuOutline *outline, LuVec point);

LuVec lu_segment_nearest (LuVec a, LuVec b, LuVec point);

/* Touching counts as meeting. */
gboolean lu_segments_meet (LuVec a, LuVec b, LuVec c, LuVec d);

/* A ring is an array of LuVec whose last corner joins its first. Rings enclose by the even-odd
 * rule, so a ring inside another is a hole. */
gboolean lu_rings_contain (GPtrArray *rings, LuVec point);

/* The corner after corner @i of @ring. */
static inline LuVec
lu_ring_next (GArray *ring, guint i)
{
  return g_array_index (ring, LuVec, i + 1 == ring->len ? 0 : i + 1);
}
