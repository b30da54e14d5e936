/* The shots of a battle that were fired with a real gun, for checking and refitting it. */
#pragma once

#include "ballistics/lu-record.h"
#include "battle/lu-battle.h"

#define LU_BOTH_SIDES (1U << LU_SIDE_RED | 1U << LU_SIDE_BLUE)

/* An LuRealShot for each, in order, with the numbers that the battle has now. Simulated shots are
 * left out, and so are those of a side that is not in @sides, a set of 1 << LuSide. So is any
 * fired while the gun, or a man of the other side, was not mirrored: whether such a shot could be
 * predicted must not depend on whom it hit. The result keeps nothing of @battle. */
GArray *lu_battle_list_real_shots (const LuBattle *battle, guint sides);
