/* Laying a gun, and recording or simulating its shot. */
#pragma once

#include "app/field/lu-tool.h"
#include "app/gunnery/lu-sighting.h"

#define LU_TYPE_GUN_TOOL (lu_gun_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuGunTool, lu_gun_tool, LU, GUN_TOOL, LuTool)

LuTool *lu_gun_tool_new (LuCanvas *canvas, const LuPiece *gun);
LuSighting *lu_gun_tool_get_sighting (LuGunTool *self);
