/* Keeps a list's rows in step with a list of interned names. */
#pragma once

#include <gtk/gtk.h>

typedef GtkWidget *(*LuMakeRowFunc) (gpointer owner, const char *name);

/* A row lasts as long as its name does, so that it keeps the keys while it is edited. */
void lu_named_rows_sync (GtkListBox *list, GPtrArray *names, LuMakeRowFunc make, gpointer owner);

/* Of the row that @widget is, or is in. */
const char *lu_named_rows_get_name (GtkWidget *widget);
