/* Keeps GTK from losing a quick click while the program is busy.
 *
 * After a layout GTK makes up a motion from the pointer's present state. If the button has come up
 * by then, and its release is still to be read, that motion cancels the click or the drag. */
#pragma once

#include <gtk/gtk.h>

/* Call it once. From then on no widget sees a made-up motion between a press and its release. */
void lu_clicks_set_up (void);
