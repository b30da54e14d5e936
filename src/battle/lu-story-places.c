/* Saying where something happened, by the names in the country. */
#include "battle/lu-story.h"

#include "measure/lu-ground.h"

/* Inches from a landmark's edge. */
#define NEAR 7.0

static double
measure_gap (const LuPatch *patch, LuVec at)
{
  return lu_vec_distance (at, (LuVec){ CLAMP (at.x, patch->low.x, patch->high.x),
                                       CLAMP (at.y, patch->low.y, patch->high.y) });
}

static char *
name_feature (const LuFeature *feature)
{
  if (strchr (feature->name, ' ') != NULL)
    return g_strdup (feature->name);
  /* Translators: a place whose name is one word, as in "the Cottage". */
  return g_strdup_printf (C_ ("place", "the %s"), feature->name);
}

char *
lu_story_of_place (const LuTable *table, LuVec at)
{
  const LuFeature *landmark = NULL;
  const LuFeature *hill = NULL;
  g_autofree char *name = NULL;
  double least = NEAR;

  /* Trees, walls and marks are named only so that orders can tell them apart. */
  LU_FOREACH (const LuPatch, patch, lu_ground_get (table)->patches)
    if (patch->feature->kind == LU_FEATURE_HILL)
      hill = hill == NULL && lu_patch_contains (patch, at) ? patch->feature : hill;
    else if (lu_feature_traits[patch->feature->kind].form == LU_FORM_AREA
             && measure_gap (patch, at) < least)
      {
        least = measure_gap (patch, at);
        landmark = patch->feature;
      }

  if (landmark == NULL && hill == NULL)
    return NULL;
  name = name_feature (landmark != NULL ? landmark : hill);
  return g_strdup_printf (landmark != NULL ? C_ ("place", "near %s") : C_ ("place", "on %s"), name);
}
