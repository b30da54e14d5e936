/* What falls due in a Kriegsspiel, found by letting a copy of its clock run on. */

#pragma once

#include "battle/lu-umpire.h"

typedef enum
{
  LU_DUE_NOW,
  LU_DUE_IN_MOVE,
  LU_DUE_LATER,
} LuDueWhen;

typedef struct
{
  char *text;
  GPtrArray
      *sighted; /* the names of what one side sights, which the umpire may withhold; or NULL */
  const char *body, *enemy; /* that have met, so there is an attack to rule on; or NULL */
  int time;
  LuDueWhen when;
  int message; /* the number of one that is still on its way, or 0 */
} LuDue;

/* LuDue, by their times: what has happened in this minute, meetings that wait for a ruling, all
 * that is coming in this move, the first thing after it, and every message that is on its way. */
GArray *lu_battle_list_due (const LuBattle *battle);
