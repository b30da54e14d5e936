/* Which part of the manual fits what a window is showing. */
#pragma once

#include <gtk/gtk.h>

/* The id of a passage. */
const char *lu_whereabouts_get_passage (GtkWindow *window);
