/* The bolt's speed on the Hook's Farm table, over the shots of the example battle. Times are the
 * processor's, so other programs do not count, except for the gain from a second core. */
#include "lu-farm.h"
#include "lu-rig.h"

#include "ballistics/lu-danger.h"
#include "ballistics/lu-forecast.h"

#include <time.h>

#define ROUNDS 2
#define RIG_SHOTS 40
#define OUR_SHOTS 10000
#define LEAST_RATIO 1000

#define PREDICTION_SHOTS 4000
#define FRAME (1.0 / 60)

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static double
read_cpu (void)
{
  return read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

typedef struct
{
  double seconds;
  guint n_shots, n_touches;
} Score;

/* Both worlds pay for laying and scattering, and neither for being built. With no @rig it is the
 * simulation's turn. */
static void
run_heat (const LuFarmShot *shot, LuRig *rig, guint n_shots, guint64 seed, Score *score)
{
  const LuGunnery *gunnery = shot->gunnery;
  double start = read_cpu ();
  g_auto (LuLaying) laying = lu_laying_new (gunnery, lu_aim_at (shot->target));

  if (rig == NULL)
    lu_laying_survey (&laying, gunnery);
  for (guint i = 0; i < n_shots; i++)
    {
      LuBolt bolt = lu_laying_release (&laying, &gunnery->physics, lu_scatter_for_shot (seed, i));

      if (rig != NULL ? lu_rig_fire (rig, bolt, LU_RIG_TO_FIRST_MAN).first_man != LU_RIG_NOBODY
                      : lu_bolt_find_touch (&bolt, gunnery, gunnery->troops) != NULL)
        score->n_touches++;
    }
  score->seconds += read_cpu () - start;
  score->n_shots += n_shots;
}

static double
report_score (const char *name, Score score)
{
  g_print ("%s: %.0f shots a second to the first man; %.1f%% of %u touch one\n", name,
           score.n_shots / score.seconds, 100.0 * score.n_touches / score.n_shots, score.n_shots);
  return score.n_shots / score.seconds;
}

static const struct
{
  const char *name;
  LuRigPace pace;
  guint n_shots;
  gboolean is_target;
} rivals[] = {
  { "ODE at 1 ms, looking up only the bolt", { 0.001 }, RIG_SHOTS },
  { "ODE at 1 ms, asking for all pairs", { 0.001, .all_pairs = TRUE }, RIG_SHOTS / 4, TRUE },
  { "ODE at 0.25 ms, as it is checked against", { 0.00025, TRUE }, RIG_SHOTS / 4 },
};

/* They take turns, so that a busy spell slows all alike. Only the rival that asks for all pairs
 * sets the target. The quicker one is shown, and would fail it. */
static gboolean
race (GArray *shots)
{
  Score ours = { 0 };
  Score theirs[G_N_ELEMENTS (rivals)] = { 0 };
  gboolean met = TRUE;
  guint64 seed = 0;
  double rate;

  LU_FOREACH (const LuFarmShot, shot, shots)
    for (guint i = 0; i < G_N_ELEMENTS (rivals); i++)
      {
        g_autoptr (LuRig) rig = lu_rig_new (shot->table, shot->gun, shot->lying, rivals[i].pace);

        for (int round = 0; round < ROUNDS; round++, seed++)
          {
            run_heat (shot, rig, rivals[i].n_shots, seed, &theirs[i]);
            run_heat (shot, NULL, OUR_SHOTS, seed, &ours);
          }
      }

  rate = report_score ("The simulation", ours);
  for (guint i = 0; i < G_N_ELEMENTS (rivals); i++)
    {
      double ratio = rate / report_score (rivals[i].name, theirs[i]);

      if (rivals[i].is_target)
        g_print ("  ratio %.0f, %s %d\n", ratio, ratio >= LEAST_RATIO ? "at least" : "SHORT OF",
                 LEAST_RATIO);
      else
        g_print ("  ratio %.0f\n", ratio);
      met &= !rivals[i].is_target || ratio >= LEAST_RATIO;
    }
  return met;
}

static gboolean
time_predictions (GArray *shots)
{
  double total = 0;
  double worst = 0;

  LU_FOREACH (const LuFarmShot, shot, shots)
    {
      double start = read_cpu ();
      double seconds;

      lu_prediction_free (lu_gunnery_predict (shot->gunnery, shot->target, PREDICTION_SHOTS, 1));
      seconds = read_cpu () - start;
      total += seconds;
      worst = MAX (worst, seconds);
    }
  g_print ("A prediction of %d whole shots: %.1f ms, and at worst %.1f (a frame is %.1f)\n",
           PREDICTION_SHOTS, 1e3 * total / shots->len, 1e3 * worst, 1e3 * FRAME);
  return worst <= FRAME;
}

/* By the wall's clock. */
static double
time_forecast (const LuFarmShot *shot, guint n_threads, double *mean_down)
{
  g_autoptr (LuForecast) forecast =
      lu_forecast_new (shot->gunnery, lu_aim_at (shot->target), 100000, 1);
  g_autoptr (LuPrediction) prediction = NULL;
  double start = read_clock (CLOCK_MONOTONIC);

  if (n_threads > 1)
    lu_job_start (lu_forecast_get_job (forecast), n_threads - 1);
  lu_job_finish (lu_forecast_get_job (forecast));
  prediction = lu_forecast_dup_prediction (forecast);
  *mean_down = prediction->mean_down;
  return read_clock (CLOCK_MONOTONIC) - start;
}

static gboolean
time_second_core (const LuFarmShot *shot)
{
  double best[2] = { HUGE_VAL, HUGE_VAL };
  double down[2];
  gboolean same = TRUE;

  for (int round = 0; round < 20; round++)
    {
      for (guint i = 0; i < 2; i++)
        best[i] = fmin (best[i], time_forecast (shot, i + 1, &down[i]));
      same = same && down[0] == down[1];
    }
  g_print ("100,000 whole shots, best of 20: %.0f ms on one thread and %.0f on two, a gain of "
           "%.2f, with %s\n",
           1e3 * best[0], 1e3 * best[1], best[0] / best[1],
           same ? "the same result" : "DIFFERENT RESULTS");
  return same;
}

/* From all the guns of the side that fires @shot. */
static void
time_danger (const LuFarmShot *shot)
{
  g_autoptr (GPtrArray) gunneries =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lu_gunnery_free);
  g_autoptr (LuDanger) danger = NULL;
  double start = read_cpu ();
  double wall = read_clock (CLOCK_MONOTONIC);

  LU_FOREACH (const LuPiece, piece, shot->table->pieces)
    if (lu_piece_is_gun (piece) && piece->side == shot->gun->side)
      g_ptr_array_add (gunneries, lu_gunnery_new (shot->table, piece, NULL));
  danger = lu_danger_new (gunneries, lu_country_size (shot->table->country), 0);
  lu_job_start (lu_danger_get_job (danger), 1);
  lu_job_finish (lu_danger_get_job (danger));
  g_print (
      "A danger map of %u guns: %.2f s of processor time, and %.2f s by the clock on two threads\n",
      gunneries->len, read_cpu () - start, read_clock (CLOCK_MONOTONIC) - wall);
}

int
main (void)
{
  g_autoptr (GArray) shots = lu_farm_list_shots ();
  gboolean met = race (shots);

  met = time_predictions (shots) && met;
  met = time_second_core (&g_array_index (shots, LuFarmShot, 0)) && met;
  time_danger (&g_array_index (shots, LuFarmShot, 0));
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
