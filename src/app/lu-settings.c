#include "app/lu-settings.h"

static GSettingsSchema *
look_in (const char *folder)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, LU_APP_ID, FALSE) : NULL;
}

/* The program's own comes before the system's, which may be another version's or none. It lies
 * beside a program that is not installed, and under the prefix of one that is. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *beside = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *moved = g_build_filename (beside, "..", "share", "glib-2.0", "schemas", NULL);
  const char *const folders[] = { beside, moved, LU_SCHEMA_DIR };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = NULL;

  for (guint i = 0; schema == NULL && i < G_N_ELEMENTS (folders); i++)
    schema = look_in (folders[i]);
  if (schema == NULL && system != NULL)
    schema = g_settings_schema_source_lookup (system, LU_APP_ID, TRUE);
  return schema;
}

static GSettings *
open_settings (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();
  g_autofree char *old_folder = g_build_filename (g_get_user_config_dir (), "little-umpire", NULL);
  GSettings *settings;

  if (schema == NULL)
    {
      g_printerr (_ ("Little Umpire is not fully installed. Run “glib-compile-schemas %s”.\n"),
                  LU_SCHEMA_DIR);
      exit (EXIT_FAILURE);
    }
  settings = g_settings_new_full (schema, NULL, NULL);
  lu_settings_import (settings, old_folder);
  return settings;
}

GSettings *
lu_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings ();
  return settings;
}
