/* What GTK 4.8 leaves undone for a screen reader and the keyboard. */
#pragma once

#include <gtk/gtk.h>

/* Call it once. From then on the button in a drop-down, which has the focus, bears its name; and a
 * menu that closes gives the focus to its button. */
void lu_access_set_up (void);
