/* A Kriegsspiel on the command line: whose view is wanted, and telling it. */

#pragma once

#include "battle/lu-due.h"

/* From --side and --leader, either of which may be NULL. On an open floor, it is the umpire's. */
gboolean lu_cli_read_viewpoint (const LuBattle *battle,
                                const char *side,
                                const char *leader,
                                LuViewpoint *viewpoint,
                                GError **error);

/* @table is the truth or a view. @due, of LuDue, may be NULL. */
void lu_cli_show_exercise (const LuBook *book, const LuTable *table, GArray *due);
