#include "document/lu-fitting.h"

#include "document/lu-real-shots.h"

/* Of the interval of the chance at two feet: any wider, and the fit is little better than none. */
#define MOST_WIDTH 0.4

struct LuFitting
{
  LuBattle *battle;
  LuNumbers *start;
  LuCalibration *calibration;
  GArray *old_lessons;
  gboolean has_learnt;
  LuLesson lesson;

  GArray *proofs, *lessons; /* of the last fit */
  LuFit fit;
};

LuFitting *
lu_fitting_new (const LuBattle *battle, const LuProfile *old)
{
  LuFitting *self = g_new0 (LuFitting, 1);

  self->battle = lu_battle_copy (battle);
  self->start = old != NULL ? lu_profile_dup_start (old, battle->table->numbers)
                            : lu_numbers_ref (battle->table->numbers);
  self->calibration = lu_calibration_new (self->start);
  self->old_lessons = old != NULL ? g_array_copy (old->lessons) : lu_array_new (LuLesson);

  /* Its real shots are then simulated with this gun. */
  lu_numbers_unref (self->battle->table->numbers);
  self->battle->table->numbers = lu_numbers_ref (self->start);
  return self;
}

void
lu_fitting_free (LuFitting *self)
{
  lu_battle_free (self->battle);
  lu_numbers_unref (self->start);
  lu_calibration_free (self->calibration);
  g_array_unref (self->old_lessons);
  g_clear_pointer (&self->proofs, g_array_unref);
  g_clear_pointer (&self->lessons, g_array_unref);
  g_free (self);
}

static const LuLesson *
learn (LuFitting *self)
{
  g_autoptr (GArray) record = NULL;

  if (self->has_learnt)
    return &self->lesson;
  record = lu_battle_list_real_shots (self->battle, LU_BOTH_SIDES);
  self->lesson = lu_calibration_learn (self->calibration, record, (guint) self->battle->seed);
  self->has_learnt = TRUE;
  return &self->lesson;
}

const LuFit *
lu_fitting_fit (LuFitting *self, GArray *proofs, gboolean with_battle)
{
  g_clear_pointer (&self->proofs, g_array_unref);
  g_clear_pointer (&self->lessons, g_array_unref);
  self->proofs = g_array_ref (proofs);
  self->lessons = g_array_copy (self->old_lessons);
  if (with_battle && learn (self)->n_shots > 0)
    lu_lessons_put (self->lessons, learn (self));
  self->fit = lu_calibration_fit (self->calibration, proofs, self->lessons);
  return &self->fit;
}

LuProfile *
lu_fitting_dup_profile (const LuFitting *self, const char *name, GError **error)
{
  LuProfile *profile = lu_profile_new_fitted (name, self->start, &self->fit, self->proofs, error);

  if (profile != NULL)
    g_array_append_vals (profile->lessons, self->lessons->data, self->lessons->len);
  return profile;
}

static char *
advise (const LuFit *fit, LuUnit unit)
{
  g_autofree char *range = lu_length_format_long (fit->odd_range, unit);

  if (fit->odd_range > 0)
    return g_strdup_printf (
        _ ("No scatter explains the shots at %s, so do not trust these figures. Check the counts; "
           "if the bolts fall short or to one side, mark where."),
        range);
  if (fit->n_hits == 0)
    return g_strdup (_ ("With no hit at all, try a shorter range."));
  if (fit->n_hits == fit->n_shots)
    return g_strdup (_ ("With no miss at all, try a longer range."));
  if (fit->hits[1].high - fit->hits[1].low > MOST_WIDTH)
    return g_strdup (
        _ ("They leave the gun in much doubt; more trial shots will narrow the figures."));
  return g_strdup (_ ("The truth is within the brackets about 95 times in 100."));
}

char *
lu_fit_dup_verdict (const LuFit *fit, LuUnit unit)
{
  g_autofree char *tally =
      g_strdup_printf (ngettext ("%u of %u shot hit.", "%u of %u shots hit.", fit->n_shots),
                       fit->n_hits, fit->n_shots);
  g_autofree char *advice = advise (fit, unit);

  if (fit->n_shots == 0)
    return g_strdup (_ ("No shots yet, so these are only what the gun is thought to do."));
  return g_strjoin (" ", tally, advice, NULL);
}
