#include "measure/lu-zone.h"

#define STEPS_A_TURN 64
#define FINE_STEPS_A_TURN 1024
#define BISECTIONS 6

typedef struct
{
  GArray *parts;   /* LuOutline, each of one shape */
  double distance; /* less what the chords of two rings cut off their curves */
  guint own;       /* the part whose ring is being followed */
  guint latest;    /* the part that covered the last point, and so most likely the next */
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
make_ring (const LuShape *shape, double distance, int n_steps)
{
  GArray *ring = lu_array_new (LuVec);
  LuVec side =
      shape->n_corners > 1 ? lu_vec_sub (shape->corners[1], shape->corners[0]) : (LuVec){ 1, 0 };
  double start = atan2 (side.y, side.x);
  double radius = shape->radius + distance;
  double step = 2 * G_PI / n_steps;

  for (int i = 0; i < n_steps; i++)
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

static GPtrArray *
make_rings (GArray *outlines, double distance, int n_steps)
{
  g_autoptr (GArray) parts = list_parts (outlines);
  GPtrArray *rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  LU_FOREACH (const LuOutline, part, parts)
    g_ptr_array_add (rings, make_ring (&part->parts[0], distance, n_steps));
  return rings;
}

GPtrArray *
lu_zone_dup_rings (GArray *outlines, double distance)
{
  return make_rings (outlines, distance, STEPS_A_TURN);
}

static gboolean
covers (const Cover *cover, guint index, LuVec point)
{
  const LuOutline *part = &g_array_index (cover->parts, LuOutline, index);
  const LuShape *shape = &part->parts[0];
  double limit = cover->distance;

  if (index == cover->own || lu_vec_distance (part->centre, point) - part->extent >= limit)
    return FALSE;
  if (shape->n_corners > 2)
    return lu_vec_distance (lu_outline_nearest (part, point), point) < limit;
  return lu_vec_distance (
             lu_segment_nearest (shape->corners[0], shape->corners[shape->n_corners - 1], point),
             point)
             - shape->radius
         < limit;
}

static gboolean
is_covered (Cover *cover, LuVec point)
{

  for (guint i = 0; i < cover->parts->len; i++)
    if (covers (cover, (cover->latest + i) % cover->parts->len, point))
      {
        cover->latest = (cover->latest + i) % cover->parts->len;
        return TRUE;
      }
  return FALSE;
}

/* The first point on the way from @covered to @beyond that the latest part does not cover. */
static LuVec
leave_cover (const Cover *cover, LuVec covered, LuVec beyond)
{
  for (int i = 0; i < BISECTIONS; i++)
    {
      LuVec middle = lu_vec_mix (covered, beyond, 0.5);

      if (covers (cover, cover->latest, middle))
        covered = middle;
      else
        beyond = middle;
    }
  return beyond;
}

/* Passes from one covering part to the next, and returns whether it came into the open first. */
static gboolean
find_opening (Cover *cover, LuVec *point, LuVec towards)
{
  for (guint i = 0; i < cover->parts->len && is_covered (cover, *point); i++)
    {
      if (covers (cover, cover->latest, towards))
        return FALSE;
      *point = leave_cover (cover, *point, towards);
    }
  return !is_covered (cover, *point);
}

/* Each step of the ring is trimmed from both ends to the part of it that lies in the open. */
static void
add_open_stretches (GPtrArray *paths, Cover *cover, GArray *ring)
{
  GArray *path = NULL;

  for (guint i = 0; i < ring->len; i++)
    {
      LuVec from = g_array_index (ring, LuVec, i);
      LuVec to = lu_ring_next (ring, i);
      LuVec end = to;

      if (path == NULL && !find_opening (cover, &from, to))
        continue;
      if (path == NULL)
        g_ptr_array_add (paths, path = g_array_append_val (lu_array_new (LuVec), from));
      if (find_opening (cover, &end, from))
        g_array_append_val (path, end);
      if (end.x != to.x || end.y != to.y)
        path = NULL;
    }
}

static GPtrArray *
make_edge (GArray *outlines, double distance, int n_steps)
{
  g_autoptr (GArray) parts = list_parts (outlines);
  g_autoptr (GPtrArray) rings = make_rings (outlines, distance, n_steps);
  GPtrArray *paths = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Cover cover = { parts, distance * (1 - 2.2 * (1 - cos (G_PI / n_steps))) };

  for (cover.own = 0; cover.own < rings->len; cover.own++)
    add_open_stretches (paths, &cover, rings->pdata[cover.own]);
  return paths;
}

GPtrArray *
lu_zone_dup_edge (GArray *outlines, double distance)
{
  return make_edge (outlines, distance, STEPS_A_TURN);
}

GPtrArray *
lu_zone_dup_fine_edge (GArray *outlines, double distance)
{
  return make_edge (outlines, distance, FINE_STEPS_A_TURN);
}
