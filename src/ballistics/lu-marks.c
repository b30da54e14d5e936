#include "ballistics/lu-marks.h"

#include "ballistics/lu-laying.h"

/* Inches: how well a mark is seen and measured, aside and along. */
#define ASIDE_ERROR 0.25
#define ALONG_ERROR 1.0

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
lu_marks_weigh_bearing (const LuProof *proof, LuBelief *belief)
{
  double bearing = atan2 (proof->mark.x, proof->mark.y);
  double error = ASIDE_ERROR / lu_vec_length (proof->mark);
  guint n_up = belief->second->n_values;

  for (guint i = 0; i < belief->first->n_values; i++)
    {
      double deviation = hypot (belief->first->values[i] * LU_RADIANS_PER_DEGREE, error);
      double weight = log ((1 - SLIPS) * measure_density (bearing, deviation) + SLIPS);

      for (guint j = 0; j < n_up; j++)
        belief->weights[i * n_up + j] += weight;
    }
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
