#include "measure/lu-ground.h"

#include "measure/lu-plan.h"

/* Touching a barrier counts as crossing it, which leaves no doubtful cases. Strings bend this far
 * outside each corner instead: a hundredth of the tolerance of LW-1. */
#define HAIR 1e-5

static void
clear_patch (gpointer patch)
{
  g_ptr_array_unref (((LuPatch *) patch)->rings);
}

static void
clear_corner (gpointer corner)
{
  g_clear_pointer (&((LuCorner *) corner)->links, g_array_unref);
}

LuPatch
lu_patch_survey (const LuFeature *feature)
{
  LuVec first = lu_vec_from_point (g_array_index (feature->points, LuPoint, 0));
  LuPatch patch = { feature, lu_plan_feature (feature), first, first };

  LU_FOREACH_PTR (GArray, ring, patch.rings)
    LU_FOREACH (const LuVec, corner, ring)
      {
        patch.low = (LuVec){ MIN (patch.low.x, corner->x), MIN (patch.low.y, corner->y) };
        patch.high = (LuVec){ MAX (patch.high.x, corner->x), MAX (patch.high.y, corner->y) };
      }
  return patch;
}

static gboolean
is_inside (const LuGround *self, LuVec point, double margin)
{
  return point.x >= -margin && point.x <= self->size.x + margin && point.y >= -margin
         && point.y <= self->size.y + margin;
}

static void
add_barrier (LuGround *self, GArray *ring)
{
  LuVec previous = g_array_index (ring, LuVec, ring->len - 1);

  for (guint i = 0; i < ring->len; i++)
    {
      LuEdge edge = { g_array_index (ring, LuVec, i), lu_ring_next (ring, i) };
      LuCorner corner = { .before = lu_vec_unit (lu_vec_sub (previous, edge.a)),
                          .after = lu_vec_unit (lu_vec_sub (edge.b, edge.a)) };

      corner.at =
          lu_vec_step (edge.a, lu_vec_unit (lu_vec_add (corner.before, corner.after)), -HAIR);
      if (lu_vec_cross (corner.after, corner.before) > 1e-9 && is_inside (self, corner.at, 0))
        g_array_append_val (self->corners, corner);
      g_array_append_val (self->edges, edge);
      previous = edge.a;
    }
}

gboolean
lu_corner_is_tangent (const LuCorner *corner, LuVec point)
{
  LuVec along = lu_vec_unit (lu_vec_sub (point, corner->at));

  /* The slack lets a string run along a barrier's own side. */
  return lu_vec_cross (along, corner->before) * lu_vec_cross (along, corner->after) > -1e-2;
}

static GArray *
find_links (const LuGround *self, guint index)
{
  GArray *links = lu_array_new (guint);

  /* Each pair is taken in one order, so that a link runs both ways or neither. */
  for (guint other = 0; other < self->corners->len; other++)
    {
      const LuCorner *a = &g_array_index (self->corners, LuCorner, MAX (index, other));
      const LuCorner *b = &g_array_index (self->corners, LuCorner, MIN (index, other));

      if (a != b && lu_corner_is_tangent (a, b->at) && lu_corner_is_tangent (b, a->at)
          && lu_ground_is_clear (self, a->at, b->at))
        g_array_append_val (links, other);
    }
  return links;
}

/* All of them would cost the cube of the corners, and most are never wanted. */
GArray *
lu_ground_get_links (const LuGround *self, guint index)
{
  LuCorner *corner = &g_array_index (self->corners, LuCorner, index);

  if (g_once_init_enter (&corner->links))
    g_once_init_leave (&corner->links, find_links (self, index));
  return corner->links;
}

static gpointer
build_ground (const LuCountry *country)
{
  LuGround *self = g_new (LuGround, 1);

  self->size = lu_country_size (country);
  self->patches = lu_array_new_clearing (sizeof (LuPatch), clear_patch);
  self->barriers = lu_plan_barriers (country);
  self->edges = lu_array_new (LuEdge);
  self->corners = lu_array_new_clearing (sizeof (LuCorner), clear_corner);

  LU_FOREACH (const LuFeature, feature, country->features)
    g_array_append_vals (self->patches, (LuPatch[]){ lu_patch_survey (feature) }, 1);
  LU_FOREACH_PTR (GArray, ring, self->barriers)
    add_barrier (self, ring);

  return self;
}

