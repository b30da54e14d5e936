/* The XML battle log, as data/schema/battle.rng describes it. */
#pragma once

#include "battle/lu-battle.h"

#define LU_LOG_FORMAT 1

GBytes *lu_log_write (const LuBattle *battle);

/* A battle's log as it stands now, to be written on any thread while the battle goes on. Making
 * it copies only lists of entries; the entries are the battle's, which must outlive it. */
typedef struct LuLogDraft LuLogDraft;

LuLogDraft *lu_log_draft_new (const LuBattle *battle);
GBytes *lu_log_draft_write (const LuLogDraft *self);
void lu_log_draft_free (LuLogDraft *self);

/* Errors begin with @name and the line. */
LuBattle *lu_log_read (GBytes *bytes, const char *name, GError **error);

/* Likewise, but a log with @damage still gives the entries before it. NULL if there are none. */
LuBattle *lu_log_salvage (GBytes *bytes, const char *name, GError **damage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuLogDraft, lu_log_draft_free)
