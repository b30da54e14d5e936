/* A list box of recent battles or campaigns. */
#pragma once

#include "app/files/lu-shelf.h"

#include <adwaita.h>

void lu_recent_list_clear (GtkListBox *list);

/* Replaces its rows with those of @recents, an array of LuRecent. */
void lu_recent_list_fill (GtkListBox *list, GArray *recents, const char *icon_name);

/* A copy, since acting on it may refill the list. */
char *lu_recent_list_dup_path (GtkListBoxRow *row);
