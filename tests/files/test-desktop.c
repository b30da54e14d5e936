/* What the desktop is told of the program, as the desktop's own tools read it. */
#include "lu-files.h"
#include "lu-scratch.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define BATTLE "application/x-little-umpire-battle+xml"
#define CAMPAIGN "application/x-little-umpire-campaign+xml"
#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"

#define SYSTEM_DATA "/usr/share"

static const char *
get_built (const char *suffix)
{
  g_autofree char *name = g_strconcat (LU_APP_ID, suffix, NULL);

  return g_test_get_filename (G_TEST_BUILT, "..", "data", "desktop", name, NULL);
}

/* What a command that must succeed prints. */
static char *
run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status = 0;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status,
                &error);
  g_assert_no_error (error);
  if (status != 0)
    g_error ("%s failed:\n%s", argv[0], output);
  return output;
}

#define RUN(...) run ((const char *const[]){ __VA_ARGS__, NULL })

static char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* Its hints and warnings do not fail it. */
static void
test_desktop_file (void)
{
  g_autofree char *remarks = RUN ("desktop-file-validate", get_built (".desktop"));

  g_assert_cmpstr (remarks, ==, "");
}

static void
test_metainfo (void)
{
  g_autofree char *text = read_file (get_built (".metainfo.xml"));

  g_free (RUN ("appstreamcli", "validate", "--no-net", get_built (".metainfo.xml")));
  g_assert_nonnull (strstr (text, "<release version=\"" PACKAGE_VERSION "\""));
}

static void
test_package_version (void)
{
  g_autofree char *path = lu_files_dup_path ("data/debian/changelog");
  g_autofree char *text = read_file (path);

  g_assert_true (g_str_has_prefix (text, "little-umpire (" PACKAGE_VERSION ") "));
}

static void
test_icons (void)
{
  static const struct
  {
    const char *path;
    int size;
  } icons[] = { { "data/desktop/" LU_APP_ID ".svg", 128 },
                { "data/desktop/" LU_APP_ID "-symbolic.svg", 16 } };

  for (guint i = 0; i < G_N_ELEMENTS (icons); i++)
    {
      g_autofree char *path = lu_files_dup_path (icons[i].path);
      g_autoptr (GError) error = NULL;
      g_autoptr (GdkPixbuf) icon = gdk_pixbuf_new_from_file (path, &error);

      g_assert_no_error (error);
      g_assert_cmpint (gdk_pixbuf_get_width (icon), ==, icons[i].size);
      g_assert_cmpint (gdk_pixbuf_get_height (icon), ==, icons[i].size);
    }
}

static void
install (LuScratch *share, const char *folder, const char *path)
{
  g_autofree char *target = lu_scratch_dup_path (share, folder);

  g_free (RUN ("install", "-D", "-t", target, path));
}

static void
assert_type (const char *path, const char *type)
{
  g_autofree char *info = RUN ("gio", "info", "-a", "standard::content-type", path);
  g_autofree char *wanted = g_strdup_printf ("standard::content-type: %s\n", type);

  if (strstr (info, wanted) == NULL)
    g_error ("%s is not %s:\n%s", path, type, info);
}

static void
assert_types_of_samples (void)
{
  g_autofree char *folder = lu_files_dup_path ("tests/files");
  g_autoptr (GDir) samples = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (samples)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      const char *type = g_str_has_suffix (name, ".xml")        ? BATTLE
                         : g_str_has_suffix (name, ".campaign") ? CAMPAIGN
                                                                : NULL;

      if (type == NULL)
        continue;
      assert_type (path, type);
      count++;
    }
  g_assert_cmpuint (count, >=, 8);
}

static void
assert_types_of_other_xml (LuScratch *folder)
{
  static const char *const files[][2] = {
    { DECLARATION "\r\n<battle format=\"1\"/>", BATTLE },
    { DECLARATION "\n<campaign format=\"1\"/>", CAMPAIGN },
    { DECLARATION "\n<recipe/>", "application/xml" },
    { DECLARATION "\n<battle of=\"Hastings\"/>", "application/xml" },
    { DECLARATION "\n<war><battle format=\"1\"/></war>", "application/xml" },
    { "<recipe/>", "application/xml" },
  };
  g_autofree char *path = lu_scratch_dup_path (folder, "file.xml");

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      lu_scratch_write (folder, "file.xml", files[i][0]);
      assert_type (path, files[i][1]);
    }
}

/* A package puts our types in the system's database, and any other prefix has one of its own. */
static void
test_types (gconstpointer packaged)
{
  g_autoptr (LuScratch) share = lu_scratch_new ();
  g_autofree char *database = lu_scratch_dup_path (share, "mime");

  g_setenv ("XDG_DATA_HOME", share->path, TRUE);
  g_setenv ("XDG_DATA_DIRS", packaged != NULL ? share->path : SYSTEM_DATA, TRUE);
  install (share, "mime/packages", get_built (".mime.xml"));
  if (packaged != NULL)
    install (share, "mime/packages", SYSTEM_DATA "/mime/packages/freedesktop.org.xml");
  g_free (RUN ("update-mime-database", database));
  assert_types_of_samples ();
  assert_types_of_other_xml (share);
  g_setenv ("XDG_DATA_DIRS", SYSTEM_DATA, TRUE);
}

static void
test_opener (void)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *types = NULL;

  g_assert_true (g_key_file_load_from_file (file, get_built (".desktop"), G_KEY_FILE_NONE, NULL));
  types =
      g_key_file_get_value (file, G_KEY_FILE_DESKTOP_GROUP, G_KEY_FILE_DESKTOP_KEY_MIME_TYPE, NULL);
  g_assert_cmpstr (types, ==, BATTLE ";" CAMPAIGN ";");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_setenv ("PKGSYSTEM_ENABLE_FSYNC", "0", TRUE);
  g_test_add_data_func ("/desktop/types/own-prefix", NULL, test_types);
  g_test_add_data_func ("/desktop/types/packaged", "packaged", test_types);
  g_test_add_func ("/desktop/opener", test_opener);
  g_test_add_func ("/desktop/desktop-file", test_desktop_file);
  g_test_add_func ("/desktop/metainfo", test_metainfo);
  g_test_add_func ("/desktop/package-version", test_package_version);
  g_test_add_func ("/desktop/icons", test_icons);
  return g_test_run ();
}
