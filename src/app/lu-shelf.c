#include "app/lu-shelf.h"

#define MAX_RECENT 12
#define MAX_NAME_CHARACTERS 50

static char *
dup_list_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "little-umpire", "recent.xbel", NULL);
}

/* The list is a convenience: one that is missing or damaged is an empty one. */
static GBookmarkFile *
load_list (void)
{
  g_autofree char *path = dup_list_path ();
  GBookmarkFile *list = g_bookmark_file_new ();

  g_bookmark_file_load_from_file (list, path, NULL);
  return list;
}

static void
clear_recent (gpointer data)
{
  LuRecent *recent = data;

  g_free (recent->path);
  g_free (recent->title);
  g_free (recent->standing);
  g_date_time_unref (recent->opened);
}

static int
compare_recent (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (((const LuRecent *) b)->opened, ((const LuRecent *) a)->opened);
}

GArray *
lu_shelf_list_recent (void)
{
  g_autoptr (GBookmarkFile) list = load_list ();
  g_auto (GStrv) uris = g_bookmark_file_get_uris (list, NULL);
  GArray *found = lu_array_new_clearing (sizeof (LuRecent), clear_recent);

  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autofree char *path = g_filename_from_uri (*uri, NULL, NULL);
      GDateTime *opened = g_bookmark_file_get_modified_date_time (list, *uri, NULL);
      LuRecent recent;

      if (path == NULL || opened == NULL || !g_file_test (path, G_FILE_TEST_EXISTS))
        continue;
      recent = (LuRecent){ g_steal_pointer (&path), g_bookmark_file_get_title (list, *uri, NULL),
                           g_bookmark_file_get_description (list, *uri, NULL),
                           g_date_time_ref (opened) };
      g_array_append_val (found, recent);
    }
  g_array_sort (found, compare_recent);
  return g_array_set_size (found, MIN (found->len, MAX_RECENT));
}

void
lu_shelf_remember (const char *path, const char *title, const char *standing)
{
  g_autoptr (GBookmarkFile) list = load_list ();
  g_autoptr (GError) error = NULL;
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *list_path = dup_list_path ();
  g_autofree char *folder = g_path_get_dirname (list_path);

  if (uri == NULL)
    return;
  g_bookmark_file_set_title (list, uri, title);
  g_bookmark_file_set_description (list, uri, standing);
  g_bookmark_file_add_application (list, uri, "little-umpire", "little-umpire %f");
  g_mkdir_with_parents (folder, 0700);
  if (!g_bookmark_file_to_file (list, list_path, &error))
    g_message ("The recent battles could not be listed: %s", error->message);
}

char *
lu_shelf_dup_folder (void)
{
  char *folder = g_build_filename (g_get_user_data_dir (), "little-umpire", "battles", NULL);

  /* If this fails, so will the first save, which says why. */
  g_mkdir_with_parents (folder, 0777);
  return folder;
}

char *
lu_shelf_make_path (const char *title)
{
  g_autofree char *folder = lu_shelf_dup_folder ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *stem = g_strdelimit (
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME_CHARACTERS)), "/\\\t",
      '-');

  for (int copy = 1;; copy++)
    {
      g_autofree char *name = copy > 1 ? g_strdup_printf ("%s %s %d.xml", date, stem, copy)
                                       : g_strdup_printf ("%s %s.xml", date, stem);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}
