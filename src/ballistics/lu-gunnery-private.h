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
  LuGridBox bounds; /* of the terrain and the troops */
};

/* A gun on a bare floor, and one infantryman, piece 0, @range from its muzzle at @target. */
LuGunnery *lu_gunnery_new_butts (const LuNumbers *numbers, double range, LuVec *target);
