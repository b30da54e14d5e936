/* A photograph, fitted and centred, on which pins are put, dragged and nudged. */
#pragma once

#include "app/pins/lu-pinning.h"

#include <gtk/gtk.h>

#define LU_TYPE_PIN_PHOTO (lu_pin_photo_get_type ())

G_DECLARE_FINAL_TYPE (LuPinPhoto, lu_pin_photo, LU, PIN_PHOTO, GtkWidget)

/* Once, before it is shown. */
void lu_pin_photo_set_up (LuPinPhoto *self, LuPinning *pinning, GdkPixbuf *picture);
