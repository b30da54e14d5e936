/* Random orders for a Kriegsspiel. Most can be given, and some cannot. */
#pragma once

#include "battle/lu-battle.h"

/* A part of the map, from south to north, in yards. */
typedef struct
{
  int south, north;
} LuBelt;

/* An order for the bodies or leaders of @side that leaves the clock alone. It names only bodies
 * within 1000 yards of @belt, and sends them into it. Only if @entangling may it touch the enemy
 * or a leader. */
char *lu_aide_dup_order (GRand *rand,
                         const LuTable *table,
                         LuSide side,
                         LuBelt belt,
                         gboolean entangling);

/* Gives an order as the window does. Returns whether it could be given. */
gboolean lu_aide_give (LuBattle *battle, const char *order);
