/* An attack's terms as the map gives them, and the ruling that follows. The umpire may change any.
 */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_RULING_WINDOW (lu_ruling_window_get_type ())
G_DECLARE_FINAL_TYPE (LuRulingWindow, lu_ruling_window, LU, RULING_WINDOW, AdwWindow)

/* Whoever else is near enough is offered too. */
void lu_ruling_window_present (GtkWindow *parent,
                               LuSession *session,
                               const char *const *attackers,
                               const char *defender);
