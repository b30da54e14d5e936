/* Placing some pieces by two tape readings, or by their distance from another piece. */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_TAPE_TOOL (lu_tape_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuTapeTool, lu_tape_tool, LU, TAPE_TOOL, LuTool)

/* Hands the canvas to a new one, and the keyboard to its first reading. */
void lu_tape_tool_begin (LuCanvas *canvas, GPtrArray *pieces, gboolean correcting);
