/* One bolt, followed from event to event until it rests. */
#pragma once

#include "ballistics/lu-toll.h"

typedef struct
{
  LuVec at, velocity;
  double z, climb; /* the height of its underside, and how fast that grows */
  double time;
  LuBoltPhase phase;
  LuSpot spot;          /* beneath it */
  gboolean in_own_wood; /* it has not yet left the wood that its gun stands in (LW-5) */
} LuBolt;

/* Adds what the bolt does to @toll, and its LuBoltPoint to @path, which may be NULL. */
void lu_bolt_follow (LuBolt bolt, LuToll *toll, GArray *path);
