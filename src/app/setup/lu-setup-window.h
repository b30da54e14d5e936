/* The forces, the game and the house rules. Each change is an order, given at once. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_SETUP_WINDOW (lu_setup_window_get_type ())

G_DECLARE_FINAL_TYPE (LuSetupWindow, lu_setup_window, LU, SETUP_WINDOW, AdwWindow)

/* @page is "forces", "game" or "rules". @asker is in the battle's page, and has its actions. */
void lu_setup_window_present (GtkWidget *asker, LuSession *session, const char *page);
