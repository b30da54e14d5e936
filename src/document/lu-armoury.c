#include "document/lu-armoury.h"

#include "base/lu-text.h"
#include "orders/lu-phrase.h"

LuProfile *
lu_armoury_find (const char *name, GError **error)
{
  g_autoptr (LuStore) store = lu_store_new (name);

  return lu_preset_get_basis (name) != NULL ? lu_preset_load (name, error)
                                            : lu_profile_load (store, error);
}

char *
lu_armoury_dup_order (const LuProfile *profile)
{
  GString *order = g_string_new (profile->kind == LU_PROFILE_GUN ? "profile gun" : "profile floor");

  lu_phrase_add_name (order, profile->name);
  if (profile->n_shots > 0)
    g_string_append_printf (order, " shots %u", profile->n_shots);
  lu_phrase_add_word (order, "set");
  LU_FOREACH (const LuProfileNumber, number, profile->numbers)
    {
      gboolean is_length = number->spec->kind == LU_NUMBER_LENGTH;
      g_autofree char *value =
          is_length
              ? lu_length_to_string (lu_length_from_inches (number->estimate.value), LU_UNIT_INCH)
              : lu_real_to_string (number->estimate.value);

      g_string_append_printf (order, " %s %s%s", number->spec->name, value, is_length ? "in" : "");
    }
  return g_string_free (order, FALSE);
}

char *
lu_armoury_tell_chance (LuEstimate chance)
{
  /* Translators: a chance, and the interval in which it very likely lies. */
  return g_strdup_printf (_ ("%.0f%% (%.0f to %.0f)"), 100 * chance.value, 100 * chance.low,
                          100 * chance.high);
}

char *
lu_armoury_tell_basis (const LuProfile *profile, LuUnit unit)
{
  g_autofree char *chance = lu_armoury_tell_chance (profile->hits[1]);
  g_autofree char *range = lu_length_format_long (2 * LU_RING_STEP, unit);

  if (profile->n_shots == 0)
    return g_strdup (_ ("It is not calibrated."));
  return g_strdup_printf (ngettext ("Fitted to %u shot. Its chance at %s is %s.",
                                    "Fitted to %u shots. Its chance at %s is %s.",
                                    profile->n_shots),
                          profile->n_shots, range, chance);
}

char *
lu_armoury_tell_comparison (const LuComparison *comparison)
{
  g_autofree char *counts = NULL;

  if (comparison->n_shots == 0)
    return g_strdup (
        _ ("No real shot has been logged with the gun and all the enemy in the mirror."));
  counts = g_strdup_printf (
      ngettext ("Of %u real shot, %u hit, against %.1f predicted. Men down: %u, against %.1f.",
                "Of %u real shots, %u hit, against %.1f predicted. Men down: %u, against %.1f.",
                comparison->n_shots),
      comparison->n_shots, comparison->hits.real, comparison->hits.predicted, comparison->down.real,
      comparison->down.predicted);
  return g_strjoin (" ", counts,
                    comparison->at_odds
                        ? _ ("The hits differ by more than luck would explain, so a refit is due.")
                        : _ ("The difference in hits may be only luck."),
                    NULL);
}
