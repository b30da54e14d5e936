/* Laying the gun on a target, and the scatter of one shot from the next. */
#pragma once

#include "ballistics/lu-bolt.h"

typedef struct
{
  LuBolt loaded;    /* at rest in the muzzle */
  LuVec direction;  /* a unit vector */
  double elevation; /* radians */
} LuLaying;

LuLaying lu_laying_new (const LuGunnery *gunnery, LuVec target);

/* The bolt as it leaves the muzzle. With NULL @dice there is no scatter. */
LuBolt lu_laying_release (const LuLaying *self, const LuPhysics *physics, LuDice *dice);
