/* Laying the gun on a target, and the scatter of one shot from the next. */
#pragma once

#include "ballistics/lu-bolt.h"
#include "ballistics/lu-scatter.h"

typedef struct
{
  LuBolt loaded;      /* at rest in the muzzle */
  double elevation;   /* radians */
  LuVec slope;        /* its cosine and sine */
  LuFan *edges, *men; /* NULL unless surveyed */
} LuLaying;

LuLaying lu_laying_new (const LuGunnery *gunnery, LuAim aim);

/* Lays it on the point @height above the ground at @target. */
LuLaying lu_laying_new_at_height (const LuGunnery *gunnery, LuVec target, double height);

/* Makes each shot quicker, and changes none. It pays for a few hundred, and must be cleared. */
void lu_laying_survey (LuLaying *self, const LuGunnery *gunnery);
void lu_laying_clear (LuLaying *self);

/* The bolt as it leaves the muzzle. */
LuBolt lu_laying_release (const LuLaying *self, const LuPhysics *physics, LuScatter scatter);

/* Likewise, with errors that are not scaled by the gun's scatter: radians, and a share. */
LuBolt lu_laying_release_off (const LuLaying *self,
                              const LuPhysics *physics,
                              double across,
                              double up,
                              double speed_error);

/* Radians: the lower of the two arcs through a point @range away and @rise higher. Where there is
 * none, the arc that carries farthest up that slope. */
double lu_solve_elevation (double speed, double range, double rise);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LuLaying, lu_laying_clear)
