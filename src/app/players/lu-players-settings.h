/* What is kept of the players' screen between runs. A file that is missing or damaged is empty. */
#pragma once

#include <gtk/gtk.h>

#define LU_PLAYERS_GROUP "players"

GKeyFile *lu_players_settings_load (void);
void lu_players_settings_save (GKeyFile *file);

/* It is the same whenever that monitor is plugged in there, and will do for a group's name. */
char *lu_monitor_dup_key (GdkMonitor *monitor);
