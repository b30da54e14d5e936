/* The clock, large enough to read across a room. */
#pragma once

#include "app/clock/lu-timekeeper.h"

#include <adwaita.h>

#define LU_TYPE_CLOCK_WINDOW (lu_clock_window_get_type ())

G_DECLARE_FINAL_TYPE (LuClockWindow, lu_clock_window, LU, CLOCK_WINDOW, AdwWindow)

/* Closing it only hides it. Destroy it before @keeper goes. */
GtkWindow *lu_clock_window_new (LuTimekeeper *keeper);
