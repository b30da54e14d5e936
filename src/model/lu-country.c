#include "model/lu-country.h"

#include "base/lu-text.h"

const char *const lu_feature_words[] = { "hill",  "pond",    "stream", "ford",   "bridge",
                                         "wood",  "village", "road",   "trench", "wall",
                                         "house", "tree",    "mark",   NULL };

const LuFeatureTraits lu_feature_traits[LU_N_FEATURE_KINDS] = {
  [LU_FEATURE_HILL] = { LU_FORM_AREA, .height = 1, .map_height = 10 },
  [LU_FEATURE_POND] = { LU_FORM_AREA, .barrier = TRUE },
  [LU_FEATURE_STREAM] = { LU_FORM_LINE, .width = 3, .map_width = 20, .barrier = TRUE },
  [LU_FEATURE_FORD] = { LU_FORM_AREA, .crossing = TRUE },
  [LU_FEATURE_BRIDGE] = { LU_FORM_AREA, .crossing = TRUE },
  [LU_FEATURE_WOOD] = { LU_FORM_AREA, .height = 8, .map_height = 15, .screen = TRUE },
  [LU_FEATURE_VILLAGE] = { LU_FORM_AREA, .height = 6, .map_height = 8, .screen = TRUE },
  [LU_FEATURE_ROAD] = { LU_FORM_LINE, .width = 3, .map_width = 16 },
  [LU_FEATURE_TRENCH] = { LU_FORM_LINE, .width = 1, .map_width = 12 },
  [LU_FEATURE_WALL] = { LU_FORM_LINE, .width = 0.5, .height = 2, .map_width = 2, .map_height = 2,
                        .solid = TRUE, .barrier = TRUE },
  [LU_FEATURE_HOUSE] = { LU_FORM_AREA, .height = 6, .map_height = 8, .solid = TRUE,
                         .barrier = TRUE },
  [LU_FEATURE_TREE] = { LU_FORM_SPOT, .width = 0.25, .height = 8, .map_width = 1, .map_height = 15,
                        .solid = TRUE },
  [LU_FEATURE_MARK] = { LU_FORM_SPOT },
};

static void
clear_feature (gpointer feature)
{
  g_array_unref (((LuFeature *) feature)->points);
}

static void
append_feature (GArray *features, const LuFeature *feature)
{
  g_array_append_vals (features, feature, 1);
  g_array_ref (feature->points);
}

LuCountry *
lu_country_new (LuLength width, LuLength depth)
{
  LuCountry *self = g_atomic_rc_box_new0 (LuCountry);

  self->width = width;
  self->depth = depth;
  self->features = lu_array_new_clearing (sizeof (LuFeature), clear_feature);
  self->ruins = lu_array_new_clearing (sizeof (LuFeature), clear_feature);
  return self;
}

LuCountry *
lu_country_resized (const LuCountry *self, LuLength width, LuLength depth)
{
  LuCountry *copy = lu_country_new (width, depth);

  LU_FOREACH (const LuFeature, feature, self->features)
    append_feature (copy->features, feature);
  LU_FOREACH (const LuFeature, ruin, self->ruins)
    append_feature (copy->ruins, ruin);
  return copy;
}

LuCountry *
lu_country_with (const LuCountry *self, const LuFeature *feature)
{
  LuCountry *copy = lu_country_resized (self, self->width, self->depth);

  append_feature (copy->features, feature);
  return copy;
}

static guint
get_index (const LuCountry *self, const LuFeature *feature)
{
  return feature - &g_array_index (self->features, LuFeature, 0);
}

LuCountry *
lu_country_without (const LuCountry *self, const LuFeature *feature)
{
  LuCountry *copy = lu_country_resized (self, self->width, self->depth);

  g_array_remove_index (copy->features, get_index (self, feature));
  return copy;
}

LuCountry *
lu_country_with_ruin (const LuCountry *self, const LuFeature *feature)
{
  LuCountry *copy = lu_country_without (self, feature);

  append_feature (copy->ruins, feature);
  return copy;
}

LuCountry *
lu_country_with_weight (const LuCountry *self, const LuFeature *feature, gboolean heavy)
{
  LuCountry *copy = lu_country_resized (self, self->width, self->depth);

  g_array_index (copy->features, LuFeature, get_index (self, feature)).heavy = heavy;
  return copy;
}

