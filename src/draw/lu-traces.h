/* What a book laid on the floor to judge a combat by, as shapes. */
#pragma once

#include "draw/lu-scene.h"
#include "rules/lu-ruling.h"

void lu_overlay_trace (LuScene *scene, const LuTrace *trace, gboolean labelled);

/* @traces are LuTrace. */
void lu_overlay_traces (LuScene *scene, GArray *traces, gboolean labelled);

/* A ruling before its throw, on the @table that it was judged on. The first goes under the pieces:
 * its traces, and who fires and who may fall. The second goes over them: who cannot and why, and
 * who will fall if no die has a say. Neither shows anything of a secret. */
void lu_overlay_combat (LuScene *scene, const LuTable *table, const LuRuling *ruling);
void lu_overlay_parts (LuScene *scene, const LuTable *table, const LuRuling *ruling);

/* Ghosts where the ruling would stand its pieces, each joined to where it is now. */
void lu_overlay_movers (LuScene *scene, const LuTable *table, const LuRuling *ruling);
