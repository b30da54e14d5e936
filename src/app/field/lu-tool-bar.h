/* Under the field: the tool's guidance, and a button for each thing that it offers. */
#pragma once

#include "app/field/lu-canvas.h"

#define LU_TYPE_TOOL_BAR (lu_tool_bar_get_type ())

G_DECLARE_FINAL_TYPE (LuToolBar, lu_tool_bar, LU, TOOL_BAR, GtkBox)

void lu_tool_bar_set_canvas (LuToolBar *self, LuCanvas *canvas);

/* Runs the offer that has @key, if there is one. Escape otherwise cancels the tool. */
gboolean lu_tool_bar_press (LuToolBar *self, guint key);
