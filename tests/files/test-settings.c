/* The settings that version 0.1 kept in .ini files are not lost. */
#include "app/lu-settings.h"
#include "draw/lu-keystone.h"
#include "lu-files.h"
#include "lu-scratch.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static GSettings *
make_settings (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_with_backend (LU_APP_ID, backend);
}

static void
lay_sample (LuScratch *folder, const char *name)
{
  g_autofree char *path = g_strconcat ("tests/files/format-1-", name, NULL);
  g_autofree char *text = lu_files_read (path);

  lu_scratch_write (folder, name, text);
}

static void
assert_setting (GSettings *settings, const char *key, const char *expected)
{
  g_autoptr (GVariant) value = g_settings_get_value (settings, key);
  g_autoptr (GVariant) wanted =
      g_variant_parse (g_variant_get_type (value), expected, NULL, NULL, NULL);

  g_assert_cmpvariant (value, wanted);
}

static void
test_samples (void)
{
  g_autoptr (LuScratch) folder = lu_scratch_new ();
  g_autoptr (GSettings) settings = make_settings ();
  g_autoptr (GVariant) calibrations = NULL;
  g_autoptr (GVariant) handles = NULL;
  LuKeystone keystone = { 0 };

  lay_sample (folder, "players.ini");
  lay_sample (folder, "printer.ini");
  lu_scratch_write (folder, "start.ini", "[battle]\nrules=basic\n");
  lu_scratch_write (folder, "photographs.ini", "[photographs]\nfolder=file:///media/camera\n");
  lu_settings_import (settings, folder->path);

  assert_setting (settings, "rules", "'basic'");
  assert_setting (settings, "photograph-folder", "'file:///media/camera'");
  assert_setting (settings, "paper", "'letter'");
  assert_setting (settings, "printer-correction", "(1.02, 0.99)");
  assert_setting (settings, "players-monitor", "'monitor Lantern HDMI-1'");
  assert_setting (settings, "projects", "true");
  assert_setting (settings, "projects-places", "false");
  assert_setting (settings, "projector-calibrations",
                  "{'monitor Lantern HDMI-1': [((.125, .875), (0, 0)), ((.875, .875), (48, 0)),"
                  " ((.75, .25), (48, 36)), ((.25, .25), (0, 36))]}");

  calibrations = g_settings_get_value (settings, "projector-calibrations");
  handles = g_variant_lookup_value (calibrations, "monitor Lantern HDMI-1", NULL);
  g_assert_true (lu_keystone_from_variant (&keystone, handles));
  g_assert_cmpmem (&keystone.pins[2], sizeof (LuPin), (&(LuPin){ { 0.75, 0.25 }, { 48, 36 } }),
                   sizeof (LuPin));
}

static void
test_only_once (void)
{
  g_autoptr (LuScratch) folder = lu_scratch_new ();
  g_autoptr (GSettings) settings = make_settings ();

  lu_settings_import (settings, folder->path);
  lay_sample (folder, "printer.ini");
  lu_settings_import (settings, folder->path);
  assert_setting (settings, "paper", "'letter'");

  g_settings_set_string (settings, "paper", "a3");
  lu_settings_import (settings, folder->path);
  assert_setting (settings, "paper", "'a3'");
}

static void
test_damage (void)
{
  g_autoptr (LuScratch) folder = lu_scratch_new ();
  g_autoptr (GSettings) settings = make_settings ();

  lu_scratch_write (folder, "start.ini", "rules");
  lu_scratch_write (folder, "printer.ini", "[printer]\npaper=\xff\nshort-edge=1,02\nlong-edge=1\n");
  lu_scratch_write (folder, "players.ini",
                    "[players]\nprojects=perhaps\n"
                    "[short]\nfirst=1;2;3\nsecond=1;2;3;4\nthird=1;2;3;4\nfourth=1;2;3;4\n"
                    "[\xff]\nfirst=1;2;3;4\nsecond=1;2;3;4\nthird=1;2;3;4\nfourth=1;2;3;4\n");
  lu_settings_import (settings, folder->path);
  assert_setting (settings, "rules", "'little-wars'");
  assert_setting (settings, "paper", "''");
  assert_setting (settings, "printer-correction", "(1, 1)");
  assert_setting (settings, "projects", "false");
  assert_setting (settings, "projector-calibrations", "{}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/format-1/settings", test_samples);
  g_test_add_func ("/settings/imported-once", test_only_once);
  g_test_add_func ("/settings/damaged-files", test_damage);
  return g_test_run ();
}
