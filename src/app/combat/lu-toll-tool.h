/* The owner chooses which of his men fall to the order that has just been given. Each choice takes
 * that order's place at once, so leaving loses nothing. */
#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_TOLL_TOOL (lu_toll_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuTollTool, lu_toll_tool, LU, TOLL_TOOL, LuTool)

/* Whether there is such a choice. */
gboolean lu_toll_tool_is_due (LuSession *session);

LuTool *lu_toll_tool_new (LuCanvas *canvas);