LuCountry *
lu_country_ref (LuCountry *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_country (gpointer data)
{
  LuCountry *self = data;

  if (self->derived != NULL)
    self->free_derived (self->derived);
  g_array_unref (self->features);
  g_array_unref (self->ruins);
}

void
lu_country_unref (LuCountry *self)
{
  g_atomic_rc_box_release_full (self, clear_country);
}

gboolean
lu_points_check_count (guint count, GError **error)
{
  return count <= LU_MOST_POINTS
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("An outline or a route can have at most %d points"), LU_MOST_POINTS);
}

gboolean
lu_points_equal (GArray *a, GArray *b)
{
  return a == b
         || (a != NULL && b != NULL && a->len == b->len
             && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (LuPoint)) == 0));
}

static gboolean
features_equal (const LuFeature *a, const LuFeature *b)
{
  return a->kind == b->kind && a->name == b->name && a->width == b->width && a->height == b->height
         && a->heavy == b->heavy && lu_points_equal (a->points, b->points);
}

static gboolean
lists_equal (GArray *a, GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (!features_equal (&g_array_index (a, LuFeature, i), &g_array_index (b, LuFeature, i)))
      return FALSE;
  return a->len == b->len;
}

gboolean
lu_country_equal (const LuCountry *a, const LuCountry *b)
{
  return a->width == b->width && a->depth == b->depth && lists_equal (a->features, b->features)
         && lists_equal (a->ruins, b->ruins);
}

LuFeature
lu_feature_get_standard (LuFeatureKind kind, LuUnit unit)
{
  const LuFeatureTraits *traits = &lu_feature_traits[kind];
  gboolean of_map = lu_unit_is_of_map (unit);

  return (LuFeature){
    kind, .width = lu_length_from_inches (of_map ? traits->map_width * LU_YARD : traits->width),
    .height = lu_length_from_inches (of_map ? traits->map_height * LU_YARD : traits->height)
  };
}

gboolean
lu_feature_is_work (const LuFeature *self)
{
  return self->kind == LU_FEATURE_HOUSE || self->kind == LU_FEATURE_WALL
         || self->kind == LU_FEATURE_BRIDGE;
}

const LuFeature *
lu_country_find (const LuCountry *self, const char *name)
{
  g_autofree char *wanted = lu_name_fold (name);

  LU_FOREACH (const LuFeature, feature, self->features)
    {
      g_autofree char *folded = lu_name_fold (feature->name);

      if (g_str_equal (folded, wanted))
        return feature;
    }
  return NULL;
}

LuVec
lu_country_size (const LuCountry *self)
{
  return (LuVec){ lu_inches (self->width), lu_inches (self->depth) };
}

gboolean
lu_country_check_size (LuPoint size, GError **error)
{
  return MIN (size.x, size.y) >= LU_INCH
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A field must be at least an inch each way"));
}

static gboolean
has_extent (GArray *points, LuForm form)
{
  LuVec first = lu_vec_from_point (g_array_index (points, LuPoint, 0));
  LuVec along = { 0, 0 };

  LU_FOREACH (const LuPoint, point, points)
    {
      LuVec offset = lu_vec_sub (lu_vec_from_point (*point), first);

      if (fabs (lu_vec_cross (along, offset)) > 1e-9)
        return TRUE;
      if (lu_vec_length (along) == 0)
        along = offset;
    }
  if (form == LU_FORM_LINE)
    return lu_vec_length (along) > 0;
  return points->len == 2 && along.x != 0 && along.y != 0;
}

gboolean
lu_feature_check (const LuFeature *self, GError **error)
{
  const LuFeatureTraits *traits = &lu_feature_traits[self->kind];

  if (self->height < 0 || self->width < 0 || (traits->width > 0 && self->width == 0))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” cannot have that width or height"),
                    self->name);
  if (traits->form == LU_FORM_SPOT)
    return self->points->len == 1
           || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” takes one point"), self->name);
  if (self->points->len < 2)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” needs at least two points"), self->name);
  if (!has_extent (self->points, traits->form))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The points of “%s” cover no ground"),
                    self->name);
  return TRUE;
}

gconstpointer
lu_country_derive (LuCountry *self, gpointer (*build) (const LuCountry *), GDestroyNotify free_func)
{
  if (g_once_init_enter (&self->derived))
    {
      self->free_derived = free_func;
      g_once_init_leave (&self->derived, build (self));
    }
  return self->derived;
}
