#pragma once

#include "battle/lu-umpire.h"

/* Each order is played as it is written, which shows what is still to say and what needs "allow".
 */
typedef struct
{
  const LuTable *table; /* that is being written */
  LuBattle *copy;
  GString *text;
  GError *error; /* the first, after which nothing more is written */
} LuScribe;

void lu_scribe_write (LuScribe *self, const char *order);

/* Leaves a blank line, if there is none. */
void lu_scribe_break (LuScribe *self);

/* These add to an order, with nothing rounded. */
void lu_scribe_add_length (const LuScribe *self, GString *order, LuLength length);
void lu_scribe_add_point (const LuScribe *self, GString *order, LuPoint point);

/* lu-scenario-forces.c */
void lu_scribe_write_force (LuScribe *self, LuSide side);

/* lu-scenario-exercise.c */
void lu_scribe_write_exercise (LuScribe *self);
