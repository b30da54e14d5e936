/* The Ideas, the detachments and the rates of an exercise. Each change is an order. */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_PREPARE_WINDOW (lu_prepare_window_get_type ())
G_DECLARE_FINAL_TYPE (LuPrepareWindow, lu_prepare_window, LU, PREPARE_WINDOW, AdwWindow)

/* @page is "ideas", "detachments" or "rules". */
void lu_prepare_window_present (GtkWindow *parent, LuSession *session, const char *page);
