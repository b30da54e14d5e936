/* The built-in examples; that of Hook's Farm unless another is named. */
#pragma once

#include "battle/lu-battle.h"

/* Fought to its finish. */
LuBattle *lu_example_play (void);

/* Up to the first order of a side's move, or with @whole up to that move's "end". */
LuBattle *lu_example_play_until (int move, LuSide side, gboolean whole);

/* The Kriegsspiel at Harle, as it is prepared, or with @fought as it ends. */
LuBattle *lu_example_play_harle (gboolean fought);
