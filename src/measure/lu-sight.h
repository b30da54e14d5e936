/* Whether one point can be seen from another, over the boards, walls and houses and through the
 * woods. */
#pragma once

#include "measure/lu-ground.h"

/* A place, and a height above the ground there. In inches. */
typedef struct
{
  LuVec at;
  double height;
} LuEye;

/* Sight passes through at most @wood_depth of wood, and between single trees. */
gboolean lu_ground_can_see (const LuGround *self, LuEye from, LuEye to, double wood_depth);

/* The point of @patch's edge that is nearest to @point. */
LuVec lu_patch_find_nearest (const LuPatch *patch, LuVec point);

/* Whether @point is in it, or within @reach of it. */
gboolean lu_patch_is_near (const LuPatch *patch, LuVec point, double reach);
