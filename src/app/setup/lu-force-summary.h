/* What the list of forces says of a body. Its @pieces are of one side, and there is at least one.
 */
#pragma once

#include "battle/lu-umpire.h"

typedef struct
{
  int arms[LU_N_KINDS];
  int counted, prisoners, boxed, dismounted;
  const char *player; /* of the first */
  gboolean shared;    /* the others have different ones */
} LuForceTally;

LuForceTally lu_force_tally (GPtrArray *pieces);

/* "Infantry · 12 points · not mirrored" */
char *lu_force_describe (const LuBattle *battle, LuSide side, GPtrArray *pieces);
