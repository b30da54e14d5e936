/* The types of special troops, as a table to be filled in (BR-27). */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_TROOP_LIST (lu_troop_list_get_type ())

G_DECLARE_FINAL_TYPE (LuTroopList, lu_troop_list, LU, TROOP_LIST, GtkBox)

void lu_troop_list_set_session (LuTroopList *self, LuSession *session);
