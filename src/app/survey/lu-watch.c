#include "app/survey/lu-watch.h"

#include "app/lu-settings.h"
#include "survey/lu-picture.h"

#include <glib/gstdio.h>

/* Some programs write a file in several goes, so it must first lie still for this long. */
#define QUIET_MILLISECONDS 400

#define WAS_THERE G_MAXSIZE

struct _LuWatch
{
  GObject parent_instance;

  GFile *folder;
  GFileMonitor *monitor;
  GHashTable *sizes;  /* path to the size at which it was told of, or WAS_THERE */
  GPtrArray *waiting; /* paths */
  guint timer;
};

G_DEFINE_FINAL_TYPE (LuWatch, lu_watch, G_TYPE_OBJECT)

static guint arrived_signal;
static guint lost_signal;

static void
on_quiet (gpointer data)
{
  g_autoptr (LuWatch) self = g_object_ref (data);

  self->timer = 0;
  while (self->waiting->len > 0)
    {
      g_autofree char *path = g_ptr_array_steal_index (self->waiting, 0);
      gsize known = GPOINTER_TO_SIZE (g_hash_table_lookup (self->sizes, path));
      GStatBuf status;

      if (known == WAS_THERE || g_stat (path, &status) != 0 || !S_ISREG (status.st_mode)
          || (gsize) status.st_size == known)
        continue;
      g_hash_table_insert (self->sizes, g_strdup (path), GSIZE_TO_POINTER (status.st_size));
      g_signal_emit (self, arrived_signal, 0, path);
    }
}

/* Sync programs write to a hidden file first. The battle's own copies are no news. */
static void
wait_for (LuWatch *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name[0] == '.' || !lu_picture_suits (name)
      || g_regex_match_simple ("^[0-9a-f]{16}\\.jpg$", name, G_REGEX_RAW, 0))
    return;
  if (!g_ptr_array_find_with_equal_func (self->waiting, g_file_peek_path (file), g_str_equal, NULL))
    g_ptr_array_add (self->waiting, g_file_get_path (file));
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (QUIET_MILLISECONDS, on_quiet, self);
}

static void
on_changed (LuWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_UNMOUNTED
      || (g_file_equal (file, self->folder) && !g_file_query_exists (file, NULL)))
    g_signal_emit (self, lost_signal, 0);
  else if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT
           || event == G_FILE_MONITOR_EVENT_MOVED_IN)
    wait_for (self, file);
  else if (event == G_FILE_MONITOR_EVENT_RENAMED)
    wait_for (self, other);
}

LuWatch *
lu_watch_new (const char *folder, GError **error)
{
  g_autoptr (LuWatch) self = g_object_new (LU_TYPE_WATCH, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);
  const char *name;

  self->folder = g_file_new_for_path (folder);
  if (listing != NULL)
    self->monitor = g_file_monitor_directory (
        self->folder, G_FILE_MONITOR_WATCH_MOVES | G_FILE_MONITOR_WATCH_MOUNTS, NULL, error);
  if (self->monitor == NULL)
    return NULL;
  while ((name = g_dir_read_name (listing)) != NULL)
    g_hash_table_insert (self->sizes,
                         g_build_filename (g_file_peek_path (self->folder), name, NULL),
                         GSIZE_TO_POINTER (WAS_THERE));
  g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  return g_steal_pointer (&self);
}

/* A path need not be text, as a setting must. */
static char *
dup_uri (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_get_uri (file);
}

char *
lu_watch_recall (const char *log)
{
  g_autofree char *own = dup_uri (log);
  g_autofree char *battle = NULL;
  g_autofree char *folder = NULL;

  g_settings_get (lu_settings_get (), "watched-folder", "(ss)", &battle, &folder);
  return g_str_equal (battle, own) ? g_filename_from_uri (folder, NULL, NULL) : NULL;
}

void
lu_watch_remember (const char *log, const char *folder)
{
  g_autofree char *battle = dup_uri (log);
  g_autofree char *uri = dup_uri (folder);

  g_settings_set (lu_settings_get (), "watched-folder", "(ss)", battle, uri);
}

void
lu_watch_forget (const char *log)
{
  g_autofree char *folder = lu_watch_recall (log);

  if (folder != NULL)
    g_settings_reset (lu_settings_get (), "watched-folder");
}

static void
lu_watch_finalize (GObject *object)
{
  LuWatch *self = LU_WATCH (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_clear_object (&self->folder);
  g_hash_table_unref (self->sizes);
  g_ptr_array_unref (self->waiting);
  G_OBJECT_CLASS (lu_watch_parent_class)->finalize (object);
}

static void
lu_watch_class_init (LuWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_watch_finalize;
  arrived_signal = g_signal_new ("arrived", LU_TYPE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  lost_signal =
      g_signal_new ("lost", LU_TYPE_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lu_watch_init (LuWatch *self)
{
  self->sizes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->waiting = g_ptr_array_new_with_free_func (g_free);
}
