/* Giving a battle its orders. */
#pragma once

#include "battle/lu-battle.h"

typedef enum
{
  LU_MODE_STRICT, /* a fault refuses the order, unless it is overruled */
  LU_MODE_RECORD, /* the order stands, and its faults are flagged */
} LuMode;

typedef struct
{
  LuOrderType type;
  gboolean refused;
  LuRuling *ruling;     /* NULL for an order that is not judged, such as "undo" */
  const LuEntry *entry; /* that it made, undid or redid; NULL if refused, or for the clock */
} LuOutcome;

/* Returns NULL, and changes nothing, if @line cannot be read or can mean nothing.
 * @time is in seconds since 1970. */
LuOutcome *
lu_battle_give (LuBattle *self, const char *line, LuMode mode, gint64 time, GError **error);
void lu_outcome_free (LuOutcome *self);

/* Gives each of the NULL-terminated @lines, to be undone and redone as one, and returns the last
 * one's outcome. If one is refused or can mean nothing, none is given: that one's outcome or error
 * is returned, and @failed, which may be NULL, gets its index. */
LuOutcome *lu_battle_give_all (LuBattle *self,
                               const char *const *lines,
                               LuMode mode,
                               gint64 time,
                               guint *failed,
                               GError **error);

/* What @line would do to @table, which need not be the battle's present one. */
LuRuling *
lu_battle_preview (const LuBattle *self, const LuTable *table, const char *line, GError **error);

/* Judges an order that makes an entry, with the dice of @seed, and fills in how @entry bears on the
 * log. @ruling stays NULL if there is nothing to judge, as with "strike". */
gboolean lu_battle_hear (const LuBattle *self,
                         const LuOrder *order,
                         guint64 seed,
                         LuEntry *entry,
                         LuRuling **ruling,
                         GError **error);

/* The entry that "undo" would take @back, or else that "redo" would give again. */
const LuEntry *lu_battle_find_step (const LuBattle *self, gboolean back, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuOutcome, lu_outcome_free)
