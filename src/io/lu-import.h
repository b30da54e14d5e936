/* A spreadsheet of forces and positions, turned into orders for lu_battle_give_all(). */
#pragma once

#include "battle/lu-battle.h"

typedef struct
{
  char *source;      /* the file's name, for messages */
  GPtrArray *orders; /* NULL-terminated, and not empty */
  GArray *lines;     /* int: the line that each came from */
  GPtrArray *unread; /* the headings of the columns that were passed over */
  guint added;       /* new pieces */
  guint changed;     /* rows for those that were there already */
  guint cursor;      /* of the battle beforehand */
} LuImport;

/* Changes nothing. An error names the file and the line. */
LuImport *lu_import_new (const LuBattle *battle, GBytes *bytes, const char *path, GError **error);
void lu_import_free (LuImport *self);

const char *const *lu_import_get_orders (const LuImport *self);

/* @message, after the file and the line of order @index. */
char *lu_import_dup_blame (const LuImport *self, guint index, const char *message);

/* Once the orders have been given: the faults of the one at @index. */
GArray *lu_import_get_faults (const LuImport *self, const LuBattle *battle, guint index);

/* Likewise: what came of them, in a few sentences. */
char *lu_import_dup_summary (const LuImport *self, const LuBattle *battle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuImport, lu_import_free)
