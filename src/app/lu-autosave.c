#include "app/lu-autosave.h"

struct _LuAutosave
{
  GObject parent_instance;

  LuDocument *document;
  guint wanted;  /* counts changes */
  guint writing; /* the change being written, or 0 */
  guint written;
  char *failure;
};

G_DEFINE_FINAL_TYPE (LuAutosave, lu_autosave, G_TYPE_OBJECT)

static guint changed_signal;

static void start (LuAutosave *self);

static void
settle (LuAutosave *self, guint change, const GError *error)
{
  const char *failure = error != NULL ? error->message : NULL;

  /* A save that a later one has overtaken is of no interest. */
  if (change <= self->written)
    return;
  if (error == NULL)
    self->written = change;
  if (g_strcmp0 (failure, self->failure) == 0)
    return;
  g_free (self->failure);
  self->failure = g_strdup (failure);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LuAutosave) self = data;
  g_autoptr (GError) error = NULL;
  guint change = self->writing;

  lu_document_save_finish (result, &error);
  self->writing = 0;
  settle (self, change, error);
  if (self->wanted > MAX (change, self->written))
    start (self);
}

static void
start (LuAutosave *self)
{
  self->writing = self->wanted;
  lu_document_save_async (self->document, on_saved, g_object_ref (self));
}

void
lu_autosave_request (LuAutosave *self)
{
  self->wanted++;
  if (self->writing == 0)
    start (self);
}

gboolean
lu_autosave_flush (LuAutosave *self)
{
  g_autoptr (GError) error = NULL;

  if (self->written == self->wanted)
    return TRUE;
  lu_document_save (self->document, &error);
  settle (self, self->wanted, error);
  return error == NULL;
}

gboolean
lu_autosave_move_to (LuAutosave *self, const char *path, GError **error)
{
  if (!lu_document_save_as (self->document, path, error))
    return FALSE;
  self->written = self->wanted;
  g_clear_pointer (&self->failure, g_free);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

LuDocument *
lu_autosave_get_document (LuAutosave *self)
{
  return self->document;
}

const char *
lu_autosave_get_failure (LuAutosave *self)
{
  return self->failure;
}

LuAutosave *
lu_autosave_new (LuDocument *document)
{
  LuAutosave *self = g_object_new (LU_TYPE_AUTOSAVE, NULL);

  self->document = document;
  return self;
}

static void
lu_autosave_finalize (GObject *object)
{
  LuAutosave *self = LU_AUTOSAVE (object);

  lu_document_free (self->document);
  g_free (self->failure);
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
