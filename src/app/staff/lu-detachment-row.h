/* A leader or a body in the list of a detachment, where it can be corrected or removed.
 *
 * "ordered" (const char *verb, const char *name, const char *rest): as lu_kit_list_give() takes
 * them. */

#pragma once

#include "model/lu-exercise.h"

#include <gtk/gtk.h>

#define LU_TYPE_DETACHMENT_ROW (lu_detachment_row_get_type ())
G_DECLARE_FINAL_TYPE (LuDetachmentRow, lu_detachment_row, LU, DETACHMENT_ROW, GtkBox)

/* @depth is the number of leaders over it. */
void lu_detachment_row_show_leader (LuDetachmentRow *self, const LuLeader *leader, int depth);
void lu_detachment_row_show_body (LuDetachmentRow *self, const LuBody *body, int depth);
