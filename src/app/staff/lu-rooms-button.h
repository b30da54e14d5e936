/* The menu of the sides' rooms, and the windows that are open for them, which close with it. */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_ROOMS_BUTTON (lu_rooms_button_get_type ())
G_DECLARE_FINAL_TYPE (LuRoomsButton, lu_rooms_button, LU, ROOMS_BUTTON, AdwBin)

/* Its items give the name of a side or a leader to "staff.room" and "staff.slip". */
void lu_rooms_button_set_session (LuRoomsButton *self, LuSession *session);

/* Brings up the window of that room, opening it if need be. */
void lu_rooms_button_present (LuRoomsButton *self, LuViewpoint viewpoint);
