/* Scales a scanned map by two points, and lays it under the field. */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_SCAN_WINDOW (lu_scan_window_get_type ())
G_DECLARE_FINAL_TYPE (LuScanWindow, lu_scan_window, LU, SCAN_WINDOW, AdwWindow)

/* If the picture cannot be read, it only says why. */
void lu_scan_window_present (GtkWindow *parent, LuSession *session, const char *path);
