#include "ballistics/lu-marks.h"

#include "ballistics/lu-laying.h"

/* Inches: how well a mark is seen and measured, aside and along. */
#define ASIDE_ERROR 0.25
#define ALONG_ERROR 1.0

/* A share: how far the speed of one shot may be from the fitted speed. */
#define SPEED_ERROR 0.1

/* One mark in a hundred is taken for a slip, which might be anywhere within a radian, or within
 * ten feet. So no single entry can rule out the true gun. */
#define SLIPS 0.01
#define SLIP_LENGTH 120.0

static double
measure_density (double x, double deviation)
{
  return exp (-x * x / (2 * deviation * deviation)) / (deviation * sqrt (2 * G_PI));
}

void
lu_marks_weigh_bearing (const LuProof *proof,
                        double reach,
                        const double *low_enough,
                        LuBelief *belief)
{
  double bearing = atan2 (proof->mark.x, proof->mark.y);
  double error = ASIDE_ERROR / lu_vec_length (proof->mark);
  double edge = asin (fmin (reach / proof->range, 1));
  guint n_up = belief->second->n_values;

  for (guint i = 0; i < belief->first->n_values; i++)
    {
      double across = belief->first->values[i] * LU_RADIANS_PER_DEGREE;
      double deviation = hypot (across, error);
      double density = measure_density (bearing, deviation);
      /* The true bearing, given the one that was read. */
      double mean = bearing * across * across / (deviation * deviation);
      double doubt = across * error / deviation;
      double on_him =
          lu_normal_share ((edge - mean) / doubt) - lu_normal_share ((-edge - mean) / doubt);

      for (guint j = 0; j < n_up; j++)
        belief->weights[i * n_up + j] +=
            log ((1 - SLIPS) * density * (1 - on_him * low_enough[j]) + SLIPS);
    }
}

double
lu_marks_find_low_enough (const LuProof *proof,
                          const LuPhysics *physics,
                          double speed,
                          double height)
{
  double radius = physics->bolt_width / 2;
  double grazing =
      lu_solve_elevation (speed, proof->range, height + radius - physics->muzzle_height);
  double climb = speed * sin (grazing);
  double sink = sqrt (climb * climb + 2 * LU_GRAVITY * fmax (physics->muzzle_height - radius, 0));
  double farthest = speed * cos (grazing) * (climb + sink) / LU_GRAVITY;

  return lu_normal_share ((farthest - lu_vec_length (proof->mark))
                          / hypot (ALONG_ERROR, SPEED_ERROR * (farthest - proof->range)));
}

void
lu_marks_weigh_landing (const LuProof *proof,
                        const LuPhysics *physics,
                        double aim_height,
                        LuBelief *belief)
{
  const double nudge = 1e-4;
  double distance = lu_vec_length (proof->mark);
  double rise = physics->bolt_width / 2 - physics->muzzle_height;
  guint n_up = belief->second->n_values;

  for (guint i = 0; i < belief->first->n_values; i++)
    {
      double speed = belief->first->values[i];
      double laid = lu_solve_elevation (speed, proof->range, aim_height - physics->muzzle_height);
      double fired = lu_solve_elevation (speed, distance, rise);
      /* The errors of elevation that would pass for an inch of distance, and for all the speed. */
      double per_inch = (lu_solve_elevation (speed, distance + nudge, rise) - fired) / nudge;
      double per_speed = (lu_solve_elevation (speed * (1 + nudge), distance, rise) - fired) / nudge;
      double blur = hypot (per_inch * ALONG_ERROR, per_speed * physics->scatter_speed);
      gboolean carries =
          distance < speed * sqrt (speed * speed - 2 * LU_GRAVITY * rise) / LU_GRAVITY - nudge;

      for (guint j = 0; j < n_up; j++)
        {
          double deviation = hypot (belief->second->values[j] * LU_RADIANS_PER_DEGREE, blur);
          double density =
              carries ? measure_density (fired - laid, deviation) * fabs (per_inch) : 0;

          belief->weights[i * n_up + j] += log ((1 - SLIPS) * density + SLIPS / SLIP_LENGTH);
        }
    }
}
