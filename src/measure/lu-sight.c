#include "measure/lu-sight.h"

static gboolean
can_hide (const LuPatch *patch, LuVec a, LuVec b)
{
  return patch->feature->height > 0 && patch->feature->kind != LU_FEATURE_TREE
         && MAX (a.x, b.x) >= patch->low.x && MIN (a.x, b.x) <= patch->high.x
         && MAX (a.y, b.y) >= patch->low.y && MIN (a.y, b.y) <= patch->high.y;
}

/* Where the line crosses the patch's edge, as shares of the way from @a to @b. */
static void
add_crossings (GArray *shares, const LuPatch *patch, LuVec a, LuVec b)
{
  LU_FOREACH_PTR (GArray, ring, patch->rings)
    for (guint i = 0; i < ring->len; i++)
      {
        LuVec start = g_array_index (ring, LuVec, i);
        LuVec edge = lu_vec_sub (lu_ring_next (ring, i), start);
        double slant = lu_vec_cross (lu_vec_sub (b, a), edge);

        if (slant != 0 && lu_segments_meet (a, b, start, lu_ring_next (ring, i)))
          g_array_append_vals (shares,
                               (double[]){ lu_vec_cross (lu_vec_sub (start, a), edge) / slant }, 1);
      }
}

/* The top of what stands at @point: of its woods if @leafy, and otherwise of all that is solid. */
static double
get_top (const LuGround *self, GPtrArray *patches, LuVec point, gboolean leafy)
{
  LuLength height = 0;

  LU_FOREACH_PTR (const LuPatch, patch, patches)
    if ((leafy ? lu_feature_traits[patch->feature->kind].screen
               : lu_feature_traits[patch->feature->kind].solid)
        && lu_patch_contains (patch, point))
      height = MAX (height, patch->feature->height);
  return lu_ground_get_height (self, point) + lu_inches (height);
}

gboolean
lu_ground_can_see (const LuGround *self, LuEye from, LuEye to, double wood_depth)
{
  g_autoptr (GPtrArray) patches = g_ptr_array_new ();
  g_autoptr (GArray) shares = g_array_append_vals (lu_array_new (double), (double[]){ 0, 1 }, 2);
  double start = lu_ground_get_height (self, from.at) + from.height;
  double rise = lu_ground_get_height (self, to.at) + to.height - start;
  double wooded = 0;

  LU_FOREACH (const LuPatch, patch, self->patches)
    if (can_hide (patch, from.at, to.at))
      {
        g_ptr_array_add (patches, (gpointer) patch);
        add_crossings (shares, patch, from.at, to.at);
      }
  g_array_sort (shares, lu_compare_doubles);

  for (guint i = 1; i < shares->len; i++)
    {
      double near = g_array_index (shares, double, i - 1);
      double far = g_array_index (shares, double, i);
      double lowest = start + MIN (rise * near, rise * far);
      LuVec middle = lu_vec_mix (from.at, to.at, (near + far) / 2);

      if (far - near > 1e-9 && !lu_within (get_top (self, patches, middle, FALSE), lowest))
        return FALSE;
      if (!lu_within (get_top (self, patches, middle, TRUE), lowest))
        wooded += (far - near) * lu_vec_distance (from.at, to.at);
    }
  return lu_within (wooded, wood_depth);
}

LuVec
lu_patch_find_nearest (const LuPatch *patch, LuVec point)
{
  LuVec nearest = patch->low;
  double least = HUGE_VAL;

  LU_FOREACH_PTR (GArray, ring, patch->rings)
    for (guint i = 0; i < ring->len; i++)
      {
        LuVec foot =
            lu_segment_nearest (g_array_index (ring, LuVec, i), lu_ring_next (ring, i), point);

        nearest = lu_vec_distance (foot, point) < least ? foot : nearest;
        least = MIN (least, lu_vec_distance (foot, point));
      }
  return nearest;
}

gboolean
lu_patch_is_near (const LuPatch *patch, LuVec point, double reach)
{
  if (point.x < patch->low.x - reach || point.x > patch->high.x + reach
      || point.y < patch->low.y - reach || point.y > patch->high.y + reach)
    return FALSE;
  return lu_patch_contains (patch, point)
         || (reach > 0
             && lu_within (lu_vec_distance (point, lu_patch_find_nearest (patch, point)), reach));
}
