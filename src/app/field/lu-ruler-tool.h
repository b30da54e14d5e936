/* Measuring between any two points or pieces. */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_RULER_TOOL (lu_ruler_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuRulerTool, lu_ruler_tool, LU, RULER_TOOL, LuTool)

LuTool *lu_ruler_tool_new (LuCanvas *canvas);
