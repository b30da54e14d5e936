/* Laying a gun so that its bolt comes to rest on a spot. No formula gives where a bounce and a roll
 * end, so the elevations are tried. */
#include "ballistics/lu-gunnery.h"

/* Degrees. */
#define LOWEST (-10.0)
#define HIGHEST 89.5
#define FIRST_STEP 4.0

/* Each round tries steps a quarter as large, either side of the best so far. */
#define ROUNDS 4
#define FINER 4

static double
measure_miss (const LuGunnery *self, LuVec target, double elevation)
{
  g_autoptr (LuShot) shot = lu_gunnery_shoot (self, lu_aim_by_hand (target, elevation), NULL);
  const LuBoltPoint *rest = &g_array_index (shot->path, LuBoltPoint, shot->path->len - 1);

  return lu_vec_distance ((LuVec){ rest->x, rest->y }, target);
}

double
lu_gunnery_find_drop (const LuGunnery *self, LuVec target)
{
  double best = HIGHEST;
  double least = HUGE_VAL;
  double step = FIRST_STEP;
  int reach = (int) ((HIGHEST - LOWEST) / FIRST_STEP);

  for (int round = 0; round < ROUNDS; round++)
    {
      double middle = best;

      for (int i = -reach; i <= reach; i++)
        {
          double elevation = middle + i * step;
          double miss = elevation >= LOWEST && elevation <= HIGHEST
                            ? measure_miss (self, target, elevation)
                            : HUGE_VAL;

          best = miss < least ? elevation : best;
          least = MIN (least, miss);
        }
      step /= FINER;
      reach = FINER - 1;
    }
  return best;
}
