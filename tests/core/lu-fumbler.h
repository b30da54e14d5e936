/* A player who gives well-formed orders at random, with no regard for the rules. */
#pragma once

#include "battle/lu-battle.h"

char *lu_fumbler_dup_order (const LuBattle *battle, GRand *rand);
