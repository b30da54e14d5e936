/* A stretch of a bolt's way between two events, in closed form. Seen from above it is straight,
 * so whatever it meets is found by casting a ray. Heights are those of the bolt's underside. */
#pragma once

#include "ballistics/lu-physics.h"
#include "base/lu-vec.h"

typedef struct
{
  LuVec from;
  LuVec direction; /* a unit vector */
  double z;
  double speed, climb;     /* along the floor, and up */
  double braking, gravity; /* a roll has only the first, and a flight only the second */
  double duration, length;
} LuLeg;

/* A level line, for sounding the way ahead. */
static inline LuLeg
lu_leg_level (LuVec from, LuVec direction, double z, double length)
{
  return (LuLeg){ from, direction, z, .speed = 1, .duration = length, .length = length };
}

static inline LuVec
lu_leg_point (const LuLeg *self, double distance)
{
  return lu_vec_step (self->from, self->direction, distance);
}

static inline double
lu_leg_distance (const LuLeg *self, double time)
{
  return (self->speed - self->braking * time / 2) * time;
}

static inline double
lu_leg_height (const LuLeg *self, double time)
{
  return self->z + (self->climb - self->gravity * time / 2) * time;
}

/* When it has gone @distance. */
static inline double
lu_leg_time (const LuLeg *self, double distance)
{
  double squared = self->speed * self->speed - 2 * self->braking * distance;

  if (distance >= self->length)
    return self->duration;
  return distance > 0 ? 2 * distance / (self->speed + sqrt (MAX (squared, 0))) : 0;
}

/* How fast a flight comes down through the height @z, or zero if it never gets so high. */
static inline double
lu_leg_sink (const LuLeg *self, double z)
{
  double squared = self->climb * self->climb + 2 * self->gravity * (self->z - z);

  return sqrt (MAX (squared, 0));
}

/* When it does so. */
static inline double
lu_leg_descent (const LuLeg *self, double z)
{
  return (self->climb + lu_leg_sink (self, z)) / self->gravity;
}
