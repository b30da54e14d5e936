#include "document/lu-house-rules.h"

#include "base/lu-text.h"
#include "rules/lu-common.h"

/* Shorter lengths are thought of in inches, even when they are whole feet. */
#define LEAST_FEET 4

static char *
spell (const LuNumberSpec *spec, double value, LuUnit unit)
{
  if (spec->choices != NULL)
    return g_strdup (spec->choices[(int) value].word);
  return spec->kind == LU_NUMBER_LENGTH ? lu_length_to_string (lu_length_from_inches (value), unit)
                                        : lu_real_to_string (value);
}

char *
lu_house_rule_format (const LuNumberSpec *spec, double value, LuUnit unit)
{
  g_autofree char *number = NULL;

  if (spec->choices != NULL)
    return g_strdup (_ (spec->choices[(int) value].label));
  if (spec->kind != LU_NUMBER_LENGTH)
    return lu_real_to_string (round (value * 100) / 100);
  if (unit == LU_UNIT_INCH && value >= 12 * LEAST_FEET && fmod (value, 12) == 0)
    return g_strdup_printf ("%.0f ft", value / 12);
  number = spell (spec,
                  lu_unit_is_of_map (unit)
                      ? round (10 * value / lu_unit_get_size (unit)) * lu_unit_get_size (unit) / 10
                      : value,
                  unit);
  return g_strjoin (" ", number, lu_unit_words[unit], NULL);
}

gboolean
lu_house_rule_read (const LuNumberSpec *spec,
                    const char *text,
                    LuUnit unit,
                    double *value,
                    GError **error)
{
  g_autofree char *typed = g_strstrip (g_strdup (text));
  g_autofree char *least = lu_house_rule_format (spec, spec->least, unit);
  g_autofree char *most = lu_house_rule_format (spec, spec->most, unit);

  if (!lu_read_number (typed, spec->kind, unit, value, error))
    return FALSE;
  if (*value < spec->least || *value > spec->most)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("It must be from %s to %s"), least, most);
  return lu_number_spec_check (spec, *value, NULL)
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, "%s",
                     spec->kind == LU_NUMBER_POINTS ? _ ("It must be whole or half points")
                                                    : _ ("It must be a whole number"));
}

void
lu_house_rule_phrase (GString *order, const LuNumberSpec *spec, double value, LuUnit unit)
{
  g_autofree char *number = spell (spec, value, unit);

  g_string_append_printf (order, " %s %s", spec->name, number);
}

int
lu_house_rules_find_scale (const LuBattle *battle)
{
  const LuNumberSpec *spec = lu_figure_numbers;
  const LuNumbers *numbers = battle->table->numbers;
  int scale =
      (int) lround (LU_STANDARD_FIGURE_MM * lu_numbers_get (numbers, spec) / spec->standard);
  g_autofree char *order = g_strdup_printf ("figures %d", scale);
  g_autoptr (LuRuling) ruling = lu_battle_preview (battle, battle->table, order, NULL);

  for (; spec->name != NULL; spec++)
    if (ruling == NULL
        || lu_numbers_get (ruling->after->numbers, spec) != lu_numbers_get (numbers, spec))
      return 0;
  return scale;
}
