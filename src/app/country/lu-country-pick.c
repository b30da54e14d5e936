#include "app/country/lu-country-pick.h"

#include "measure/lu-ground.h"

/* A wall or a tree is far thinner than a finger. */
#define THIN_PIXELS 9
#define BROAD_PIXELS 3

static gboolean
is_at (const LuPatch *patch, LuVec point, double pixel)
{
  gboolean is_area = lu_feature_traits[patch->feature->kind].form == LU_FORM_AREA;
  double gap = patch->rings->len == 0 ? lu_vec_distance (patch->low, point) : HUGE_VAL;

  LU_FOREACH_PTR (GArray, ring, patch->rings)
    for (guint i = 0; i < ring->len; i++)
      gap = fmin (gap, lu_vec_distance (point, lu_segment_nearest (g_array_index (ring, LuVec, i),
                                                                   lu_ring_next (ring, i), point)));
  return gap < (is_area ? BROAD_PIXELS : THIN_PIXELS) * pixel || lu_patch_contains (patch, point);
}

/* The kinds are declared from the ground up, and of two boards the smaller is on top. */
static int
compare_depth (gconstpointer a, gconstpointer b)
{
  const LuPatch *one = a;
  const LuPatch *other = b;

  if (one->feature->kind != other->feature->kind)
    return LU_COMPARE (other->feature->kind, one->feature->kind);
  return LU_COMPARE (lu_vec_distance (one->low, one->high),
                     lu_vec_distance (other->low, other->high));
}

GPtrArray *
lu_country_list_at (const LuTable *table, LuVec point, double pixel)
{
  g_autoptr (GArray) found = lu_array_new (LuPatch);
  GPtrArray *names = g_ptr_array_new ();

  LU_FOREACH (const LuPatch, patch, lu_ground_get (table)->patches)
    if (is_at (patch, point, pixel))
      g_array_append_vals (found, patch, 1);
  g_array_sort (found, compare_depth);
  LU_FOREACH (const LuPatch, patch, found)
    g_ptr_array_add (names, (gpointer) patch->feature->name);
  return names;
}

const char *
lu_names_get_next (GPtrArray *names, const char *name)
{
  guint index = 0;

  if (names->len == 0)
    return NULL;
  return names->pdata[g_ptr_array_find (names, name, &index) ? (index + 1) % names->len : 0];
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer backwards)
{
  int order = g_utf8_collate (*(const char *const *) a, *(const char *const *) b);

  return *(gboolean *) backwards ? -order : order;
}

const char *
lu_country_get_next (const LuCountry *country, const char *name, gboolean backwards)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  LU_FOREACH (const LuFeature, feature, country->features)
    g_ptr_array_add (names, (gpointer) feature->name);
  g_ptr_array_sort_with_data (names, compare_names, &backwards);
  return lu_names_get_next (names, name);
}
