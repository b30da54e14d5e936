/* The known point of one handle: a landmark, or two lengths. It emits "changed" when the umpire
 * has given another. */
#pragma once

#include "model/lu-table.h"

#include <gtk/gtk.h>

#define LU_TYPE_POINT_ROW (lu_point_row_get_type ())

G_DECLARE_FINAL_TYPE (LuPointRow, lu_point_row, LU, POINT_ROW, GtkBox)

/* @handle counts from 0. */
LuPointRow *lu_point_row_new (guint handle);

/* It offers the landmarks of @table. */
void lu_point_row_show (LuPointRow *self, const LuTable *table, LuVec point);
gboolean lu_point_row_read (LuPointRow *self, LuVec *point, GError **error);
