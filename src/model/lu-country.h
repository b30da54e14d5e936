/* The floor and what is built on it. Immutable and shared between tables. */
#pragma once

#include "base/lu-vec.h"

/* Of one outline or route. */
#define LU_MOST_POINTS 1000

gboolean lu_points_check_count (guint count, GError **error);

typedef enum
{
  LU_FEATURE_HILL,
  LU_FEATURE_POND,
  LU_FEATURE_STREAM,
  LU_FEATURE_FORD,
  LU_FEATURE_BRIDGE,
  LU_FEATURE_WOOD,
  LU_FEATURE_VILLAGE,
  LU_FEATURE_ROAD,
  LU_FEATURE_TRENCH,
  LU_FEATURE_WALL,
  LU_FEATURE_HOUSE,
  LU_FEATURE_TREE,
  LU_FEATURE_MARK,
} LuFeatureKind;

#define LU_N_FEATURE_KINDS 13

extern const char *const lu_feature_words[];

typedef enum
{
  LU_FORM_AREA, /* two opposite corners, or an outline */
  LU_FORM_LINE, /* a line with a width */
  LU_FORM_SPOT, /* one point with a width */
} LuForm;

typedef struct
{
  LuForm form;
  gboolean solid;               /* a man must stand clear of it */
  gboolean barrier;             /* it cannot be crossed or stood in */
  gboolean crossing;            /* it opens a way over barriers that are not solid */
  gboolean screen;              /* it can be entered, and seen a little way into */
  double width, height;         /* inches, unless the order states them (LW-4) */
  double map_width, map_height; /* likewise on a map, in yards */
} LuFeatureTraits;

extern const LuFeatureTraits lu_feature_traits[LU_N_FEATURE_KINDS];

typedef struct
{
  LuFeatureKind kind;
  const char *name; /* interned */
  GArray *points;   /* LuPoint */
  LuLength width;
  LuLength height; /* above the ground that it stands on, so hills stack */
  gboolean heavy;  /* it stands up to cannon (BR-26) */
} LuFeature;

typedef struct
{
  LuLength width, depth;
  GArray *features; /* LuFeature */
  GArray *ruins;    /* likewise: destroyed, and now only to be drawn */

  /*< private >*/
  gpointer derived;
  GDestroyNotify free_derived;
} LuCountry;

LuCountry *lu_country_new (LuLength width, LuLength depth);
LuCountry *lu_country_resized (const LuCountry *self, LuLength width, LuLength depth);
LuCountry *lu_country_with (const LuCountry *self, const LuFeature *feature);
LuCountry *lu_country_without (const LuCountry *self, const LuFeature *feature);
LuCountry *lu_country_with_ruin (const LuCountry *self, const LuFeature *feature);
LuCountry *lu_country_with_weight (const LuCountry *self, const LuFeature *feature, gboolean heavy);
LuCountry *lu_country_ref (LuCountry *self);
void lu_country_unref (LuCountry *self);

/* Of two arrays of LuPoint, either of which may be NULL. */
gboolean lu_points_equal (GArray *a, GArray *b);

gboolean lu_country_equal (const LuCountry *a, const LuCountry *b);
const LuFeature *lu_country_find (const LuCountry *self, const char *name);
LuVec lu_country_size (const LuCountry *self);

/* With no name or points, and the sizes that it has unless the order states them. */
LuFeature lu_feature_get_standard (LuFeatureKind kind, LuUnit unit);

/* Villages, roads and trenches are only for maps. */
static inline gboolean
lu_feature_suits (LuFeatureKind kind, LuUnit unit)
{
  return lu_unit_is_of_map (unit) || kind < LU_FEATURE_VILLAGE || kind > LU_FEATURE_TRENCH;
}

/* Whether cannon can destroy it. */
gboolean lu_feature_is_work (const LuFeature *self);

gboolean lu_country_check_size (LuPoint size, GError **error);

/* Whether the feature has as many points as its form needs, and they enclose something. */
gboolean lu_feature_check (const LuFeature *self, GError **error);

/* Lets the measuring code keep what it works out from a country for as long as the country lives.
 * @build runs once, on whichever thread asks first. */
gconstpointer lu_country_derive (LuCountry *self,
                                 gpointer (*build) (const LuCountry *),
                                 GDestroyNotify free_func);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuCountry, lu_country_unref)
