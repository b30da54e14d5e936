/* An entry that shows something of the battle's, and takes a new text on Enter or on being left.
 *
 * "entered" (const char *text): the text is not the one that was shown. */
#pragma once

#include <adwaita.h>

#define LU_TYPE_CELL (lu_cell_get_type ())

G_DECLARE_FINAL_TYPE (LuCell, lu_cell, LU, CELL, GtkEntry)

/* @label is for a screen reader. */
GtkWidget *lu_cell_new (const char *label);

/* Leaves alone what is being typed, unless @text is new. */
void lu_cell_show (LuCell *self, const char *text);
