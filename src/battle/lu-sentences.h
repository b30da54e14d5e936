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

/* Each is in the file of its name, and gives NULL for another's event, or one that needs no
 * sentence. */
char *lu_run_tell_pieces (const LuRun *run);
char *lu_run_tell_game (const LuRun *run);
char *lu_run_tell_combat (const LuRun *run);
char *lu_run_tell_exercise (const LuRun *run);

const char *lu_run_get_side_name (const LuRun *run);

/* Among all those of its entry. NULL @piece stands for any. */
const LuEvent *lu_run_find_event (const LuRun *run, LuEventType type, const char *piece);

/* Whether no later event of its entry is of its type. */
gboolean lu_run_is_last (const LuRun *run);

gboolean lu_event_befalls_gun (const LuEvent *event, const LuTable *table);
