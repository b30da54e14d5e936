/* The speed is fitted first, from the landings alone, since hits say almost nothing of it. Then
 * the two scatters are fitted together from everything. */
#include "ballistics/lu-calibration.h"

#include "ballistics/lu-gunnery-private.h"
#include "ballistics/lu-marks.h"
#include "ballistics/lu-response.h"

#define N_ACROSS 161
#define N_UP 33
#define N_SPEEDS 161
#define N_PAIRS (N_ACROSS * N_UP)

/* Before any shot, the logarithm of each number has this deviation about what it was thought to
 * be: the scatters are known to a factor of seven, and the speed to one of two and a half. */
#define SCATTER_DOUBT 1.0
#define SPEED_DOUBT 0.47

/* Degrees. A gun that is thought perfect is still doubted. */
#define LEAST_SCATTER 0.1

/* The chance that a hit was entered as a miss, or a miss as a hit. */
#define SLIPS 0.002

/* In a battle the mirror is half an inch out, and the point aimed at is the umpire's guess. */
#define BATTLE_SLIPS 0.1

/* Standard deviations. With four ranges, a true fit is doubted about once in a hundred times. */
#define MOST_DEVIATIONS 3.0

/* Each range that is remembered takes about 140 kB. */
#define MOST_RANGES 64

/* What a shot does, for each pair of scatters. */
typedef struct
{
  double range;
  LuResponse *response;
  double chances[N_PAIRS];
  double straight[N_UP];       /* with no scatter across */
  double evidence[2][N_PAIRS]; /* the log-likelihoods of a miss and of a hit */
} Odds;

struct LuCalibration
{
  LuNumbers *numbers;
  LuPhysics physics;
  LuFigures figures;
  LuAxis across, up, speeds;

  GMutex mutex;
  double speed;
  GPtrArray *butts; /* the Odds of a lone man at each range so far, at that speed */
};

gboolean
lu_proof_check (const LuProof *self, GError **error)
{
  gboolean marked = self->kind == LU_PROOF_LANDED || self->kind == LU_PROOF_RESTED;

  if (!(self->range >= LU_LEAST_PROOF_RANGE && self->range <= LU_MOST_PROOF_RANGE))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The man must stand from %d to %d inches from the muzzle"),
                    LU_LEAST_PROOF_RANGE, LU_MOST_PROOF_RANGE);
  if (marked && !(self->mark.y >= 1 && lu_vec_length (self->mark) <= lu_inches (LU_LENGTH_MAX)))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The bolt must fall at least an inch in front of the muzzle"));
  return TRUE;
}

LuNumbers *
lu_fit_apply (const LuFit *self, const LuNumbers *numbers)
{
  LuNumbers *fitted = lu_numbers_with (numbers, "bolt-speed", self->speed.value);

  lu_numbers_set (&fitted, "scatter-across", self->across.value);
  lu_numbers_set (&fitted, "scatter-up", self->up.value);
  return fitted;
}

static Odds *
odds_new (const LuCalibration *self, const LuGunnery *gunnery, LuAim aim)
{
  Odds *odds = g_new0 (Odds, 1);

  odds->response = lu_response_new (gunnery, aim);
  lu_response_weigh (odds->response, self->across.values, N_ACROSS, self->up.values, N_UP,
                     odds->chances);
  lu_response_weigh (odds->response, &(double){ 0 }, 1, self->up.values, N_UP, odds->straight);
  for (guint i = 0; i < N_PAIRS; i++)
    {
      double hit = SLIPS + (1 - 2 * SLIPS) * odds->chances[i];

      odds->evidence[FALSE][i] = log (1 - hit);
      odds->evidence[TRUE][i] = log (hit);
    }
  return odds;
}

static void
odds_free (Odds *odds)
{
  lu_response_free (odds->response);
  g_free (odds);
}

LuCalibration *
lu_calibration_new (const LuNumbers *numbers)
{
  LuCalibration *self = g_new0 (LuCalibration, 1);

  self->numbers = lu_numbers_ref ((LuNumbers *) numbers);
  lu_numbers_read (numbers, lu_gunnery_numbers, &self->physics);
  lu_numbers_read (numbers, lu_figure_numbers, &self->figures);
  lu_axis_init (&self->across, N_ACROSS, MAX (self->physics.scatter_across, LEAST_SCATTER),
                SCATTER_DOUBT);
  lu_axis_init (&self->up, N_UP, MAX (self->physics.scatter_up, LEAST_SCATTER), SCATTER_DOUBT);
  lu_axis_init (&self->speeds, N_SPEEDS, self->physics.bolt_speed, SPEED_DOUBT);
  g_mutex_init (&self->mutex);
  self->butts = g_ptr_array_new_with_free_func ((GDestroyNotify) odds_free);
  return self;
}

