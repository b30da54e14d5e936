#include "measure/lu-zone.h"

#define STEPS_A_TURN 64
#define BISECTIONS 6

/* A ring's chords cut this share of its radius inside its own curve. */
#define SAG 0.0013

typedef struct
{
  GArray *parts; /* LuOutline, each of one shape */
  double distance;
  guint own;    /* the part whose ring is being followed */
  guint latest; /* the part that covered the last point, and so most likely the next */
} Cover;

static GArray *
list_parts (GArray *outlines)
{
  GArray *parts = lu_array_new (LuOutline);

  LU_FOREACH (const LuOutline, outline, outlines)
    for (guint i = 0; i < outline->n_parts; i++)
      {
        LuOutline part = { { outline->parts[i] }, 1, outline->centre, outline->extent };

        g_array_append_val (parts, part);
      }
  return parts;
}

static LuVec
find_farthest_corner (const LuShape *shape, LuVec direction)
{
  LuVec farthest = shape->corners[0];

  for (guint i = 1; i < shape->n_corners; i++)
    if (lu_vec_dot (lu_vec_sub (shape->corners[i], farthest), direction) > 0)
      farthest = shape->corners[i];
  return farthest;
}

/* The steps start square to the shape's sides, so that those come out straight. Long sides are
 * cut up, since another zone may cover the middle of one and neither end. */
static GArray *
make_ring (const LuShape *shape, double distance)
{
  GArray *ring = lu_array_new (LuVec);
  LuVec side =
      shape->n_corners > 1 ? lu_vec_sub (shape->corners[1], shape->corners[0]) : (LuVec){ 1, 0 };
  double start = atan2 (side.y, side.x);
  double radius = shape->radius + distance;
  double step = 2 * G_PI / STEPS_A_TURN;

  for (int i = 0; i < STEPS_A_TURN; i++)
    {
      double angle = start + i * step;
      LuVec out = { cos (angle), sin (angle) };
      LuVec ahead = lu_vec_scale (lu_vec_right (out), -step / 2);
      LuVec before = find_farthest_corner (shape, lu_vec_sub (out, ahead));
      LuVec after = find_farthest_corner (shape, lu_vec_add (out, ahead));
      int n_cuts = (int) ceil (lu_vec_distance (before, after));

      for (int cut = 0; cut <= n_cuts; cut++)
        {
          LuVec point =
              lu_vec_step (lu_vec_mix (before, after, (double) cut / MAX (n_cuts, 1)), out, radius);

          g_array_append_val (ring, point);
        }
    }
  return ring;
}

GPtrArray *
lu_zone_dup_rings (GArray *outlines, double distance)
{
  g_autoptr (GArray) parts = list_parts (outlines);
  GPtrArray *rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  LU_FOREACH (const LuOutline, part, parts)
    g_ptr_array_add (rings, make_ring (&part->parts[0], distance));
  return rings;
}

static gboolean
covers (const Cover *cover, guint index, const LuOutline *spot)
{
  const LuOutline *part = &g_array_index (cover->parts, LuOutline, index);
  double apart = lu_vec_distance (part->centre, spot->centre);
  double limit = cover->distance * (1 - 2 * SAG);

  if (index == cover->own || apart - part->extent >= limit)
    return FALSE;
  return apart < limit || lu_outline_gap (part, spot, NULL) < limit;
}

static gboolean
is_covered (Cover *cover, LuVec point)
{
  LuOutline spot = lu_outline_of_point (point);

  for (guint i = 0; i < cover->parts->len; i++)
    if (covers (cover, (cover->latest + i) % cover->parts->len, &spot))
      {
        cover->latest = (cover->latest + i) % cover->parts->len;
        return TRUE;
      }
  return FALSE;
}

static LuVec
find_crossing (Cover *cover, LuVec open, LuVec covered)
{
  for (int i = 0; i < BISECTIONS; i++)
    {
      LuVec middle = lu_vec_mix (open, covered, 0.5);

      if (is_covered (cover, middle))
        covered = middle;
      else
        open = middle;
    }
  return open;
}

static void
add_open_stretches (GPtrArray *paths, Cover *cover, GArray *ring)
{
  LuVec previous = g_array_index (ring, LuVec, 0);
  GArray *path = NULL;

  for (guint i = 0; i <= ring->len; i++)
    {
      LuVec point = g_array_index (ring, LuVec, i < ring->len ? i : 0);
      gboolean open = !is_covered (cover, point);

      if (open != (path != NULL))
        {
          LuVec crossing = open ? find_crossing (cover, point, previous)
                                : find_crossing (cover, previous, point);

          if (open)
            g_ptr_array_add (paths, path = lu_array_new (LuVec));
          g_array_append_val (path, crossing);
        }
      path = open ? g_array_append_val (path, point) : NULL;
      previous = point;
    }
}

GPtrArray *
lu_zone_dup_edge (GArray *outlines, double distance)
{
  g_autoptr (GArray) parts = list_parts (outlines);
  g_autoptr (GPtrArray) rings = lu_zone_dup_rings (outlines, distance);
  GPtrArray *paths = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Cover cover = { parts, distance };

  for (cover.own = 0; cover.own < rings->len; cover.own++)
    add_open_stretches (paths, &cover, rings->pdata[cover.own]);
  return paths;
}
