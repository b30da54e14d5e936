/* Looking over the end of a move, and changing who dies and who is taken (LW-22). */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_SETTLE_TOOL (lu_settle_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuSettleTool, lu_settle_tool, LU, SETTLE_TOOL, LuTool)

LuTool *lu_settle_tool_new (LuCanvas *canvas);
