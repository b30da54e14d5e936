/* Values are only carried over here. Whoever uses one decides whether it is sound. */
#include "app/lu-settings.h"

#include "draw/lu-keystone.h"

static void
copy_string (GKeyFile *file,
             const char *group,
             const char *old_key,
             GSettings *settings,
             const char *key)
{
  g_autofree char *value = g_key_file_get_string (file, group, old_key, NULL);

  if (value != NULL)
    g_settings_set_string (settings, key, value);
}

static void
import_start (GSettings *settings, GKeyFile *file)
{
  copy_string (file, "battle", "rules", settings, "rules");
}

static void
import_photographs (GSettings *settings, GKeyFile *file)
{
  copy_string (file, "photographs", "folder", settings, "photograph-folder");
}

static void
import_printer (GSettings *settings, GKeyFile *file)
{
  double short_edge = g_key_file_get_double (file, "printer", "short-edge", NULL);
  double long_edge = g_key_file_get_double (file, "printer", "long-edge", NULL);

  copy_string (file, "printer", "paper", settings, "paper");
  if (short_edge > 0 && long_edge > 0)
    g_settings_set (settings, "printer-correction", "(dd)", short_edge, long_edge);
}

/* Floating, or NULL if @group is not a whole calibration. */
static GVariant *
read_calibration (GKeyFile *file, const char *group)
{
  static const char *const keys[LU_N_HANDLES] = { "first", "second", "third", "fourth" };
  LuKeystone keystone = { 0 };

  for (guint i = 0; i < LU_N_HANDLES; i++)
    {
      gsize count = 0;
      g_autofree double *values = g_key_file_get_double_list (file, group, keys[i], &count, NULL);

      if (values == NULL || count != 4)
        return NULL;
      keystone.pins[i] = (LuPin){ { values[0], values[1] }, { values[2], values[3] } };
    }
  return lu_keystone_to_variant (&keystone);
}

static void
import_players (GSettings *settings, GKeyFile *file)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  GVariantBuilder calibrations;

  copy_string (file, "players", "monitor", settings, "players-monitor");
  g_settings_set_boolean (settings, "projects",
                          g_key_file_get_boolean (file, "players", "projects", NULL));
  g_settings_set_boolean (settings, "projects-places",
                          g_key_file_get_boolean (file, "players", "places", NULL));

  g_variant_builder_init (&calibrations, G_VARIANT_TYPE ("a{s" LU_KEYSTONE_TYPE "}"));
  for (char **group = groups; *group != NULL; group++)
    {
      GVariant *handles =
          g_utf8_validate (*group, -1, NULL) ? read_calibration (file, *group) : NULL;

      if (handles != NULL)
        g_variant_builder_add (&calibrations, "{s@*}", *group, handles);
    }
  g_settings_set_value (settings, "projector-calibrations", g_variant_builder_end (&calibrations));
}

void
lu_settings_import (GSettings *settings, const char *folder)
{
  static const struct
  {
    const char *name;
    void (*import) (GSettings *settings, GKeyFile *file);
  } files[] = {
    { "photographs.ini", import_photographs },
    { "players.ini", import_players },
    { "printer.ini", import_printer },
    { "start.ini", import_start },
  };
  gboolean found = FALSE;

  if (g_settings_get_boolean (settings, "ini-files-imported"))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = g_build_filename (folder, files[i].name, NULL);
      g_autoptr (GKeyFile) file = g_key_file_new ();

      if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
        continue;
      files[i].import (settings, file);
      found = TRUE;
    }
  if (found)
    g_settings_set_boolean (settings, "ini-files-imported", TRUE);
}
