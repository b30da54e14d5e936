/* The clock in plain words. */
#pragma once

#include "battle/lu-clock.h"

/* In a sentence or two. */
char *lu_account_of_clock (const LuClock *clock, const LuBook *book, const LuTable *table);

/* What it is timing, or what has just been called: "Red’s move", "1 minute left", "Time!". */
char *lu_account_of_phase (const LuClock *clock, const LuTiming *timing, const LuTable *table);

/* "73 men and 3 guns". */
char *lu_account_of_force (const LuTiming *timing);
