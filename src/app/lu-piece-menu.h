/* What can be said of some pieces. Each item carries its whole order to "battle.give". */
#pragma once

#include "model/lu-table.h"

#include <gio/gio.h>

GMenuModel *lu_piece_menu_new (const LuTable *table, GPtrArray *pieces);

/* "@verb WHO@clauses". */
char *lu_piece_menu_phrase (const LuTable *table,
                            GPtrArray *pieces,
                            const char *verb,
                            const char *clauses);
