#include "base/lu-shape.h"

/* Where two cores, which are shapes less their radii, come nearest. Parallel sides are equally
 * near all along a stretch, so this keeps the bounds of the nearest points on the first. */
typedef struct
{
  LuVec low, high;
  LuVec across; /* from the first to the second */
  double squared;
} Approach;

LuShape
lu_shape_disc (LuVec centre, double radius)
{
  return (LuShape){ { centre }, 1, radius };
}

LuShape
lu_shape_oblong (LuVec centre, LuVec forward, double length, double width)
{
  double half = MAX (length - width, 0) / 2;

  return (LuShape){ { lu_vec_step (centre, forward, -half), lu_vec_step (centre, forward, half) },
                    2,
                    width / 2 };
}

LuShape
lu_shape_box (LuVec centre, LuVec forward, double length, double width)
{
  LuVec side = lu_vec_scale (lu_vec_right (forward), width / 2);
  LuVec front = lu_vec_step (centre, forward, length / 2);
  LuVec back = lu_vec_step (centre, forward, -length / 2);

  return (LuShape){ { lu_vec_add (back, side), lu_vec_add (front, side), lu_vec_sub (front, side),
                      lu_vec_sub (back, side) },
                    4,
                    0 };
}

LuOutline
lu_outline_of_point (LuVec point)
{
  return (LuOutline){ { lu_shape_disc (point, 0) }, 1, point, 0 };
}

LuOutline
lu_outline_of_segment (LuVec a, LuVec b)
{
  return (
      LuOutline){ { { { a, b }, 2, 0 } }, 1, lu_vec_mix (a, b, 0.5), lu_vec_distance (a, b) / 2 };
}

LuVec
lu_segment_nearest (LuVec a, LuVec b, LuVec point)
{
  LuVec along = lu_vec_sub (b, a);
  double squared = lu_vec_dot (along, along);
  double share = squared > 0 ? lu_vec_dot (lu_vec_sub (point, a), along) / squared : 0;

  return lu_vec_step (a, along, CLAMP (share, 0, 1));
}

static gboolean
straddles (LuVec a, LuVec b, LuVec c, LuVec d)
{
  LuVec along = lu_vec_sub (b, a);

  return lu_vec_cross (along, lu_vec_sub (c, a)) * lu_vec_cross (along, lu_vec_sub (d, a)) <= 0;
}

static gboolean
spans_overlap (double a, double b, double c, double d)
{
  return MAX (a, b) >= MIN (c, d) && MAX (c, d) >= MIN (a, b);
}

gboolean
lu_segments_meet (LuVec a, LuVec b, LuVec c, LuVec d)
{
  return spans_overlap (a.x, b.x, c.x, d.x) && spans_overlap (a.y, b.y, c.y, d.y)
         && straddles (a, b, c, d) && straddles (c, d, a, b);
}

static guint
count_edges (const LuShape *shape)
{
  return shape->n_corners > 2 ? shape->n_corners : 1;
}

static LuVec
edge_end (const LuShape *shape, guint edge)
{
  return shape->corners[edge + 1 < shape->n_corners ? edge + 1 : 0];
}

static LuVec
core_nearest (const LuShape *shape, LuVec point)
{
  gboolean inside = shape->n_corners > 2;
  double least = INFINITY;
  LuVec nearest = point;

  for (guint i = 0; i < count_edges (shape); i++)
    {
      LuVec a = shape->corners[i];
      LuVec b = edge_end (shape, i);
      LuVec foot = lu_segment_nearest (a, b, point);
      LuVec offset = lu_vec_sub (foot, point);

      inside = inside && lu_vec_cross (lu_vec_sub (b, a), lu_vec_sub (point, a)) >= 0;
      if (lu_vec_dot (offset, offset) < least)
        {
          least = lu_vec_dot (offset, offset);
          nearest = foot;
        }
    }
  return inside ? point : nearest;
}

static gboolean
cores_cross (const LuShape *a, const LuShape *b)
{
  if (a->n_corners == 1 || b->n_corners == 1)
    return FALSE;
  for (guint i = 0; i < count_edges (a); i++)
    for (guint j = 0; j < count_edges (b); j++)
      if (lu_segments_meet (a->corners[i], edge_end (a, i), b->corners[j], edge_end (b, j)))
        return TRUE;
  return FALSE;
}

static void
consider (Approach *best, LuVec on_a, LuVec on_b)
{
  LuVec across = lu_vec_sub (on_b, on_a);
  double squared = lu_vec_dot (across, across);

  if (squared < best->squared - 1e-12)
    *best = (Approach){ on_a, on_a, across, squared };
  else if (squared < best->squared + 1e-12 && lu_vec_distance (across, best->across) < 1e-6)
    {
      best->low = (LuVec){ MIN (best->low.x, on_a.x), MIN (best->low.y, on_a.y) };
      best->high = (LuVec){ MAX (best->high.x, on_a.x), MAX (best->high.y, on_a.y) };
    }
}

static double
shape_gap (const LuShape *a, const LuShape *b, LuVec *between)
{
  Approach best = { .squared = INFINITY };
  double apart;
  double gap;

  for (guint i = 0; i < a->n_corners; i++)
    consider (&best, a->corners[i], core_nearest (b, a->corners[i]));
  for (guint i = 0; i < b->n_corners; i++)
    consider (&best, core_nearest (a, b->corners[i]), b->corners[i]);

  apart = cores_cross (a, b) ? 0 : sqrt (best.squared);
  gap = apart - a->radius - b->radius;
  *between = lu_vec_step (lu_vec_mix (best.low, best.high, 0.5), best.across,
                          apart > 0 ? (a->radius + gap / 2) / apart : 0.5);
  return gap;
}

double
lu_outline_gap (const LuOutline *a, const LuOutline *b, LuVec *between)
{
  double least = INFINITY;

  for (guint i = 0; i < a->n_parts; i++)
    for (guint j = 0; j < b->n_parts; j++)
      {
        LuVec middle;
        double gap = shape_gap (&a->parts[i], &b->parts[j], &middle);

        if (gap < least && between != NULL)
          *between = middle;
        least = MIN (least, gap);
      }
  return least;
}

LuVec
lu_outline_nearest (const LuOutline *outline, LuVec point)
{
  LuOutline dot = lu_outline_of_point (point);
  LuVec between = point;

  return lu_outline_gap (outline, &dot, &between) > 0 ? lu_vec_mix (point, between, 2) : point;
}

gboolean
lu_rings_contain (GPtrArray *rings, LuVec point)
{
  gboolean inside = FALSE;

  LU_FOREACH_PTR (GArray, ring, rings)
    for (guint i = 0; i < ring->len; i++)
      {
        LuVec a = g_array_index (ring, LuVec, i);
        LuVec b = lu_ring_next (ring, i);

        if ((a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
          inside = !inside;
      }
  return inside;
}
