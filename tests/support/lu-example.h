/* The example of Hook's Farm, in whole or in part. */
#pragma once

#include "battle/lu-battle.h"

/* Fought to its finish. */
LuBattle *lu_example_play (void);

/* Up to the first order of a side's move, or with @whole up to that move's "end". */
LuBattle *lu_example_play_until (int move, LuSide side, gboolean whole);
