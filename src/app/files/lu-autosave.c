#include "app/files/lu-autosave.h"

#define RETRY_SECONDS 3

typedef struct
{
  guint change; /* they are counted from 1 */
  guint n_entries, n_in_force;
} Stage;

/* One errand at a time is on another thread: a save, or else a look at the file. */
struct _LuAutosave
{
  GObject parent_instance;

  LuDocument *document;
  guint wanted; /* the latest change */
  Stage writing, written;
  gboolean busy;
  gboolean doubted; /* the file has been touched since it was looked at, perhaps by us */
  gboolean abandoned;
  GError *trouble;

  GFileMonitor *monitor; /* or NULL */
  guint retry;
};

G_DEFINE_FINAL_TYPE (LuAutosave, lu_autosave, G_TYPE_OBJECT)

static guint changed_signal;

static void proceed (LuAutosave *self);

static Stage
get_stage (LuAutosave *self)
{
  const LuBattle *battle = lu_document_get_battle (self->document);

  return (Stage){ self->wanted, battle->journal->len, battle->cursor };
}

static gboolean
is_behind (LuAutosave *self)
{
  return self->written.change < self->wanted;
}

static void
on_retry (gpointer data)
{
  LuAutosave *self = data;

  self->retry = 0;
  proceed (self);
}

static void
set_trouble (LuAutosave *self, const GError *error)
{
  g_clear_error (&self->trouble);
  self->trouble = error != NULL ? g_error_copy (error) : NULL;
  g_signal_emit (self, changed_signal, 0);
}

static void
settle (LuAutosave *self, Stage stage, const GError *error)
{
  /* A save that a later one has overtaken is of no interest. */
  if (stage.change <= self->written.change)
    return;
  g_clear_handle_id (&self->retry, g_source_remove);
  if (error == NULL)
    self->written = stage;
  else if (stage.change == self->wanted)
    self->retry = g_timeout_add_once (RETRY_SECONDS * 1000, on_retry, self);
  set_trouble (self, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LuAutosave) self = data;
  g_autoptr (GError) error = NULL;

  lu_document_save_finish (result, &error);
  self->busy = FALSE;
  settle (self, self->writing, error);
  proceed (self);
}

/* A file that has gone is written again, or the battle would end with the window. */
static void
take_news (LuAutosave *self, const GError *error)
{
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    self->wanted++;
  else if (error != NULL || self->trouble != NULL)
    set_trouble (self, error);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LuAutosave) self = data;
  g_autoptr (GError) error = NULL;

  lu_document_check_finish (result, &error);
  self->busy = FALSE;
  if (self->writing.change == self->wanted)
    take_news (self, error);
  proceed (self);
}

static void
proceed (LuAutosave *self)
{
  gboolean behind = is_behind (self);

  if (self->busy || self->abandoned || self->retry != 0 || !(behind || self->doubted))
    return;
  self->busy = TRUE;
  self->doubted = FALSE;
  self->writing = get_stage (self);
  if (behind)
    lu_document_save_async (self->document, on_saved, g_object_ref (self));
  else
    lu_document_check_async (self->document, on_checked, g_object_ref (self));
}

static void
on_touched (LuAutosave *self)
{
  self->doubted = TRUE;
  proceed (self);
}

/* Where a file cannot be watched, the next save still finds out. */
static void
watch (LuAutosave *self)
{
  const char *path = lu_document_get_path (self->document);
  g_autofree char *resolved = realpath (path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (resolved != NULL ? resolved : path);

  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_WATCH_MOUNTS, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_touched), self,
                             G_CONNECT_SWAPPED);
}

void
lu_autosave_request (LuAutosave *self)
{
  self->wanted++;
  g_clear_handle_id (&self->retry, g_source_remove);
  proceed (self);
}

gboolean
lu_autosave_flush (LuAutosave *self)
{
  g_autoptr (GError) news = NULL;
  g_autoptr (GError) error = NULL;

  if (!is_behind (self))
    {
      lu_document_check (self->document, &news);
      take_news (self, news);
    }
  if (is_behind (self))
    {
      lu_document_save (self->document, &error);
      settle (self, get_stage (self), error);
    }
  return self->trouble == NULL
         || (g_error_matches (self->trouble, LU_ERROR, LU_ERROR_CHANGED)
             && !lu_autosave_lacks_orders (self) && lu_document_is_outgrown (self->document));
}

/* It counts as a change, so that news of the old file is known for stale. */
static void
settle_move (LuAutosave *self)
{
  self->wanted++;
  watch (self);
  settle (self, get_stage (self), NULL);
}

gboolean
lu_autosave_move_to (LuAutosave *self, const char *path, GError **error)
{
  if (!lu_document_save_as (self->document, path, error))
    return FALSE;
  settle_move (self);
  return TRUE;
}

gboolean
lu_autosave_rescue (LuAutosave *self, const char *path, GError **error)
{
  if (!lu_document_rescue (self->document, path, error))
    return FALSE;
  settle_move (self);
  return TRUE;
}

void
lu_autosave_abandon (LuAutosave *self)
{
  self->abandoned = TRUE;
}

LuDocument *
lu_autosave_get_document (LuAutosave *self)
{
  return self->document;
}

guint
lu_autosave_count_saved (LuAutosave *self)
{
  return self->trouble == NULL ? self->written.n_in_force : 0;
}

gboolean
lu_autosave_lacks_orders (LuAutosave *self)
{
  Stage now = get_stage (self);

  return now.n_entries != self->written.n_entries || now.n_in_force != self->written.n_in_force;
}

const GError *
lu_autosave_get_trouble (LuAutosave *self)
{
  return self->trouble;
}

LuAutosave *
lu_autosave_new (LuDocument *document)
{
  LuAutosave *self = g_object_new (LU_TYPE_AUTOSAVE, NULL);

  self->document = document;
  if (lu_document_has_file (document))
    self->written = get_stage (self);
  watch (self);
  return self;
}

static void
lu_autosave_finalize (GObject *object)
{
  LuAutosave *self = LU_AUTOSAVE (object);

  g_clear_handle_id (&self->retry, g_source_remove);
  g_clear_object (&self->monitor);
  lu_document_free (self->document);
  g_clear_error (&self->trouble);
  G_OBJECT_CLASS (lu_autosave_parent_class)->finalize (object);
}

static void
lu_autosave_class_init (LuAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_autosave_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lu_autosave_init (LuAutosave *self)
{
}
