#include "app/lu-settings.h"

static char *
dup_path (const char *subject)
{
  g_autofree char *name = g_strconcat (subject, ".ini", NULL);

  return g_build_filename (g_get_user_config_dir (), "little-umpire", name, NULL);
}

GKeyFile *
lu_settings_load (const char *subject)
{
  g_autofree char *path = dup_path (subject);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  return g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) ? g_steal_pointer (&file)
                                                                       : g_key_file_new ();
}

void
lu_settings_save (GKeyFile *file, const char *subject)
{
  g_autofree char *path = dup_path (subject);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (!g_key_file_save_to_file (file, path, &error))
    g_message ("The settings could not be saved: %s", error->message);
}
