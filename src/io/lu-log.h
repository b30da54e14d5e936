/* The XML battle log, as data/schema/battle.rng describes it. */
#pragma once

#include "battle/lu-battle.h"

#define LU_LOG_FORMAT 1

GBytes *lu_log_write (const LuBattle *battle);

/* Errors begin with @name and the line. */
LuBattle *lu_log_read (GBytes *bytes, const char *name, GError **error);
