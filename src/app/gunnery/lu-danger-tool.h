/* The danger map. It would decide the players' moves for them, so it is shown only while the umpire
 * asks for it: any order puts it away, as does his leaving the window, and it is never printed. */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_DANGER_TOOL (lu_danger_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuDangerTool, lu_danger_tool, LU, DANGER_TOOL, LuTool)

/* Of the one @gun; or, if that is NULL, of all the guns of the side that is not moving. */
LuTool *lu_danger_tool_new (LuCanvas *canvas, const LuPiece *gun);
