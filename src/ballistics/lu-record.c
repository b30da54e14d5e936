#include "ballistics/lu-record.h"

#include "ballistics/lu-forecast.h"

#define PREDICTION_SHOTS 2000

/* A true gun is found at odds in at most about one record in twenty. */
#define MOST_DEVIATIONS 1.96

static void
clear_shot (gpointer shot)
{
  lu_gunnery_free (((LuRealShot *) shot)->gunnery);
}

GArray *
lu_record_new (void)
{
  return lu_array_new_clearing (sizeof (LuRealShot), clear_shot);
}

static void
add (LuCount *count, guint real, double predicted, double deviation)
{
  count->real += real;
  count->predicted += predicted;
  count->deviation = hypot (count->deviation, deviation);
}

LuComparison
lu_record_compare (GArray *record)
{
  LuComparison sum = { record->len };
  guint64 seed = 0;

  LU_FOREACH (LuRealShot, shot, record)
    {
      g_autoptr (LuForecast) forecast =
          lu_forecast_new (shot->gunnery, shot->aim, PREDICTION_SHOTS, seed++);
      g_autoptr (LuPrediction) prediction = NULL;

      lu_job_finish (lu_forecast_get_job (forecast));
      prediction = lu_forecast_dup_prediction (forecast);
      shot->chance = prediction->any_down;
      shot->mean_down = prediction->mean_down;
      add (&sum.hits, shot->n_down > 0 ? 1 : 0, shot->chance,
           sqrt (shot->chance * (1 - shot->chance)));
      add (&sum.down, shot->n_down, shot->mean_down,
           prediction->down_error * sqrt (PREDICTION_SHOTS));
    }
  /* The half allows for hits coming in whole numbers. */
  sum.at_odds =
      fabs (sum.hits.real - sum.hits.predicted) > MOST_DEVIATIONS * sum.hits.deviation + 0.5;
  return sum;
}
