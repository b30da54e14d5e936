/* A battle is a journal that only grows. Its entries up to a cursor, with the later ones mending
 * the earlier, make the lines of the battle as it happened; their events make the table. So
 * loading, undoing and amending are all one replay. */
#pragma once

#include "battle/lu-clock.h"
#include "battle/lu-entry.h"
#include "rules/lu-book.h"

/* Of a whole journal. A fault counts as an event. */
#define LU_MAX_ENTRIES 200000
#define LU_MAX_EVENTS 1000000

typedef enum
{
  LU_VERDICT_OPEN,
  LU_VERDICT_UPHELD,
  LU_VERDICT_DISMISSED,
} LuVerdict;

typedef struct
{
  int number;           /* of the entry that first made the line; it outlasts amendments */
  const LuEntry *entry; /* as last amended */
  gboolean struck;
  int mended_by;     /* the number of the last entry that changed the past here, or 0 */
  LuVerdict verdict; /* on its faults */
  int move;          /* when it happened */
  LuSide to_move;
} LuLine;

/* Anyone may read it. */
typedef struct
{
  const LuBook *book;
  guint64 seed;
  LuNumbers *numbers; /* all of them, as they were when the battle was made */

  GPtrArray *journal; /* every LuEntry, in the order given */
  GPtrArray *live;    /* those not discarded */
  guint cursor;       /* how many of those are in force; the rest can be redone */
  guint base;         /* how many came with the scenario, where undo stops */
  guint n_events;     /* in the journal */

  GArray *lines; /* LuLine */
  LuTable *table;

  LuClock clock; /* as it stood at the last order */
} LuBattle;

/* With the standard numbers. */
LuBattle *lu_battle_new (const LuBook *book, guint64 seed);

/* Of the entries in force, with nothing to redo. */
LuBattle *lu_battle_copy (const LuBattle *self);

/* Likewise of the first @cursor of them. */
LuBattle *lu_battle_copy_until (const LuBattle *self, guint cursor);
void lu_battle_free (LuBattle *self);

/* Whether the journal could take @entry within its limits. */
gboolean lu_battle_check_room (const LuBattle *self, const LuEntry *entry, GError **error);

/* Takes @entry as the next in the journal without judging it. Fails, and changes nothing, if it
 * acts on no earlier line or there is no room. Call lu_battle_seek() after the last. */
gboolean lu_battle_restore (LuBattle *self, LuEntry *entry, GError **error);

/* Replays the first @cursor live entries. */
void lu_battle_seek (LuBattle *self, guint cursor);

/* Takes @entry, which has been judged, discarding any that could have been redone. */
void lu_battle_add (LuBattle *self, LuEntry *entry);

static inline gboolean
lu_battle_can_undo (const LuBattle *self)
{
  return self->cursor > self->base;
}

static inline gboolean
lu_battle_can_redo (const LuBattle *self)
{
  return self->cursor < self->live->len;
}

/* The line that entry @number made or amended, or NULL. */
const LuLine *lu_battle_find_line (const LuBattle *self, int number);

/* The table before the first line. */
LuTable *lu_battle_dup_start (const LuBattle *self);

/* The table just before @line, or after the last if it is NULL. */
LuTable *lu_battle_dup_table_before (const LuBattle *self, const LuLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuBattle, lu_battle_free)
