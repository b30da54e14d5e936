#pragma once

#include "app/field/lu-canvas.h"
#include "app/staff/lu-staff-tool.h"

/* What the pointer is choosing. */
typedef enum
{
  LU_STAFF_AIM_NONE,
  LU_STAFF_AIM_DRAG,
  LU_STAFF_AIM_BOX,
  LU_STAFF_AIM_ROUTE,
  LU_STAFF_AIM_FRONT,
  LU_STAFF_AIM_TARGET,
  LU_STAFF_AIM_ATTACK,
} LuStaffAim;

struct _LuStaffTool
{
  LuTool parent_instance;

  GPtrArray *names; /* selected, and all of one side */
  GArray *stages;   /* LuVec: of the route so far */
  LuVec start;      /* of the drag */
  LuStaffAim aim;
};

/* lu-staff-tool.c */

GPtrArray *lu_staff_tool_list_selected (LuStaffTool *self);

/* @body may be NULL. */
void lu_staff_tool_select (LuStaffTool *self, const LuBody *body, gboolean adds);

/* Selects @body alone, and has the crosshair set out from it. */
void lu_staff_tool_go_to (LuStaffTool *self, const LuBody *body);
void lu_staff_tool_set_aim (LuStaffTool *self, LuStaffAim aim);

/* The body under @pointer if it is an enemy of those selected, once the exercise has commenced. */
const LuBody *lu_staff_tool_find_enemy (LuStaffTool *self, const LuPointer *pointer);

/* Takes @order, which may be NULL, and stops aiming. */
void lu_staff_tool_give (LuStaffTool *self, GString *order);

/* An action of the page's. @argument may be floating. */
void lu_staff_tool_activate (LuStaffTool *self, const char *action, GVariant *argument);

/* lu-staff-phrases.c: gestures as orders to those selected. */

/* @verb, their names, and then @rest. */
GString *lu_staff_tool_begin_order (LuStaffTool *self, const char *verb, const char *rest);

/* The stages so far, and then @last unless it is NULL. */
GString *lu_staff_tool_phrase_route (LuStaffTool *self, const LuVec *last);

/* What a click or a drop there would order, or NULL. */
GString *lu_staff_tool_phrase (LuStaffTool *self, const LuPointer *pointer);

/* lu-staff-keys.c */

gboolean lu_staff_tool_press (LuTool *tool, guint key);
char *lu_staff_tool_describe (LuTool *tool, GArray *offers);
