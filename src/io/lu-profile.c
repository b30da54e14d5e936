#include "base/lu-text.h"
#include "io/lu-profile-private.h"

#define MOST_NAME_LETTERS 100

const char *const lu_fitted_numbers[LU_N_FITTED] = { "bolt-speed", "scatter-across", "scatter-up" };

const char *const lu_profile_kind_words[] = { "little-umpire-gun", "little-umpire-floor", NULL };
const char *const lu_basis_words[] = { "assumed", "fitted", "measured", NULL };
const char *const lu_proof_words[] = { "hit", "missed", "landed", "rested", NULL };

static const char *const floor_numbers[] = { "floor-bounce", "floor-friction", NULL };

LuProfile *
lu_profile_new (LuProfileKind kind, const LuNumbers *numbers)
{
  LuProfile *self = g_new0 (LuProfile, 1);

  self->kind = kind;
  self->numbers = lu_array_new (LuProfileNumber);
  self->proofs = lu_array_new (LuProof);
  self->lessons = lu_array_new (LuLesson);
  for (const char *const *name = kind == LU_PROFILE_GUN ? lu_gun_number_names : floor_numbers;
       *name != NULL; name++)
    {
      const LuNumberSpec *spec = lu_number_spec_find (lu_gunnery_numbers, *name);
      double value = lu_numbers_get (numbers, spec);
      LuProfileNumber number = { spec, { value, value, value }, LU_BASIS_ASSUMED };

      g_array_append_val (self->numbers, number);
    }
  return self;
}

void
lu_profile_free (LuProfile *self)
{
  g_free (self->name);
  g_array_unref (self->numbers);
  g_array_unref (self->proofs);
  g_array_unref (self->lessons);
  g_free (self);
}

gboolean
lu_profile_set_name (LuProfile *self, const char *name, GError **error)
{
  g_autofree char *line = g_strstrip (g_strdelimit (g_strdup (name), "\t\r\n", ' '));

  g_free (self->name);
  self->name = lu_text_clean (line);
  if (*self->name == '\0' || g_utf8_strlen (self->name, -1) > MOST_NAME_LETTERS)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("The name must have from 1 to %d letters"),
                    MOST_NAME_LETTERS);
  return TRUE;
}

const LuProfileNumber *
lu_profile_find (const LuProfile *self, const char *number)
{
  LU_FOREACH (const LuProfileNumber, known, self->numbers)
    if (g_ascii_strcasecmp (known->spec->name, number) == 0)
      return known;
  return NULL;
}

static void
set_fitted (LuProfile *self, const char *name, LuEstimate estimate)
{
  LuProfileNumber *number = (LuProfileNumber *) lu_profile_find (self, name);

  *number = (LuProfileNumber){ number->spec, estimate, LU_BASIS_FITTED };
}

LuProfile *
lu_profile_new_fitted (const char *name,
                       const LuNumbers *numbers,
                       const LuFit *fit,
                       GArray *proofs,
                       GError **error)
{
  g_autoptr (LuProfile) self = lu_profile_new (LU_PROFILE_GUN, numbers);

  if (!lu_profile_set_name (self, name, error))
    return NULL;
  if (fit->n_shots == 0)
    return g_steal_pointer (&self);

  for (int i = 0; i < LU_N_FITTED; i++)
    self->before[i] = lu_profile_find (self, lu_fitted_numbers[i])->estimate.value;
  self->n_shots = fit->n_shots;
  self->n_hits = fit->n_hits;
  memcpy (self->hits, fit->hits, sizeof self->hits);
  set_fitted (self, "scatter-across", fit->across);
  set_fitted (self, "scatter-up", fit->up);
  if (proofs != NULL)
    g_array_append_vals (self->proofs, proofs->data, proofs->len);
  LU_FOREACH (const LuProof, proof, self->proofs)
    if (proof->kind == LU_PROOF_LANDED)
      set_fitted (self, "bolt-speed", fit->speed);
  return g_steal_pointer (&self);
}

LuNumbers *
lu_profile_apply (const LuProfile *self, const LuNumbers *numbers)
{
  LuNumbers *applied = lu_numbers_ref ((LuNumbers *) numbers);

  LU_FOREACH (const LuProfileNumber, number, self->numbers)
    lu_numbers_set (&applied, number->spec->name, number->estimate.value);
  return applied;
}

/* An order rounds a length to the nearest that can be stored. */
static gboolean
is_in (const LuProfileNumber *number, const LuNumbers *numbers)
{
  return fabs (lu_numbers_get (numbers, number->spec) - number->estimate.value) <= lu_inches (1);
}

gboolean
lu_profile_is_in (const LuProfile *self, const LuNumbers *numbers)
{
  LU_FOREACH (const LuProfileNumber, number, self->numbers)
    if (!is_in (number, numbers))
      return FALSE;
  return TRUE;
}

LuNumbers *
lu_profile_dup_start (const LuProfile *self, const LuNumbers *numbers)
{
  LuNumbers *start = lu_profile_apply (self, numbers);

  for (int i = 0; i < LU_N_FITTED && self->before[0] > 0; i++)
    lu_numbers_set (&start, lu_fitted_numbers[i], self->before[i]);
  return start;
}
