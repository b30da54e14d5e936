/* One body or gun of a force: its strength, and a menu of what can be done with it. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_FORCE_ROW (lu_force_row_get_type ())

G_DECLARE_FINAL_TYPE (LuForceRow, lu_force_row, LU, FORCE_ROW, AdwActionRow)

/* @name is as lu_forces_list_bodies() gives it. */
LuForceRow *lu_force_row_new (LuSession *session, LuSide side, const char *name);

/* Its list calls this when the table has changed and the body is still on the field. */
void lu_force_row_update (LuForceRow *self);
