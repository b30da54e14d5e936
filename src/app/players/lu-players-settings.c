#include "app/players/lu-players-settings.h"

static char *
dup_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "little-umpire", "players.ini", NULL);
}

GKeyFile *
lu_players_settings_load (void)
{
  g_autofree char *path = dup_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();

  return g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) ? g_steal_pointer (&file)
                                                                       : g_key_file_new ();
}

void
lu_players_settings_save (GKeyFile *file)
{
  g_autofree char *path = dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (file, path, &error))
    g_message ("The players’ screen could not be remembered: %s", error->message);
}

char *
lu_monitor_dup_key (GdkMonitor *monitor)
{
  const char *model = gdk_monitor_get_model (monitor);
  const char *connector = gdk_monitor_get_connector (monitor);
  g_autofree char *name = g_strjoin (" ", "monitor", model != NULL ? model : "",
                                     connector != NULL ? connector : "", NULL);

  return g_uri_escape_string (g_strstrip (name), " ", FALSE);
}
