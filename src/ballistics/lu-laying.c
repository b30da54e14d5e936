#include "ballistics/lu-laying.h"

/* A spring varies, but never fails altogether nor doubles its strength. */
#define MOST_SPEED_ERROR 0.75

/* A survey covers this many deviations, up to this bearing. Wilder shots use the grids. */
#define SURVEY_DEVIATIONS 3.5
#define WIDEST_SURVEY 0.5

double
lu_solve_elevation (double speed, double range, double rise)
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
                   .direction = direction,
                   .z = fmax (z, spot.level),
                   .phase = LU_BOLT_FLYING,
                   .spot = spot,
                   .in_own_wood = stand.canopy > 0 && spot.canopy > 0 };
}

/* From the muzzle to the point aimed at: how far, and how much higher. */
static LuVec
measure_sight (const LuGunnery *gunnery, const LuLaying *laying, LuVec target, double height)
{
  const LuBolt *bolt = &laying->loaded;
  double range = lu_vec_dot (lu_vec_sub (target, bolt->at), bolt->direction);
  double z = lu_terrain_probe (gunnery->terrain, target).ground + height;

  /* A target at or behind the muzzle would stand the gun on its nose. */
  return (LuVec){ fmax (range, gunnery->figures.gun_length / 4),
                  z - (bolt->z + gunnery->physics.bolt_width / 2) };
}

static void
elevate (LuLaying *self, double elevation)
{
  self->elevation = elevation;
  self->slope = (LuVec){ cos (elevation), sin (elevation) };
}

static double
get_aim_height (const LuGunnery *gunnery)
{
  return gunnery->physics.aim_share * gunnery->figures.infantry_height;
}

LuLaying
lu_laying_new_at_height (const LuGunnery *gunnery, LuVec target, double height)
{
  LuVec offset = lu_vec_sub (target, gunnery->axle);
  LuVec direction = lu_vec_length (offset) > LU_HAIR ? lu_vec_unit (offset) : gunnery->facing;
  LuLaying laying = { load (gunnery, direction) };
  LuVec sight = measure_sight (gunnery, &laying, target, height);

  elevate (&laying, lu_solve_elevation (gunnery->physics.bolt_speed, sight.x, sight.y));
  return laying;
}

LuLaying
lu_laying_new (const LuGunnery *gunnery, LuAim aim)
{
  LuLaying laying = lu_laying_new_at_height (gunnery, aim.target, get_aim_height (gunnery));

  if (aim.by_hand && !isnan (aim.elevation))
    elevate (&laying, CLAMP (aim.elevation, -90, 90) * LU_RADIANS_PER_DEGREE);
  return laying;
}

double
lu_gunnery_find_elevation (const LuGunnery *self, LuAim aim)
{
  return lu_laying_new (self, aim).elevation / LU_RADIANS_PER_DEGREE;
}

double
lu_gunnery_find_lob (const LuGunnery *self, LuVec target)
{
  LuLaying low = lu_laying_new (self, lu_aim_at (target));
  LuVec sight = measure_sight (self, &low, target, get_aim_height (self));

  /* The two arcs lie either side of the one that carries farthest. */
  return (G_PI / 2 + atan2 (sight.y, sight.x) - low.elevation) / LU_RADIANS_PER_DEGREE;
}

void
lu_laying_survey (LuLaying *self, const LuGunnery *gunnery)
{
  const LuBolt *bolt = &self->loaded;
  const LuTroops *troops = gunnery->troops;
  double wanted = SURVEY_DEVIATIONS * gunnery->physics.scatter_across * LU_RADIANS_PER_DEGREE;
  double spread = CLAMP (wanted, LU_HAIR, WIDEST_SURVEY);

  self->edges = lu_terrain_make_fan (gunnery->terrain, bolt->at, bolt->direction, spread);
  self->men = lu_fan_new (troops->men, troops->bolt_radius, bolt->at, bolt->direction, spread);
}

void
lu_laying_clear (LuLaying *self)
{
  g_clear_pointer (&self->edges, lu_fan_free);
  g_clear_pointer (&self->men, lu_fan_free);
}

/* The cosine and the sine. For the small angles of scatter, a series is as exact and quicker. */
static inline LuVec
resolve (double angle)
{
  double x = angle * angle;

  if (x > 0.01)
    return (LuVec){ cos (angle), sin (angle) };
  return (LuVec){
    1 + x * (-1.0 / 2 + x * (1.0 / 24 + x * (-1.0 / 720 + x * (1.0 / 40320)))),
    angle * (1 + x * (-1.0 / 6 + x * (1.0 / 120 + x * (-1.0 / 5040 + x * (1.0 / 362880)))))
  };
}

LuBolt
lu_laying_release_off (const LuLaying *self,
                       const LuPhysics *physics,
                       double across,
                       double up,
                       double speed_error)
{
  double speed =
      physics->bolt_speed * (1 + CLAMP (speed_error, -MOST_SPEED_ERROR, MOST_SPEED_ERROR));
  LuVec swing = resolve (across);
  LuVec tilt = resolve (up);
  LuBolt bolt = self->loaded;

  bolt.direction =
      lu_vec_step (lu_vec_scale (bolt.direction, swing.x), lu_vec_right (bolt.direction), swing.y);
  bolt.speed = speed * (self->slope.x * tilt.x - self->slope.y * tilt.y);
  bolt.climb = speed * (self->slope.y * tilt.x + self->slope.x * tilt.y);
  if (bolt.speed < 0)
    {
      /* A high lob has gone past the upright. */
      bolt.speed = -bolt.speed;
      bolt.direction = lu_vec_scale (bolt.direction, -1);
    }
  else if (self->men != NULL && swing.x > 0)
    {
      bolt.edges = lu_fan_find (self->edges, -swing.y / swing.x);
      bolt.men = lu_fan_find (self->men, -swing.y / swing.x);
    }
  return bolt;
}

LuBolt
lu_laying_release (const LuLaying *self, const LuPhysics *physics, LuScatter scatter)
{
  return lu_laying_release_off (self, physics,
                                scatter.across * physics->scatter_across * LU_RADIANS_PER_DEGREE,
                                scatter.up * physics->scatter_up * LU_RADIANS_PER_DEGREE,
                                scatter.speed * physics->scatter_speed);
}
