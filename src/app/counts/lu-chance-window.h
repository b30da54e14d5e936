/* The solo player's aids in play: draws a chance card, or lets a die choose a course (BR-28). */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_CHANCE_WINDOW (lu_chance_window_get_type ())

G_DECLARE_FINAL_TYPE (LuChanceWindow, lu_chance_window, LU, CHANCE_WINDOW, AdwWindow)

void lu_chance_window_present (GtkWindow *parent, LuSession *session);