static void
free_ground (gpointer data)
{
  LuGround *self = data;

  g_array_unref (self->patches);
  g_ptr_array_unref (self->barriers);
  g_array_unref (self->edges);
  g_array_unref (self->corners);
  g_free (self);
}

const LuGround *
lu_ground_get (const LuTable *table)
{
  return lu_country_derive (table->country, build_ground, free_ground);
}

static gboolean
patch_is_near (const LuPatch *patch, LuVec point, double distance)
{
  return point.x >= patch->low.x - distance && point.x <= patch->high.x + distance
         && point.y >= patch->low.y - distance && point.y <= patch->high.y + distance;
}

gboolean
lu_patch_contains (const LuPatch *patch, LuVec point)
{
  return patch_is_near (patch, point, 0) && lu_rings_contain (patch->rings, point);
}

static double
patch_gap (const LuPatch *patch, const LuOutline *outline)
{
  double gap = lu_patch_contains (patch, outline->centre) ? 0 : HUGE_VAL;

  LU_FOREACH_PTR (GArray, ring, patch->rings)
    for (guint i = 0; i < ring->len; i++)
      {
        LuOutline edge =
            lu_outline_of_segment (g_array_index (ring, LuVec, i), lu_ring_next (ring, i));

        gap = fmin (gap, lu_outline_gap (outline, &edge, NULL));
      }
  return gap;
}

gboolean
lu_ground_is_on_field (const LuGround *self, LuVec point)
{
  return is_inside (self, point, LU_TOLERANCE);
}

const LuFeature *
lu_ground_find_barrier (const LuGround *self, LuVec point)
{
  if (!lu_rings_contain (self->barriers, point))
    return NULL;
  LU_FOREACH (const LuPatch, patch, self->patches)
    if (lu_feature_traits[patch->feature->kind].barrier && lu_patch_contains (patch, point))
      return patch->feature;
  return NULL;
}

const LuFeature *
lu_ground_find_solid (const LuGround *self, const LuOutline *outline, double limit, double *gap)
{
  const LuFeature *nearest = NULL;

  *gap = limit;
  LU_FOREACH (const LuPatch, patch, self->patches)
    if (lu_feature_traits[patch->feature->kind].solid
        && patch_is_near (patch, outline->centre, outline->extent + limit))
      {
        double found = patch_gap (patch, outline);

        if (found < *gap)
          {
            *gap = found;
            nearest = patch->feature;
          }
      }
  return nearest;
}

double
lu_ground_get_height (const LuGround *self, LuVec point)
{
  LuLength height = 0;

  LU_FOREACH (const LuPatch, patch, self->patches)
    if (patch->feature->kind == LU_FEATURE_HILL && lu_patch_contains (patch, point))
      height += patch->feature->height;
  return lu_inches (height);
}

gboolean
lu_ground_is_clear (const LuGround *self, LuVec a, LuVec b)
{
  LuVec low = { MIN (a.x, b.x) - HAIR, MIN (a.y, b.y) - HAIR };
  LuVec high = { MAX (a.x, b.x) + HAIR, MAX (a.y, b.y) + HAIR };

  LU_FOREACH (const LuEdge, edge, self->edges)
    if (MAX (edge->a.x, edge->b.x) >= low.x && MIN (edge->a.x, edge->b.x) <= high.x
        && MAX (edge->a.y, edge->b.y) >= low.y && MIN (edge->a.y, edge->b.y) <= high.y
        && lu_segments_meet (a, b, edge->a, edge->b))
      return FALSE;
  return TRUE;
}

LuVec
lu_ground_step_out (const LuGround *self, LuVec point)
{
  LuVec inside = { CLAMP (point.x, 0, self->size.x), CLAMP (point.y, 0, self->size.y) };
  /* A point on a barrier's very edge has to step off it too. */
  double least = lu_rings_contain (self->barriers, inside) ? HUGE_VAL : HAIR / 10;
  LuVec nearest = inside;

  LU_FOREACH (const LuEdge, edge, self->edges)
    {
      LuVec foot = lu_segment_nearest (edge->a, edge->b, inside);
      double distance = lu_vec_distance (foot, inside);
      LuVec out;

      if (distance >= least)
        continue;
      out = lu_vec_step (foot, lu_vec_right (lu_vec_unit (lu_vec_sub (edge->b, edge->a))), HAIR);
      if (is_inside (self, out, 0))
        {
          least = distance;
          nearest = out;
        }
    }
  return nearest;
}
