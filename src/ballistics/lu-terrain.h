/* All that a bolt meets and cannot move: the country and the other guns. Nothing overhangs, so it
 * is a level at each point, which changes only across the edge of an outline. A bolt that takes
 * its level afresh at every edge cannot get into anything, however thin. */
#pragma once

#include "ballistics/lu-fan.h"
#include "base/lu-shape.h"
#include "measure/lu-ground.h"

typedef struct LuTerrain LuTerrain;

/* What there is at one point. Heights are from the floor. */
typedef struct
{
  double ground; /* the top of the boards (LW-4) */
  double level;  /* the top of whatever solid stands on them, or the ground */
  double canopy; /* the top of the wood, or zero outside one */
  gboolean water;
} LuSpot;

typedef enum
{
  LU_BRINK_NONE,
  LU_BRINK_FACE,   /* the bolt strikes an upright side, or its top edge */
  LU_BRINK_BORDER, /* it passes over an edge */
} LuBrinkKind;

/* The first place on a leg where the terrain matters. */
typedef struct
{
  LuBrinkKind kind;
  LuBlow blow;
  LuSpot spot;       /* beyond a border */
  double flown_over; /* the highest top or canopy beside an edge that was passed by, or zero */
} LuBrink;

/* @guns is an array of LuOutline. @ground may be NULL for a bare floor; neither is kept. */
LuTerrain *lu_terrain_new (const LuGround *ground, GArray *guns, const LuPhysics *physics);
void lu_terrain_free (LuTerrain *self);

LuSpot lu_terrain_probe (const LuTerrain *self, LuVec point);

/* Beyond this there is bare floor. */
LuGridBox lu_terrain_get_bounds (const LuTerrain *self);

LuFan *lu_terrain_make_fan (const LuTerrain *self, LuVec muzzle, LuVec direction, double spread);

/* With nothing in the way, the distance is @limit. @lane is from the terrain's fan.
 * With @soaring, edges that the bolt clears are passed by, so what lies beneath it may change. */
LuBrink lu_terrain_sweep (const LuTerrain *self,
                          const LuLeg *leg,
                          const LuLane *lane,
                          double limit,
                          gboolean soaring);

/* How far a level line at the height @z runs before it meets a face, up to @limit. */
double lu_terrain_measure_room (const LuTerrain *self,
                                LuVec from,
                                LuVec direction,
                                double z,
                                double limit);
