/* What one room of a Kriegsspiel knows (KS-4). It is a table of its own, made from its own troops
 * and its logged sightings, so nothing that is drawn or told from it can give away any more. */

#pragma once

#include "rules/lu-book.h"

/* The enemy are in it only as contacts, lettered in the order in which they became known. Where
 * knowledge is kept leader by leader, a side's view is its commander's. The umpire's is a copy. */
LuTable *lu_table_dup_view (const LuTable *self, const LuBook *book, LuViewpoint viewpoint);

/* The LuViewpoint that differ: the two sides, each followed by its leaders if they know apart. */
GArray *lu_table_list_viewpoints (const LuTable *self, const LuBook *book);

/* By the word for a side, or the name of a leader. */
gboolean
lu_viewpoint_find (LuViewpoint *self, const LuTable *table, const char *name, GError **error);

/* The leader's name, the side's, or "Umpire". */
const char *lu_viewpoint_get_name (LuViewpoint self, const LuTable *table);

/* For a list: with the leader's name where leaders know apart, as in "Brigadier (Red)". */
char *lu_viewpoint_dup_label (LuViewpoint self, const LuTable *table, const LuBook *book);
