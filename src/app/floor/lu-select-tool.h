/* Picking pieces out, and moving them. */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_SELECT_TOOL (lu_select_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuSelectTool, lu_select_tool, LU, SELECT_TOOL, LuTool)

/* With @piece selected, unless it is NULL. */
LuTool *lu_select_tool_new (LuCanvas *canvas, const LuPiece *piece);

/* Its drags correct the mirror, until Escape. */
LuTool *lu_select_tool_new_correcting (LuCanvas *canvas);

/* Hands the canvas to a new select tool, which begins with this click or drag. */
void lu_select_tool_take_click (LuCanvas *canvas, const LuPointer *pointer);
void lu_select_tool_take_drag (LuCanvas *canvas, const LuPointer *start);

/* The menu for what is under @pointer, which becomes the selection if it is not part of it.
 * NULL if there is nothing there and nothing selected. */
GMenuModel *lu_select_tool_dup_menu (LuSelectTool *self, const LuPointer *pointer);

/* Whether it has pieces in hand, or is correcting. */
gboolean lu_select_tool_is_busy (LuSelectTool *self);
