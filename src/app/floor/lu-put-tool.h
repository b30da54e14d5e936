/* Putting down new men a line at a time, or bringing counted men into the mirror. */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_PUT_TOOL (lu_put_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuPutTool, lu_put_tool, LU, PUT_TOOL, LuTool)

LuTool *lu_put_tool_new (LuCanvas *canvas);

/* @who is an order's WHO of men who are not mirrored. */
LuTool *lu_put_tool_new_for_counted (LuCanvas *canvas, const char *who);
