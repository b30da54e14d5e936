/* The computer's turn: its steps are shown on the field one at a time, and taken. */
#pragma once

#include "app/field/lu-tool.h"
#include "app/solo/lu-adjutant.h"

#define LU_TYPE_GENERAL_TOOL (lu_general_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuGeneralTool, lu_general_tool, LU, GENERAL_TOOL, LuTool)

LuTool *lu_general_tool_new (LuCanvas *canvas, LuAdjutant *adjutant);
