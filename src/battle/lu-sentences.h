/* What the files that put events into sentences share. */
#pragma once

#include "battle/lu-account.h"

/* A run of like events, which one sentence tells. */
typedef struct
{
  const LuBook *book;
  const LuTable *table;
  GArray *events; /* all those of the entry */
  const LuEvent *first;
  int count;
  const char *who;
  LuLength longest;
} LuRun;

/* lu-sentences-combat.c: the events of a book with phases and dice. NULL if it has no sentence. */
char *lu_run_tell_combat (const LuRun *run);

/* lu-sentences-exercise.c: likewise, those of a Kriegsspiel. */
char *lu_run_tell_exercise (const LuRun *run);

/* Whether no later event of its entry is of its type. */
gboolean lu_run_is_last (const LuRun *run);
