/* A Kriegsspiel gone over afterwards, move by move. */

#pragma once

#include "battle/lu-battle.h"

/* A move takes in all that was done at the minute on which it ends. The first stage is the
 * commencement, and the last may be only part of a move. */
typedef struct
{
  LuTable *table; /* the truth at its end */
  int move;
  int after; /* the end of the stage before, or -1 */
} LuStage;

/* LuStage; there is at least one. */
GArray *lu_battle_list_stages (const LuBattle *battle);

/* "Move 3, 8:10 to 8:15". */
char *lu_stage_dup_title (const LuStage *self);

typedef struct
{
  char *text;
  int time;
  LuSide side;
  gboolean is_ruling;
} LuNews;

/* The LuNews of a table or a view that is later than the minute @after, in order. */
GArray *lu_table_list_news (const LuTable *table, const LuBook *book, int after);
