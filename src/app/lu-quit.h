/* The ways in which the program ends, none of which loses an order. */
#pragma once

#include <gtk/gtk.h>

/* Gives @application the action "quit", with its key in every window, and heeds the signals that
 * end a process. */
void lu_quit_set_up (GtkApplication *application);
