/* Numbered notes, by which a test can tell that a log has lost no order and muddled none. */
#pragma once

#include "lu-scratch.h"

/* "note @writer @number". */
char *lu_tally_dup_order (char writer, guint number);

/* How many of that writer's the log at @path has. It must open, and they must run from 1. */
guint lu_tally_count (const char *path, char writer);

/* Removes the copies of battle.xml that kills have left half written, and counts them. */
guint lu_tally_sweep_drafts (const LuScratch *scratch);
