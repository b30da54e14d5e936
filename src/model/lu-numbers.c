#include "model/lu-numbers.h"

typedef struct
{
  const char *name; /* interned */
  double value;
} Number;

struct LuNumbers
{
  guint length;
  Number items[];
};

LuNumbers *
lu_numbers_ref (LuNumbers *self)
{
  return self != NULL ? g_atomic_rc_box_acquire (self) : NULL;
}

void
lu_numbers_unref (LuNumbers *self)
{
  if (self != NULL)
    g_atomic_rc_box_release (self);
}

LuNumbers *
lu_numbers_with (const LuNumbers *self, const char *name, double value)
{
  guint length = self != NULL ? self->length : 0;
  LuNumbers *copy = g_atomic_rc_box_alloc0 (sizeof (LuNumbers) + (length + 1) * sizeof (Number));
  Number changed = { g_intern_string (name), value };

  for (guint i = 0; i < length; i++)
    if (self->items[i].name != changed.name)
      copy->items[copy->length++] = self->items[i];
  copy->items[copy->length++] = changed;
  return copy;
}

void
lu_numbers_set (LuNumbers **numbers, const char *name, double value)
{
  g_autoptr (LuNumbers) old = *numbers;

  *numbers = lu_numbers_with (old, name, value);
}

double
lu_numbers_get (const LuNumbers *self, const LuNumberSpec *spec)
{
  for (guint i = 0; self != NULL && i < self->length; i++)
    if (self->items[i].name[0] == spec->name[0] && g_str_equal (self->items[i].name, spec->name))
      return self->items[i].value;
  return spec->standard;
}

void
lu_numbers_read (const LuNumbers *self, const LuNumberSpec *specs, gpointer values)
{
  for (const LuNumberSpec *spec = specs; spec->name != NULL; spec++)
    G_STRUCT_MEMBER (double, values, spec->offset) = lu_numbers_get (self, spec);
}

const LuNumberSpec *
lu_number_spec_find (const LuNumberSpec *specs, const char *name)
{
  for (const LuNumberSpec *spec = specs; spec->name != NULL; spec++)
    if (g_ascii_strcasecmp (spec->name, name) == 0)
      return spec;
  return NULL;
}

gboolean
lu_number_spec_check (const LuNumberSpec *spec, double value, GError **error)
{
  if (!(value >= spec->least && value <= spec->most))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s must be from %g to %g, not %g"), spec->name,
                    spec->least, spec->most, value);
  if ((spec->kind == LU_NUMBER_COUNT || spec->kind == LU_NUMBER_CHOICE) && value != round (value))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s must be a whole number"), spec->name);
  if (spec->kind == LU_NUMBER_POINTS && 2 * value != round (2 * value))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("%s must be whole or half points"), spec->name);
  return TRUE;
}

gboolean
lu_number_spec_choose (const LuNumberSpec *spec, const char *word, double *value, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const LuChoice *choice = spec->choices; choice->word != NULL; choice++)
    {
      *value = (double) (choice - spec->choices);
      if (g_ascii_strcasecmp (choice->word, word) == 0)
        return TRUE;
      g_string_append_printf (known, "%s%s", known->len > 0 ? " | " : "", choice->word);
    }
  return LU_FAIL (error, LU_ERROR_NAME, _ ("%s cannot be “%s”; it is one of %s"), spec->name, word,
                  known->str);
}
