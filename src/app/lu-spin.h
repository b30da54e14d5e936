#pragma once

#include <gtk/gtk.h>

/* Makes a spin button of whole numbers take its value at each key, not when it loses the focus. */
void lu_spin_button_follow_typing (GtkSpinButton *spin);
