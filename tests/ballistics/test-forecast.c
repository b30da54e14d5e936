/* Predictions as jobs: shared among threads, read as they go, and cancelled. */
#include "lu-butts.h"

#include "ballistics/lu-forecast.h"

#define AIM lu_aim_at ((LuVec){ 0, 18 })

static LuGunnery *
make_crowd (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  for (int rank = 0; rank < 3; rank++)
    lu_butts_put_row (table, (LuVec){ -4, 18 + 1.5 * rank }, (LuVec){ 2, 0 }, 5);
  lu_butts_build (table, LU_FEATURE_HOUSE, (LuVec){ -9, 26 }, (LuVec){ 9, 30 }, 6);
  return lu_butts_dup_gunnery (table);
}

static void
assert_same (const LuPrediction *a, const LuPrediction *b)
{
  g_assert_cmpuint (a->n_shots, ==, b->n_shots);
  g_assert_cmpfloat (a->mean_down, ==, b->mean_down);
  g_assert_cmpfloat (a->any_down, ==, b->any_down);
  g_assert_cmpfloat (a->down_error, ==, b->down_error);
  g_assert_cmpmem (a->chances->data, a->chances->len * sizeof (double), b->chances->data,
                   b->chances->len * sizeof (double));
}

static void
test_any_threads (void)
{
  g_autoptr (LuGunnery) gunnery = make_crowd ();
  g_autoptr (LuPrediction) alone = lu_gunnery_predict (gunnery, AIM.target, 10001, 3);

  g_assert_cmpuint (alone->n_shots, ==, 10001);
  for (guint n_threads = 0; n_threads <= 5; n_threads++)
    {
      g_autoptr (LuForecast) forecast = lu_forecast_new (gunnery, AIM, 10001, 3);
      g_autoptr (LuPrediction) shared = NULL;

      lu_job_start (lu_forecast_get_job (forecast), n_threads);
      while (!lu_job_is_over (lu_forecast_get_job (forecast)))
        {
          lu_prediction_free (lu_forecast_dup_prediction (forecast));
          g_usleep (500);
        }
      shared = lu_forecast_dup_prediction (forecast);
      assert_same (shared, alone);
    }
}

static void
test_sharpens (void)
{
  g_autoptr (LuGunnery) gunnery = make_crowd ();
  g_autoptr (LuForecast) forecast = lu_forecast_new (gunnery, AIM, 8000, 3);
  LuJob *job = lu_forecast_get_job (forecast);
  g_autoptr (LuPrediction) empty = lu_forecast_dup_prediction (forecast);
  g_autoptr (LuPrediction) rough = NULL;
  g_autoptr (LuPrediction) sharp = NULL;

  g_assert_cmpuint (empty->n_shots, ==, 0);
  g_assert_cmpfloat (empty->mean_down, ==, 0);
  g_assert_true (lu_job_step (job));
  rough = lu_forecast_dup_prediction (forecast);
  g_assert_cmpfloat (lu_job_get_progress (job), ==, rough->n_shots / 8000.0);
  g_assert_false (lu_job_is_over (job));

  lu_job_finish (job);
  sharp = lu_forecast_dup_prediction (forecast);
  g_assert_cmpfloat (lu_job_get_progress (job), ==, 1);
  g_assert_cmpfloat (sharp->down_error, <, rough->down_error / 3);
  g_assert_cmpfloat_with_epsilon (rough->mean_down, sharp->mean_down, 3 * rough->down_error);
  g_assert_cmpfloat (sharp->any_down, <, sharp->mean_down);
}

static void
test_cancel (void)
{
  g_autoptr (LuGunnery) gunnery = make_crowd ();
  g_autoptr (LuForecast) forecast = lu_forecast_new (gunnery, AIM, G_MAXUINT, 3);
  LuJob *job = lu_forecast_get_job (forecast);
  g_autoptr (LuPrediction) partial = NULL;
  g_autoptr (LuPrediction) whole = NULL;

  lu_job_start (job, 2);
  g_assert_true (lu_job_step (job));
  lu_job_cancel (job);
  lu_job_finish (job);
  g_assert_true (lu_job_is_over (job));
  g_assert_false (lu_job_step (job));
  partial = lu_forecast_dup_prediction (forecast);
  whole = lu_gunnery_predict (gunnery, AIM.target, partial->n_shots, 3);
  assert_same (partial, whole);
}

/* As when the pointer moves: each job is dropped while it runs, and so at last is the gunnery. */
static void
test_abandoned (void)
{
  g_autoptr (LuGunnery) gunnery = make_crowd ();
  g_autoptr (LuPrediction) expected = lu_gunnery_predict (gunnery, AIM.target, 4000, 3);
  g_autoptr (LuForecast) forecast = NULL;
  g_autoptr (LuPrediction) last = NULL;

  for (int i = 0; i < 30; i++)
    {
      g_clear_pointer (&forecast, lu_forecast_free);
      forecast = lu_forecast_new (gunnery, AIM, 4000, 3);
      lu_job_start (lu_forecast_get_job (forecast), 2);
    }
  g_clear_pointer (&gunnery, lu_gunnery_free);
  lu_job_finish (lu_forecast_get_job (forecast));
  last = lu_forecast_dup_prediction (forecast);
  assert_same (last, expected);
}

static void
test_spread (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuGunnery) gunnery = lu_butts_dup_gunnery (table);
  g_autoptr (GPtrArray) shots = lu_gunnery_sample (gunnery, AIM, 4000, 1);
  double squares = 0;
  guint n_wild = 0;

  LU_FOREACH_PTR (const LuShot, shot, shots)
    {
      double degrees = atan2 (lu_shot_get_rest (shot)->x, lu_shot_get_rest (shot)->y) * 180 / G_PI;

      squares += degrees * degrees;
      n_wild += fabs (degrees) > 1.96 * 1.81 ? 1 : 0;
    }
  g_assert_cmpfloat_with_epsilon (sqrt (squares / 4000), 1.81, 0.06);
  g_assert_cmpfloat_with_epsilon (n_wild / 4000.0, 0.05, 0.01);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forecast/any-threads", test_any_threads);
  g_test_add_func ("/forecast/sharpens", test_sharpens);
  g_test_add_func ("/forecast/cancel", test_cancel);
  g_test_add_func ("/forecast/abandoned", test_abandoned);
  g_test_add_func ("/forecast/spread", test_spread);
  return g_test_run ();
}
