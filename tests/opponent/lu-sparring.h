/* Two simple players to measure the general against. Each plays the whole of the present move, with
 * legal orders only, and ends it. */
#pragma once

#include "battle/lu-umpire.h"

/* Each gun fires at enemies picked by lot, moves, or rests. Each group charges an enemy picked by
 * lot if it can, goes somewhere, or stands. */
void lu_spar_at_random (LuBattle *battle, LuDice *dice);

/* Each gun shoots the nearest enemy that it can hit, and otherwise advances. Its men stay by it.
 * Everybody else charges the nearest enemy if he can, and otherwise advances on him. */
void lu_spar_plainly (LuBattle *battle);
