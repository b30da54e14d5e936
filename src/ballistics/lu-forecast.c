#include "ballistics/lu-forecast.h"

#include "ballistics/lu-job-private.h"
#include "ballistics/lu-laying.h"

/* About half a millisecond. */
#define BATCH_SHOTS 500

typedef struct
{
  guint n_shots, n_fatal;
  guint64 down, down_squared;
} Sums;

struct LuForecast
{
  LuJob job;
  LuGunnery *gunnery;
  LuLaying laying;
  guint n_shots;
  guint64 seed;

  Sums sums;
  guint *deaths; /* by index in the troops */
};

static void
fire_batch (LuJob *job, guint batch)
{
  LuForecast *self = (LuForecast *) job;
  guint n_men = self->gunnery->troops->men->len;
  g_autoptr (LuToll) toll = lu_toll_new (self->gunnery);
  g_autofree guint *deaths = g_new0 (guint, n_men);
  guint first = batch * BATCH_SHOTS;
  Sums sums = { MIN (BATCH_SHOTS, self->n_shots - first) };

  for (guint shot = first; shot < first + sums.n_shots; shot++)
    {
      LuBolt bolt = lu_laying_release (&self->laying, &self->gunnery->physics,
                                       lu_scatter_for_shot (self->seed, shot));

      lu_bolt_follow (&bolt, toll, NULL);
      for (guint i = 0; i < toll->n_dead; i++)
        deaths[toll->dead[i]]++;
      sums.n_fatal += toll->n_dead > 0 ? 1 : 0;
      sums.down += toll->n_dead;
      sums.down_squared += (guint64) toll->n_dead * toll->n_dead;
      lu_toll_reset (toll);
    }

  g_mutex_lock (&job->mutex);
  for (guint i = 0; i < n_men; i++)
    self->deaths[i] += deaths[i];
  self->sums.n_shots += sums.n_shots;
  self->sums.n_fatal += sums.n_fatal;
  self->sums.down += sums.down;
  self->sums.down_squared += sums.down_squared;
  g_mutex_unlock (&job->mutex);
}

static void
clear_forecast (LuJob *job)
{
  LuForecast *self = (LuForecast *) job;

  lu_laying_clear (&self->laying);
  lu_gunnery_free (self->gunnery);
  g_free (self->deaths);
}

LuForecast *
lu_forecast_new (const LuGunnery *gunnery, LuAim aim, guint n_shots, guint64 seed)
{
  static const LuJobKind kind = { sizeof (LuForecast), fire_batch, clear_forecast };
  LuForecast *self = lu_job_new (&kind, n_shots / BATCH_SHOTS + (n_shots % BATCH_SHOTS > 0));

  self->gunnery = lu_gunnery_ref (gunnery);
  self->laying = lu_laying_new (gunnery, aim);
  lu_laying_survey (&self->laying, gunnery);
  self->n_shots = n_shots;
  self->seed = seed;
  self->deaths = g_new0 (guint, gunnery->troops->men->len);
  return self;
}

void
lu_forecast_free (LuForecast *self)
{
  lu_job_abandon (&self->job);
}

LuJob *
lu_forecast_get_job (LuForecast *self)
{
  return &self->job;
}

LuPrediction *
lu_forecast_dup_prediction (LuForecast *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->job.mutex);
  const LuTroops *troops = self->gunnery->troops;
  LuPrediction *prediction = g_new (LuPrediction, 1);
  double n_shots = MAX (self->sums.n_shots, 1);
  double mean = (double) self->sums.down / n_shots;
  double variance = fmax ((double) self->sums.down_squared / n_shots - mean * mean, 0);

  *prediction = (LuPrediction){
    .mean_down = mean,
    .chances = g_array_set_size (lu_array_new (double), self->gunnery->n_pieces),
    .any_down = self->sums.n_fatal / n_shots,
    .down_error = sqrt (variance / fmax (n_shots - 1, 1)),
    .n_shots = self->sums.n_shots,
  };
  LU_FOREACH (const LuStander, man, troops->men)
    g_array_index (prediction->chances, double, man->piece) =
        self->deaths[lu_troops_index (troops, man)] / n_shots;
  return prediction;
}

LuPrediction *
lu_gunnery_predict (const LuGunnery *self, LuVec target, guint n_shots, guint64 seed)
{
  g_autoptr (LuForecast) forecast = lu_forecast_new (self, lu_aim_at (target), n_shots, seed);

  lu_job_finish (&forecast->job);
  return lu_forecast_dup_prediction (forecast);
}

void
lu_prediction_free (LuPrediction *self)
{
  g_array_unref (self->chances);
  g_free (self);
}
