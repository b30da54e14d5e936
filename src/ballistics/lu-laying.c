#include "ballistics/lu-laying.h"

#define RADIANS_PER_DEGREE (G_PI / 180)

/* A spring varies, but never fails altogether nor doubles its strength. */
#define MOST_SPEED_ERROR 0.75

/* The lower of the two arcs through a point @range away and @rise higher. Where there is none,
 * the arc that carries farthest up that slope. */
static double
solve_elevation (double speed, double range, double rise)
{
  double reach = speed * speed / LU_GRAVITY;
  double discriminant = reach * reach - range * range - 2 * rise * reach;

  if (discriminant < 0)
    return G_PI / 4 + atan2 (rise, range) / 2;
  return atan2 (reach - sqrt (discriminant), range);
}

/* A barrel cannot be swung through a wall, so there the bolt starts from the wall's near side. */
static LuBolt
load (const LuGunnery *gunnery, LuVec direction)
{
  const LuPhysics *physics = &gunnery->physics;
  LuSpot stand = lu_terrain_probe (gunnery->terrain, gunnery->axle);
  double z = fmax (stand.ground + physics->muzzle_height - physics->bolt_width / 2, stand.level);
  double barrel = lu_terrain_measure_room (gunnery->terrain, gunnery->axle, direction, z,
                                           gunnery->figures.gun_length / 2);
  LuVec muzzle = lu_vec_step (gunnery->axle, direction, barrel);
  LuSpot spot = lu_terrain_probe (gunnery->terrain, muzzle);

  return (LuBolt){ .at = muzzle,
                   .z = fmax (z, spot.level),
                   .phase = LU_BOLT_FLYING,
                   .spot = spot,
                   .in_own_wood = stand.canopy > 0 && spot.canopy > 0 };
}

LuLaying
lu_laying_new (const LuGunnery *gunnery, LuVec target)
{
  const LuPhysics *physics = &gunnery->physics;
  LuVec offset = lu_vec_sub (target, gunnery->axle);
  LuVec direction = lu_vec_length (offset) > LU_HAIR ? lu_vec_unit (offset) : gunnery->facing;
  LuBolt bolt = load (gunnery, direction);
  double aim = lu_terrain_probe (gunnery->terrain, target).ground
               + physics->aim_share * gunnery->figures.infantry_height;
  double rise = aim - (bolt.z + physics->bolt_width / 2);
  double range = lu_vec_dot (lu_vec_sub (target, bolt.at), direction);

  /* A target at or behind the muzzle would stand the gun on its nose. */
  range = fmax (range, gunnery->figures.gun_length / 4);
  return (LuLaying){ bolt, direction, solve_elevation (physics->bolt_speed, range, rise) };
}

static double
draw_error (LuDice *dice, double deviation)
{
  return dice != NULL ? deviation * lu_dice_normal (dice) : 0;
}

LuBolt
lu_laying_release (const LuLaying *self, const LuPhysics *physics, LuDice *dice)
{
  double across = draw_error (dice, physics->scatter_across * RADIANS_PER_DEGREE);
  double up = self->elevation + draw_error (dice, physics->scatter_up * RADIANS_PER_DEGREE);
  double error = draw_error (dice, physics->scatter_speed);
  double speed = physics->bolt_speed * (1 + CLAMP (error, -MOST_SPEED_ERROR, MOST_SPEED_ERROR));
  LuVec direction = lu_vec_step (lu_vec_scale (self->direction, cos (across)),
                                 lu_vec_right (self->direction), sin (across));
  LuBolt bolt = self->loaded;

  bolt.velocity = lu_vec_scale (direction, speed * cos (up));
  bolt.climb = speed * sin (up);
  return bolt;
}
