#include "ballistics/lu-scatter.h"

/* Steps of the inverse normal distribution, which is straight to a thousandth along all but the
 * last few at each end. */
#define N_STEPS 4096
#define N_CURVED 8

/* Newton's method, which from the middle never overshoots. */
static double
invert_normal (double share)
{
  double x = 0;

  for (int i = 0; i < 100; i++)
    {
      double step = (share - lu_normal_share (x)) * sqrt (2 * G_PI) * exp (x * x / 2);

      x += step;
      if (fabs (step) < 1e-9)
        break;
    }
  return x;
}

static gpointer
tabulate_normal (gpointer unused)
{
  static double steps[N_STEPS];

  for (int i = 1; i < N_STEPS; i++)
    steps[i] = invert_normal ((double) i / N_STEPS);
  return steps;
}

/* Several times quicker than lu_dice_normal(), which would cost as much as a direct hit. */
static double
roll_normal (const double *steps, LuDice *dice)
{
  double share = lu_dice_uniform (dice);
  double place = share * N_STEPS;
  int step = (int) place;

  if (step < N_CURVED || step >= N_STEPS - N_CURVED)
    return invert_normal (CLAMP (share, 1e-9, 1 - 1e-9));
  return steps[step] + (steps[step + 1] - steps[step]) * (place - step);
}

LuScatter
lu_scatter_roll (LuDice *dice)
{
  static GOnce once = G_ONCE_INIT;
  const double *steps = g_once (&once, tabulate_normal, NULL);
  LuScatter scatter;

  scatter.across = roll_normal (steps, dice);
  scatter.up = roll_normal (steps, dice);
  scatter.speed = roll_normal (steps, dice);
  return scatter;
}

LuScatter
lu_scatter_for_shot (guint64 seed, guint shot)
{
  LuDice dice = lu_dice_for (lu_dice_new (seed), shot);

  return lu_scatter_roll (&dice);
}

/* The digits of @index, mirrored about the point: one axis of Halton's sequence. */
static double
mirror_digits (guint index, guint base)
{
  double share = 0;
  double place = 1;

  for (; index > 0; index /= base)
    {
      place /= base;
      share += place * (index % base);
    }
  return share;
}

LuScatter
lu_scatter_evenly (guint shot)
{
  return (LuScatter){ invert_normal (mirror_digits (shot + 1, 2)),
                      invert_normal (mirror_digits (shot + 1, 3)),
                      invert_normal (mirror_digits (shot + 1, 5)) };
}
