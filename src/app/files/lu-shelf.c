#include "app/files/lu-shelf.h"

#include "battle/lu-campaign-account.h"
#include "document/lu-scenario-list.h"

#include <glib/gstdio.h>
#include <gtk/gtk.h>

#define BATTLES "recent.xbel"
#define CAMPAIGNS "campaigns.xbel"

#define BATTLE_TYPE "application/x-little-umpire-battle+xml"
#define CAMPAIGN_TYPE "application/x-little-umpire-campaign+xml"

#define MAX_RECENT 12
#define MAX_NAME_CHARACTERS 50

typedef struct
{
  guint number;
  char *path, *title, *standing;
} Memo;

static char *
dup_list_path (const char *list_name)
{
  return g_build_filename (g_get_user_state_dir (), "little-umpire", list_name, NULL);
}

/* The list is a convenience: one that is missing or damaged is an empty one. */
static GBookmarkFile *
load_list (const char *list_name)
{
  g_autofree char *path = dup_list_path (list_name);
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

static GArray *
list_recent (const char *list_name)
{
  g_autoptr (GBookmarkFile) list = load_list (list_name);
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

GArray *
lu_shelf_list_recent (void)
{
  return list_recent (BATTLES);
}

GArray *
lu_shelf_list_campaigns (void)
{
  return list_recent (CAMPAIGNS);
}

static void
remember (const char *list_name, const char *path, const char *title, const char *standing)
{
  g_autoptr (GBookmarkFile) list = load_list (list_name);
  g_autoptr (GError) error = NULL;
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *list_path = dup_list_path (list_name);
  g_autofree char *folder = g_path_get_dirname (list_path);

  if (uri == NULL)
    return;
  g_bookmark_file_set_title (list, uri, title);
  g_bookmark_file_set_description (list, uri, standing);
  g_bookmark_file_add_application (list, uri, "little-umpire", "little-umpire %f");
  g_mkdir_with_parents (folder, 0700);
  if (!g_bookmark_file_to_file (list, list_path, &error))
    g_message ("The recent files could not be listed: %s", error->message);
}

/* The desktop's list is not ours to rely on: the user may empty it or turn it off. An example has
 * no file until it is changed. */
static void
tell_desktop (const char *path, const char *title, const char *type)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  GtkRecentData data = { .display_name = (char *) title,
                         .mime_type = (char *) type,
                         .app_name = (char *) "little-umpire",
                         .app_exec = (char *) "little-umpire %f" };

  if (uri != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static Memo *
memo_new (const char *path, const char *title, const char *standing)
{
  static guint n_memos;
  Memo *memo = g_new (Memo, 1);

  *memo = (Memo){ ++n_memos, g_strdup (path), g_strdup (title), g_strdup (standing) };
  return memo;
}

/* Takes @data. A memo that a later one has overtaken is dropped. */
static gpointer
file_memo (gpointer data)
{
  static GMutex mutex;
  static guint n_filed;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  Memo *memo = data;

  if (memo->number > n_filed)
    remember (BATTLES, memo->path, memo->title, memo->standing);
  n_filed = MAX (n_filed, memo->number);
  g_free (memo->path);
  g_free (memo->title);
  g_free (memo->standing);
  g_free (memo);
  return NULL;
}

void
lu_shelf_remember (const char *path, const char *title, const char *standing)
{
  file_memo (memo_new (path, title, standing));
  tell_desktop (path, title, BATTLE_TYPE);
}

void
lu_shelf_remember_async (const char *path, const char *title, const char *standing)
{
  g_thread_unref (g_thread_new ("recent", file_memo, memo_new (path, title, standing)));
}

void
lu_shelf_remember_campaign (const LuCampaignFile *file)
{
  const LuCampaign *campaign = lu_campaign_file_get_campaign (file);
  g_autofree char *standing = lu_account_of_campaign (campaign);

  remember (CAMPAIGNS, lu_campaign_file_get_path (file), campaign->title, standing);
  tell_desktop (lu_campaign_file_get_path (file), campaign->title, CAMPAIGN_TYPE);
}

void
lu_shelf_refresh_campaigns (const char *path, const char *new_path)
{
  g_autoptr (GArray) recents = lu_shelf_list_campaigns ();

  LU_FOREACH (const LuRecent, recent, recents)
    {
      g_autoptr (LuCampaignFile) file = lu_campaign_file_open (recent->path, NULL);
      g_autoptr (GError) error = NULL;
      int index = file != NULL ? lu_campaign_file_find (file, path) : -1;

      if (index < 0)
        continue;
      if (new_path != NULL
          && !(lu_campaign_file_follow (file, index, new_path, &error)
               && lu_campaign_file_save (file, &error)))
        g_message ("A campaign could not follow its battle: %s", error->message);
      lu_campaign_file_refresh (file);
      lu_shelf_remember_campaign (file);
    }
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
lu_shelf_dup_stem (const char *title)
{
  return g_strdelimit (
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME_CHARACTERS)), "/\\\t",
      '-');
}

static char *
find_free_path (const char *folder, const char *stem, const char *suffix)
{
  for (int copy = 1;; copy++)
    {
      g_autofree char *name = copy > 1 ? g_strdup_printf ("%s %d.%s", stem, copy, suffix)
                                       : g_strdup_printf ("%s.%s", stem, suffix);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

static char *
make_path (const char *title, const char *suffix)
{
  g_autofree char *folder = lu_shelf_dup_folder ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *stem = lu_shelf_dup_stem (title);
  g_autofree char *dated = g_strjoin (" ", date, stem, NULL);

  return find_free_path (folder, dated, suffix);
}

char *
lu_shelf_make_salvage_path (const char *damaged)
{
  g_autofree char *home = g_path_get_dirname (damaged);
  g_autofree char *folder = g_access (home, W_OK) == 0 ? g_strdup (home) : lu_shelf_dup_folder ();
  g_autofree char *name = g_filename_display_basename (damaged);
  g_autofree char *title = NULL;
  g_autofree char *stem = NULL;

  if (g_str_has_suffix (name, ".xml"))
    *strrchr (name, '.') = '\0';
  title = lu_shelf_dup_stem (name);
  /* Translators: the name of a file, made from that of a damaged one. */
  stem = g_strdup_printf (_ ("%s (recovered)"), title);
  return find_free_path (folder, stem, "xml");
}

char *
lu_shelf_make_path (const char *title)
{
  return make_path (title, "xml");
}

char *
lu_shelf_make_campaign_path (const char *title)
{
  return make_path (title, LU_CAMPAIGN_SUFFIX);
}

char *
lu_shelf_dup_scenario_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "little-umpire", "scenarios", NULL);
}

char *
lu_shelf_make_scenario_path (const char *title)
{
  g_autofree char *folder = lu_shelf_dup_scenario_folder ();
  g_autofree char *stem = lu_shelf_dup_stem (title);

  g_mkdir_with_parents (folder, 0777);
  return g_strdup_printf ("%s/%s." LU_SCENARIO_SUFFIX, folder, stem);
}
