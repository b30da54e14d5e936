/* The window in which a photograph is tied to the floor by hand. When the umpire accepts the pins
 * it emits "done", and then closes. */
#pragma once

#include "base/lu-mapping.h"
#include "model/lu-table.h"

#include <adwaita.h>

#define LU_TYPE_PIN_WINDOW (lu_pin_window_get_type ())

G_DECLARE_FINAL_TYPE (LuPinWindow, lu_pin_window, LU, PIN_WINDOW, AdwWindow)

/* It copies @table. @reason, which may be NULL, is shown until the first pin is put. The caller
 * presents the window. */
LuPinWindow *
lu_pin_window_new (GtkWindow *parent, GdkPixbuf *picture, const LuTable *table, const char *reason);

/* LuPin: in per cent of the picture's width and height from its top left, and in inches. */
GArray *lu_pin_window_dup_pins (LuPinWindow *self);
