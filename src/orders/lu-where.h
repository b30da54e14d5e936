/* Turning tape readings, or a distance from a piece, into a point. */
#pragma once

#include "orders/lu-order.h"

typedef struct
{
  LuPoint point;
  LuLength error; /* of the tape that found it, or 0 */
  LuVec away;     /* from the piece that it was measured from, or zero */
} LuFix;

gboolean lu_where_resolve (const LuWhere *self, const LuTable *table, LuFix *fix, GError **error);

/* A mark or a tree, else a corner, else a mirrored piece. */
gboolean lu_table_find_mark (const LuTable *table, const char *name, LuVec *at, GError **error);

/* How many places on the field two tape readings fit. With none, it sets @error. */
guint
lu_where_list_places (const LuWhere *self, const LuTable *table, LuVec places[2], GError **error);
