/* Picking out bodies on a map, and giving them routes, targets and fronts. */

#pragma once

#include "app/field/lu-tool.h"

#define LU_TYPE_STAFF_TOOL (lu_staff_tool_get_type ())
G_DECLARE_FINAL_TYPE (LuStaffTool, lu_staff_tool, LU, STAFF_TOOL, LuTool)

LuTool *lu_staff_tool_new (LuCanvas *canvas);

/* Of those selected, or NULL. */
const LuBody *lu_staff_tool_get_first (LuStaffTool *self);

/* The menu for what is under @pointer, which becomes the selection if it is not part of it. NULL if
 * there is nothing there and nothing selected. */
GMenuModel *lu_staff_tool_dup_menu (LuStaffTool *self, const LuPointer *pointer);

/* The bodies that a click could now be meant for. */
GMenuModel *lu_staff_tool_dup_list (LuStaffTool *self);

/* As good as a click on the body of that name, whatever lies over it. */
void lu_staff_tool_choose (LuStaffTool *self, const char *name);
