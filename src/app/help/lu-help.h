/* Opening the manual: in Yelp if that would show the same page, and otherwise in our own reader. */
#pragma once

#include <gtk/gtk.h>

/* Gives every window F1, and adds "app.help". Its target is "page" or "page#section"; or "", for
 * whatever fits the active window. */
void lu_help_set_up (GtkApplication *application);
