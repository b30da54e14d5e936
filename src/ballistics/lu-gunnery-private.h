/* What a LuGunnery holds. Nothing here changes once it is built. */
#pragma once

#include "ballistics/lu-gunnery.h"
#include "ballistics/lu-troops.h"

struct LuGunnery
{
  LuPhysics physics;
  LuFigures figures;
  LuVec axle, facing;
  guint n_pieces; /* of the table */
  LuTerrain *terrain;
  LuTroops *troops;
};