void
lu_calibration_free (LuCalibration *self)
{
  lu_numbers_unref (self->numbers);
  lu_axis_clear (&self->across);
  lu_axis_clear (&self->up);
  lu_axis_clear (&self->speeds);
  g_mutex_clear (&self->mutex);
  g_ptr_array_unref (self->butts);
  g_free (self);
}

/* It lasts until the next call. */
static const Odds *
get_butts (LuCalibration *self, double speed, double range)
{
  g_autoptr (LuNumbers) numbers = NULL;
  g_autoptr (LuGunnery) gunnery = NULL;
  LuVec target;
  Odds *odds;

  if (speed != self->speed || self->butts->len > MOST_RANGES)
    g_ptr_array_set_size (self->butts, 0);
  self->speed = speed;
  LU_FOREACH_PTR (const Odds, known, self->butts)
    if (known->range == range)
      return known;

  numbers = lu_numbers_with (self->numbers, "bolt-speed", speed);
  gunnery = lu_gunnery_new_butts (numbers, range, &target);
  odds = odds_new (self, gunnery, lu_aim_at (target));
  odds->range = range;
  g_ptr_array_add (self->butts, odds);
  return odds;
}

/* Rounded to @step, and within the bounds of the number. */
static LuEstimate
tidy (LuEstimate estimate, const char *name, double step)
{
  const LuNumberSpec *spec = lu_number_spec_find (lu_gunnery_numbers, name);
  double *parts[] = { &estimate.value, &estimate.low, &estimate.high };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    *parts[i] = CLAMP (round (*parts[i] / step) / round (1 / step), spec->least, spec->most);
  return estimate;
}

static LuEstimate
insist (LuEstimate estimate, double value)
{
  return (LuEstimate){ value, MIN (estimate.low, value), MAX (estimate.high, value) };
}

/* Also adds to @scatters what the landings say of scatter-up, whatever the speed. */
static LuEstimate
fit_speed (const LuCalibration *self, GArray *proofs, LuBelief *scatters)
{
  g_auto (LuBelief) belief = lu_belief_new (&self->speeds, &self->up);
  g_autofree double *ups = NULL;
  gboolean any = FALSE;
  LuEstimate speed;

  LU_FOREACH (const LuProof, proof, proofs)
    if (proof->kind == LU_PROOF_LANDED)
      {
        lu_marks_weigh_landing (proof, &self->physics,
                                self->physics.aim_share * self->figures.infantry_height, &belief);
        any = TRUE;
      }
  lu_belief_settle (&belief);

  ups = lu_belief_dup_margin (&belief, &self->up);
  for (guint j = 0; j < N_UP && any; j++)
    for (guint i = 0; i < N_ACROSS; i++)
      scatters->weights[i * N_UP + j] += log (ups[j]) - self->up.prior[j];
  speed = tidy (lu_belief_estimate (&belief, &self->speeds), "bolt-speed", 1);
  return any ? speed : insist (speed, self->physics.bolt_speed);
}

static void
weigh_outcome (const Odds *odds, gboolean hit, LuBelief *belief, LuFit *fit)
{
  for (guint i = 0; i < N_PAIRS; i++)
    belief->weights[i] += odds->evidence[hit][i];
  fit->n_hits += hit ? 1 : 0;
}

static void
weigh_mark (LuCalibration *self, const LuProof *proof, double speed, LuBelief *belief)
{
  double low_enough[N_UP];

  if (proof->kind == LU_PROOF_RESTED)
    memcpy (low_enough, get_butts (self, speed, proof->range)->straight, sizeof low_enough);
  else
    {
      low_enough[0] =
          lu_marks_find_low_enough (proof, &self->physics, speed, self->figures.infantry_height);
      for (guint j = 1; j < N_UP; j++)
        low_enough[j] = low_enough[0];
    }
  lu_marks_weigh_bearing (proof, (self->figures.infantry_width + self->physics.bolt_width) / 2,
                          low_enough, belief);
}

static double
weigh_lesson (const LuLesson *lesson, double across)
{
  double step = CLAMP (3 * log2 (across / LEAST_SCATTER), 0, LU_LESSON_STEPS - 1);
  int below = MIN ((int) step, LU_LESSON_STEPS - 2);

  return lesson->evidence[below]
         + (step - below) * (lesson->evidence[below + 1] - lesson->evidence[below]);
}

