/* A log is never judged again when it is opened. This does so, to find what has been edited, or was
 * judged by another release's rules. */
#pragma once

#include "battle/lu-battle.h"

typedef struct
{
  int entry;         /* its number */
  const char *order; /* the battle's own */
  char *logged;      /* what the log says came of it, in sentences */
  char *judged;      /* what comes of it now */
} LuDifference;

/* LuDifference. Each entry in force is judged on the table that the log gives it, so one difference
 * makes no others. */
GArray *lu_battle_review (const LuBattle *self);

/* In three lines. */
char *lu_account_of_difference (const LuDifference *difference);

char *lu_account_of_review (const LuBattle *battle, GArray *differences);
