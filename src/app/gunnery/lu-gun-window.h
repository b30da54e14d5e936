/* Choosing the battle's gun and floor, and seeing how the real gun has shot. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_GUN_WINDOW (lu_gun_window_get_type ())

G_DECLARE_FINAL_TYPE (LuGunWindow, lu_gun_window, LU, GUN_WINDOW, AdwWindow)

void lu_gun_window_present (GtkWindow *parent, LuSession *session);
