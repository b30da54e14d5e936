/* Large battles, made of the log of one that has been fought to its finish. */
#pragma once

#include "battle/lu-battle.h"

/* Its moves so many @times over, with everyone stood up again in between. */
LuBattle *lu_giant_new_longer (const LuBattle *example, int times);

/* Its country, men and orders so many @times side by side. The names of the first are kept. */
LuBattle *lu_giant_new_wider (const LuBattle *example, int times);
