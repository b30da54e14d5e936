/* Going through the battle order by order. It gives no orders, and so changes nothing. */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_REPLAY_TOOL (lu_replay_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuReplayTool, lu_replay_tool, LU, REPLAY_TOOL, LuTool)

LuTool *lu_replay_tool_new (LuCanvas *canvas);

/* The line that it shows, or NULL if the battle has none. */
const LuLine *lu_replay_tool_get_line (LuReplayTool *self);
