/* How one shot differs from the next, in standard deviations of the gun's own scatter. */
#pragma once

#include "base/lu-dice.h"

typedef struct
{
  double across, up, speed;
} LuScatter;

#define LU_NO_SCATTER ((LuScatter){ 0, 0, 0 })

LuScatter lu_scatter_roll (LuDice *dice);

/* That of one shot of a prediction, which depends on no other. */
LuScatter lu_scatter_for_shot (guint64 seed, guint shot);

/* Not chance at all: the first shots of this series, however many, cover the scatter evenly. So a
 * hundred of them measure a chance about as well as a thousand rolled. */
LuScatter lu_scatter_evenly (guint shot);

/* The share of a standard normal distribution that lies below @x. */
static inline double
lu_normal_share (double x)
{
  return erfc (-x / G_SQRT2) / 2;
}
