/* When the past is mended, later entries keep their outcomes. These are the ones that no longer
 * fit. They are worked out afresh, and never stored. */
#pragma once

#include "battle/lu-battle.h"

typedef struct
{
  int line; /* its number */
  char *text;
} LuConflict;

/* LuConflict, in the order of the lines. */
GArray *lu_battle_find_conflicts (const LuBattle *self);
