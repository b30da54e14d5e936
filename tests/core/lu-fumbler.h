/* A player who gives well-formed orders at random, with no regard for the rules. */
#pragma once

#include "battle/lu-battle.h"

/* After one of @patterns, which end with NULL; or else of those for Little Wars. Their words in
 * capitals are filled in, and a word with bars is a choice. */
char *lu_fumbler_dup_order (const LuBattle *battle, GRand *rand, const char *const *patterns);
