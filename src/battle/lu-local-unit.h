/* Showing a battle in the unit of the user's country. */
#pragma once

#include "battle/lu-battle.h"

/* Gives the order "unit cm" or "unit m" if the locale is metric and the log names no unit. Later
 * orders' bare numbers are then in that unit, so this is not for a battle that a script will play.
 * With nothing else to undo, it cannot be undone. */
void lu_battle_take_local_unit (LuBattle *self);
