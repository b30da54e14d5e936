/* One bolt, followed from event to event until it rests. */
#pragma once

#include "ballistics/lu-toll.h"

typedef struct
{
  LuVec at, direction; /* the second is a unit vector */
  double speed;        /* along the floor */
  double z, climb;     /* the height of its underside, and how fast that grows */
  double time;
  LuBoltPhase phase;
  LuSpot spot;          /* beneath it */
  gboolean in_own_wood; /* it has not yet left the wood that its gun stands in (LW-5) */
  LuLane edges, men;    /* what lies ahead, until it first turns */
} LuBolt;

/* Adds what the bolt does to @toll, and its LuBoltPoint to @path, which may be NULL. */
void lu_bolt_follow (const LuBolt *bolt, LuToll *toll, GArray *path);

/* The first of @troops whom the bolt touches, or NULL. He dies, whatever follows (LW-18). */
const LuStander *
lu_bolt_find_touch (const LuBolt *bolt, const LuGunnery *gunnery, const LuTroops *troops);
