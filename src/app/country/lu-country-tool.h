/* Drawing the country, and moving, turning and resizing what is on it. */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_COUNTRY_TOOL (lu_country_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuCountryTool, lu_country_tool, LU, COUNTRY_TOOL, LuTool)

LuTool *lu_country_tool_new (LuCanvas *canvas);
