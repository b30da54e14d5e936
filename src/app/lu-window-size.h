/* The size of the main window, from one run to the next. */
#pragma once

#include <gtk/gtk.h>

/* Gives a new @window the size of the last that was closed, and notes its own when it closes. */
void lu_window_size_keep (GtkWindow *window);
