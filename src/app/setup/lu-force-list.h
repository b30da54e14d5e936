/* One side's bodies and guns, what they cost, and the buttons that add more. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_FORCE_LIST (lu_force_list_get_type ())

G_DECLARE_FINAL_TYPE (LuForceList, lu_force_list, LU, FORCE_LIST, GtkBox)

void lu_force_list_set_session (LuForceList *self, LuSession *session, LuSide side);
