/* The Hook's Farm table, with the shots that its battle fires on it. */
#pragma once

#include "battle/lu-battle.h"

typedef struct
{
  LuTable *table; /* as the shot found it */
  const LuPiece *gun;
  GPtrArray *lying;
  LuVec target;
  LuGunnery *gunnery;
} LuFarmShot;

/* The example battle, fought to its finish. */
LuBattle *lu_farm_play (void);

/* An LuFarmShot for each shot of the example battle. */
GArray *lu_farm_list_shots (void);
