/* Everything within a radius of a segment. A bolt touches a man or an edge when its centre enters
 * their outline grown by its own radius, which is one of these. */
#pragma once

#include "ballistics/lu-grid.h"

typedef struct
{
  LuVec a, b;
  double radius;
} LuCapsule;

/* Distances along a line; negative ones lie behind its start. */
typedef struct
{
  double in, out;
} LuSpan;

/* Where the line through @from along the unit @direction is within @margin of the capsule. */
gboolean
lu_capsule_cast (const LuCapsule *self, double margin, LuVec from, LuVec direction, LuSpan *span);

/* The unit vector that points from the capsule to @point. */
LuVec lu_capsule_normal (const LuCapsule *self, LuVec point);

LuGridBox lu_capsule_box (const LuCapsule *self, double margin);
