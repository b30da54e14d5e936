#include "document/lu-document.h"

#include "document/lu-album.h"
#include "io/lu-log.h"

/* A save on another thread shares it, for the sake of the battle's entries. */
struct LuDocument
{
  LuBattle *battle;
  LuStore *store;
  guint64 revision;
};

typedef struct
{
  LuDocument *document;
  LuStore *store;
  LuLogDraft *draft;
  guint64 revision;
} Save;

static LuDocument *
wrap (LuBattle *battle, LuStore *store)
{
  LuDocument *self = g_atomic_rc_box_new (LuDocument);

  *self = (LuDocument){ battle, store, 0 };
  return self;
}

LuDocument *
lu_document_new (LuBattle *battle, const char *path)
{
  return wrap (battle, lu_store_new (path));
}

static LuBattle *
load (LuStore *store, LuBattle *(*read_log) (GBytes *, const char *, GError **), GError **error)
{
  g_autoptr (GBytes) bytes = lu_store_read (store, error);
  g_autofree char *name = g_filename_display_name (lu_store_get_path (store));

  return bytes != NULL ? read_log (bytes, name, error) : NULL;
}

LuDocument *
lu_document_open (const char *path, GError **error)
{
  g_autoptr (LuStore) store = lu_store_new (path);
  LuBattle *battle = load (store, lu_log_read, error);

  return battle != NULL ? wrap (battle, g_steal_pointer (&store)) : NULL;
}

LuDocument *
lu_document_salvage (const char *path, GError **damage)
{
  g_autoptr (LuStore) store = lu_store_new (path);
  LuBattle *battle = load (store, lu_log_salvage, damage);

  return battle != NULL ? lu_document_new (battle, path) : NULL;
}

static void
clear_document (gpointer data)
{
  LuDocument *self = data;

  lu_battle_free (self->battle);
  lu_store_unref (self->store);
}

void
lu_document_free (LuDocument *self)
{
  g_atomic_rc_box_release_full (self, clear_document);
}

LuBattle *
lu_document_get_battle (const LuDocument *self)
{
  return self->battle;
}

const char *
lu_document_get_path (const LuDocument *self)
{
  return lu_store_get_path (self->store);
}

gboolean
lu_document_has_file (const LuDocument *self)
{
  return lu_store_has_file (self->store);
}

static gboolean
save_to (LuDocument *self, LuStore *store, GError **error)
{
  g_autoptr (GBytes) bytes = lu_log_write (self->battle);

  return lu_store_write (store, bytes, ++self->revision, error);
}

gboolean
lu_document_save (LuDocument *self, GError **error)
{
  return save_to (self, self->store, error);
}

/* It goes on past a picture that fails, and tells of the first. */
static gboolean
carry_photos (const LuBattle *battle, const char *from, const char *to, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  gboolean carried = TRUE;

  LU_FOREACH_PTR (const LuEntry, entry, battle->live)
    LU_FOREACH (const LuEvent, event, entry->events)
      if (lu_event_get_file (event) != NULL && g_hash_table_add (seen, (gpointer) event->file))
        carried &= lu_album_carry (from, event->file, to, carried ? error : NULL);
  return carried;
}

static gboolean
move_log (LuDocument *self, const char *path, GError **error)
{
  g_autoptr (LuStore) store = lu_store_new (path);

  if (!save_to (self, store, error))
    return FALSE;
  lu_store_unref (self->store);
  self->store = g_steal_pointer (&store);
  return TRUE;
}

gboolean
lu_document_save_as (LuDocument *self, const char *path, GError **error)
{
  return carry_photos (self->battle, lu_document_get_path (self), path, error)
         && move_log (self, path, error);
}

gboolean
lu_document_rescue (LuDocument *self, const char *path, GError **error)
{
  g_autofree char *old_path = g_strdup (lu_document_get_path (self));

  if (!move_log (self, path, error))
    return FALSE;
  carry_photos (self->battle, old_path, path, NULL);
  return TRUE;
}

gboolean
lu_document_check (const LuDocument *self, GError **error)
{
  return lu_store_check (self->store, error);
}

gboolean
lu_document_is_outgrown (const LuDocument *self)
{
  g_autoptr (LuDocument) other = lu_document_open (lu_document_get_path (self), NULL);
  GPtrArray *ours = self->battle->journal;

  if (other == NULL || other->battle->journal->len < ours->len)
    return FALSE;
  for (guint i = 0; i < ours->len; i++)
    {
      const LuEntry *entry = ours->pdata[i];
      const LuEntry *theirs = other->battle->journal->pdata[i];

      if (entry->time != theirs->time || !g_str_equal (entry->order, theirs->order))
        return FALSE;
    }
  return TRUE;
}

static void
free_save (gpointer data)
{
  Save *save = data;

  lu_log_draft_free (save->draft);
  lu_store_unref (save->store);
  lu_document_free (save->document);
  g_free (save);
}

/* Takes @error, which may be NULL. */
static void
conclude (GTask *task, GError *error)
{
  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  g_autoptr (GBytes) bytes = lu_log_draft_write (save->draft);
  GError *error = NULL;

  lu_store_write (save->store, bytes, save->revision, &error);
  conclude (task, error);
}

void
lu_document_save_async (LuDocument *self, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);
  Save *save = g_new (Save, 1);

  *save = (Save){ g_atomic_rc_box_acquire (self), lu_store_ref (self->store),
                  lu_log_draft_new (self->battle), ++self->revision };
  g_task_set_task_data (task, save, free_save);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
lu_document_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
check_in_thread (GTask *task, gpointer source, gpointer store, GCancellable *cancellable)
{
  GError *error = NULL;

  lu_store_check (store, &error);
  conclude (task, error);
}

void
lu_document_check_async (LuDocument *self, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);

  g_task_set_task_data (task, lu_store_ref (self->store), (GDestroyNotify) lu_store_unref);
  g_task_run_in_thread (task, check_in_thread);
}

gboolean
lu_document_check_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
