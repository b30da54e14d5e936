/* Saying where something happened, by the names in the country. */
#include "battle/lu-story.h"

#include "base/lu-text.h"
#include "measure/lu-ground.h"

/* Inches from a landmark's edge. */
#define NEAR 7.0

static double
measure_gap (const LuPatch *patch, LuVec at)
{
  return lu_vec_distance (at, (LuVec){ CLAMP (at.x, patch->low.x, patch->high.x),
                                       CLAMP (at.y, patch->low.y, patch->high.y) });
}

char *
lu_story_of_feature (const char *name)
{
  /* Translators: words that take an article even with a capital, unlike "Waterloo". */
  g_auto (GStrv) common =
      g_strsplit (_ ("barn bridge castle chapel church copse cottage farm ford fort hill house hut "
                     "inn lake mill orchard outbuilding pond ridge spinney tower village wood"),
                  " ", -1);

  if (!g_unichar_islower (g_utf8_get_char (name))
      && lu_word_find ((const char *const *) common, name) < 0)
    return g_strdup (name);
  /* Translators: a part of the country, as in "the Mill". Leave out the article if it would need
   * the name's gender. */
  return lu_story_add_article (C_ ("feature", "the {name}"), name);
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
  name = lu_story_of_feature ((landmark != NULL ? landmark : hill)->name);
  return g_strdup_printf (landmark != NULL ? C_ ("place", "near %s") : C_ ("place", "on %s"), name);
}
