/* A window for the other room. It shows one viewpoint, and has no way to any other. */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_ROOM_WINDOW (lu_room_window_get_type ())
G_DECLARE_FINAL_TYPE (LuRoomWindow, lu_room_window, LU, ROOM_WINDOW, AdwWindow)

LuRoomWindow *lu_room_window_new (LuSession *session, LuViewpoint viewpoint);
gboolean lu_room_window_is_for (LuRoomWindow *self, LuViewpoint viewpoint);