static void
weigh_shots (LuCalibration *self, GArray *proofs, GArray *lessons, LuBelief *belief, LuFit *fit)
{
  LU_FOREACH (const LuProof, proof, proofs)
    {
      if (proof->kind == LU_PROOF_HIT || proof->kind == LU_PROOF_MISSED)
        weigh_outcome (get_butts (self, fit->speed.value, proof->range),
                       proof->kind == LU_PROOF_HIT, belief, fit);
      else
        weigh_mark (self, proof, fit->speed.value, belief);
    }
  fit->n_shots = proofs->len;
  LU_FOREACH (const LuLesson, lesson, lessons)
    {
      for (guint i = 0; i < N_PAIRS; i++)
        belief->weights[i] += weigh_lesson (lesson, self->across.values[i / N_UP]);
      fit->n_shots += lesson->n_shots;
      fit->n_hits += lesson->n_hits;
    }
}

LuLesson
lu_calibration_learn (const LuCalibration *self, GArray *record, guint battle)
{
  LuLesson lesson = { battle, record->len };
  double up = MAX (self->physics.scatter_up, LEAST_SCATTER);
  double across[LU_LESSON_STEPS];

  for (int i = 0; i < LU_LESSON_STEPS; i++)
    across[i] = LEAST_SCATTER * exp2 (i / 3.0);
  LU_FOREACH (const LuRealShot, shot, record)
    {
      g_autoptr (LuResponse) response = lu_response_new (shot->gunnery, shot->aim);
      double chances[LU_LESSON_STEPS];

      lu_response_weigh (response, across, LU_LESSON_STEPS, &up, 1, chances);
      for (int i = 0; i < LU_LESSON_STEPS; i++)
        {
          double hit = BATTLE_SLIPS + (1 - 2 * BATTLE_SLIPS) * chances[i];

          lesson.evidence[i] += log (shot->n_down > 0 ? hit : 1 - hit);
        }
      lesson.n_hits += shot->n_down > 0;
    }

  /* As a profile will keep it. */
  for (int i = 0; i < LU_LESSON_STEPS; i++)
    lesson.evidence[i] = round (100 * lesson.evidence[i]) / 100;
  return lesson;
}

void
lu_lessons_put (GArray *lessons, const LuLesson *lesson)
{
  for (guint i = lessons->len; i-- > 0;)
    if (g_array_index (lessons, LuLesson, i).battle == lesson->battle)
      g_array_remove_index (lessons, i);
  g_array_append_vals (lessons, lesson, 1);
}

static double
find_odd_range (LuCalibration *self, GArray *proofs, const LuBelief *belief, double speed)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_double_hash, g_double_equal);
  double most = MOST_DEVIATIONS;
  double odd = 0;

  LU_FOREACH (LuProof, first, proofs)
    if (g_hash_table_add (seen, &first->range))
      {
        double chance =
            lu_belief_estimate_chance (belief, get_butts (self, speed, first->range)->chances)
                .value;
        double shots = 0;
        double hits = 0;
        double deviations;

        LU_FOREACH (const LuProof, proof, proofs)
          {
            shots += proof->range == first->range;
            hits += proof->range == first->range && proof->kind == LU_PROOF_HIT;
          }

        /* The half and the quarter allow for hits coming in whole numbers. */
        deviations =
            (fabs (hits - shots * chance) - 0.5) / sqrt (shots * chance * (1 - chance) + 0.25);
        odd = deviations > most ? first->range : odd;
        most = MAX (most, deviations);
      }
  return odd;
}

LuFit
lu_calibration_fit (LuCalibration *self, GArray *proofs, GArray *lessons)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_auto (LuBelief) belief = lu_belief_new (&self->across, &self->up);
  g_autoptr (GArray) none = lu_array_new (LuProof);
  LuFit fit = { .speed = fit_speed (self, proofs != NULL ? proofs : none, &belief) };

  weigh_shots (self, proofs != NULL ? proofs : none, lessons != NULL ? lessons : none, &belief,
               &fit);
  lu_belief_settle (&belief);
  fit.odd_range = find_odd_range (self, proofs != NULL ? proofs : none, &belief, fit.speed.value);
  fit.across = tidy (lu_belief_estimate (&belief, &self->across), "scatter-across", 0.001);
  fit.up = tidy (lu_belief_estimate (&belief, &self->up), "scatter-up", 0.001);
  if (fit.n_shots == 0)
    {
      fit.across = insist (fit.across, self->physics.scatter_across);
      fit.up = insist (fit.up, self->physics.scatter_up);
    }

  /* The best chance is that of the fitted numbers, so that it agrees with the rings. */
  for (int i = 0; i < LU_N_RINGS; i++)
    {
      const Odds *odds = get_butts (self, fit.speed.value, LU_RING_STEP * (i + 1));
      double chance;

      lu_response_weigh (odds->response, &fit.across.value, 1, &fit.up.value, 1, &chance);
      fit.hits[i] = insist (lu_belief_estimate_chance (&belief, odds->chances), chance);
    }
  return fit;
}
