#include "base/lu-text.h"
#include "io/lu-profile-private.h"

static void
add_real (GString *text, const char *before, double value)
{
  g_autofree char *digits = lu_real_to_string (value);

  g_string_append_printf (text, "%s %s", before, digits);
}

static void
add_reals (GString *text, const double *values, int count)
{
  for (int i = 0; i < count; i++)
    add_real (text, "", values[i]);
  g_string_append_c (text, '\n');
}

static void
end_with_interval (GString *text, LuEstimate estimate)
{
  if (estimate.low < estimate.high)
    {
      add_real (text, " from", estimate.low);
      add_real (text, " to", estimate.high);
    }
  g_string_append_c (text, '\n');
}

static double
round_chance (double chance)
{
  return round (1000 * chance) / 1000;
}

static void
add_fit (GString *text, const LuProfile *self)
{
  g_string_append_printf (text, "\nshots %u hits %u\n", self->n_shots, self->n_hits);
  for (int i = 0; i < LU_N_RINGS; i++)
    {
      LuEstimate hit = { round_chance (self->hits[i].value), round_chance (self->hits[i].low),
                         round_chance (self->hits[i].high) };

      add_real (text, "chance", LU_RING_STEP * (i + 1));
      add_real (text, "", hit.value);
      end_with_interval (text, hit);
    }
  g_string_append_c (text, '\n');
}

static void
add_proof (GString *text, const LuProof *proof)
{
  add_real (text, lu_proof_words[proof->kind], proof->range);
  if (proof->kind == LU_PROOF_LANDED || proof->kind == LU_PROOF_RESTED)
    {
      add_real (text, " at", proof->mark.x);
      add_real (text, "", proof->mark.y);
    }
  g_string_append_c (text, '\n');
}

GBytes *
lu_profile_write (const LuProfile *self)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s %d\nname %s\n\n", lu_profile_kind_words[self->kind],
                          LU_PROFILE_VERSION, self->name);
  LU_FOREACH (const LuProfileNumber, number, self->numbers)
    {
      add_real (text, number->spec->name, number->estimate.value);
      g_string_append_printf (text, " %s", lu_basis_words[number->basis]);
      end_with_interval (text, number->estimate);
    }
  if (self->n_shots > 0)
    add_fit (text, self);
  if (self->before[0] > 0)
    add_reals (g_string_append (text, "before"), self->before, LU_N_FITTED);
  LU_FOREACH (const LuLesson, lesson, self->lessons)
    {
      g_string_append_printf (text, "battle %u shots %u hits %u evidence", lesson->battle,
                              lesson->n_shots, lesson->n_hits);
      add_reals (text, lesson->evidence, LU_LESSON_STEPS);
    }
  LU_FOREACH (const LuProof, proof, self->proofs)
    add_proof (text, proof);
  g_string_append (text, "end\n");
  return g_string_free_to_bytes (text);
}
