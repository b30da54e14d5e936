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
  double drag;             /* for each inch; it acts along the floor only */
  double duration, pace;   /* of a flight; the second is seconds to the inch as it begins */
  double length;
} LuLeg;

/* Any speed would do that is enough to strike an edge. */
#define LU_SOUNDING_SPEED 1000

/* A level line, for sounding the way ahead. */
static inline LuLeg
lu_leg_level (LuVec from, LuVec direction, double z, double length)
{
  return (LuLeg){ from,
                  direction,
                  z,
                  .speed = LU_SOUNDING_SPEED,
                  .duration = length / LU_SOUNDING_SPEED,
                  .pace = 1.0 / LU_SOUNDING_SPEED,
                  .length = length };
}

static inline LuVec
lu_leg_point (const LuLeg *self, double distance)
{
  return lu_vec_step (self->from, self->direction, distance);
}

/* The speed along the floor obeys v' = -braking - drag v², which these solve. */

/* The speed at which the air holds a roll back as much as the floor does. */
static inline double
lu_leg_balance (const LuLeg *self)
{
  return sqrt (self->braking / self->drag);
}

static inline double
lu_leg_distance (const LuLeg *self, double time)
{
  double balance;
  double angle;

  if (self->drag == 0)
    return (self->speed - self->braking * time / 2) * time;
  if (self->braking == 0)
    return log (1 + self->drag * self->speed * time) / self->drag;
  balance = lu_leg_balance (self);
  angle = balance * self->drag * time;
  return log (cos (angle) + self->speed / balance * sin (angle)) / self->drag;
}

/* How fast a roll is going after @distance. */
static inline double
lu_leg_roll_speed (const LuLeg *self, double distance)
{
  double squared = self->speed * self->speed;

  if (distance >= self->length)
    return 0;
  if (self->drag == 0)
    squared -= 2 * self->braking * distance;
  else
    squared += (squared + self->braking / self->drag) * (exp (-2 * self->drag * distance) - 1);
  return sqrt (MAX (squared, 0));
}

/* Its speed along the floor when it has gone @distance, in @time. */
static inline double
lu_leg_speed (const LuLeg *self, double distance, double time)
{
  if (self->braking > 0)
    return lu_leg_roll_speed (self, distance);
  return self->drag > 0 ? self->speed / (1 + self->drag * self->speed * time) : self->speed;
}

/* How long a roll takes to slow to @speed. */
static inline double
lu_leg_slowing (const LuLeg *self, double speed)
{
  double balance;

  if (self->drag == 0)
    return (self->speed - speed) / self->braking;
  balance = lu_leg_balance (self);
  return atan (balance * (self->speed - speed) / (balance * balance + self->speed * speed))
         / (balance * self->drag);
}

/* How far a roll goes. */
static inline double
lu_leg_roll_length (const LuLeg *self)
{
  double airless = self->speed * self->speed / (2 * self->braking);

  return self->drag == 0 ? airless : log (1 + 2 * self->drag * airless) / (2 * self->drag);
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
  if (self->braking > 0)
    return distance > 0 ? lu_leg_slowing (self, lu_leg_roll_speed (self, distance)) : 0;
  if (distance >= self->length)
    return self->duration;
  if (distance <= 0)
    return 0;
  if (self->drag == 0)
    return distance * self->pace;
  return (exp (self->drag * distance) - 1) * self->pace / self->drag;
}

static inline double
lu_leg_height_at (const LuLeg *self, double distance)
{
  return self->gravity > 0 ? lu_leg_height (self, lu_leg_time (self, distance)) : self->z;
}

/* It is nowhere lower than this between two distances. This is quick, and errs on the low side. */
static inline double
lu_leg_lowest (const LuLeg *self, double near, double far)
{
  /* Over a distance d, drag stretches the time by less than 1 + drag d, while that is under 2. */
  double stretch = 1 + self->drag * far;
  double first = MAX (near, 0) * self->pace;
  double last = stretch < 2 ? MIN (far * self->pace * stretch, self->duration) : self->duration;

  first = lu_leg_height (self, first);
  last = lu_leg_height (self, last);
  return MIN (first, last);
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
  return (self->climb + lu_leg_sink (self, z)) * (1 / LU_GRAVITY);
}
