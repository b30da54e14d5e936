#include "app/survey/lu-darkroom.h"

#define TICK_MILLISECONDS 100

/* The share of a photograph's time that goes on decoding it. */
#define DECODING 0.15

struct _LuDarkroom
{
  GObject parent_instance;

  LuSession *session;
  GQueue waiting;   /* LuBatch */
  LuBatch *working; /* which its task owns; or NULL */
  guint timer;
};

G_DEFINE_FINAL_TYPE (LuDarkroom, lu_darkroom, G_TYPE_OBJECT)

static guint developed_signal;
static guint progressed_signal;

void
lu_negative_free (LuNegative *self)
{
  g_free (self->name);
  g_free (self->path);
  g_free (self->reason);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_object (&self->picture);
  g_free (self);
}

LuBatch *
lu_batch_new (LuErrand errand)
{
  LuBatch *self = g_new (LuBatch, 1);

  *self = (LuBatch){ errand, g_ptr_array_new_with_free_func ((GDestroyNotify) lu_negative_free),
                     lu_readings_new (), .progress.cancellable = g_cancellable_new () };
  return self;
}

static void
free_batch (gpointer data)
{
  LuBatch *self = data;

  g_ptr_array_unref (self->negatives);
  g_ptr_array_unref (self->readings);
  g_clear_error (&self->error);
  g_clear_pointer (&self->deck, g_array_unref);
  g_clear_pointer (&self->table, lu_table_free);
  g_object_unref (self->progress.cancellable);
  g_free (self);
}

void
lu_batch_add_file (LuBatch *self, const char *path)
{
  LuNegative negative = { g_filename_display_basename (path), g_strdup (path) };

  g_ptr_array_add (self->negatives, g_memdup2 (&negative, sizeof negative));
}

void
lu_batch_add_bytes (LuBatch *self, const char *name, GBytes *bytes)
{
  LuNegative negative = { g_strdup (name), NULL, g_bytes_ref (bytes) };

  g_ptr_array_add (self->negatives, g_memdup2 (&negative, sizeof negative));
}

/* @share of the batch is this one's. */
static gboolean
develop (LuBatch *batch, LuNegative *negative, double share, GError **error)
{
  g_autoptr (GdkPixbuf) picture =
      negative->path != NULL
          ? lu_picture_load (negative->path, LU_PICTURE_WHOLE, error)
          : lu_picture_decode (negative->bytes, negative->name, LU_PICTURE_WHOLE, error);
  g_autoptr (GError) cause = NULL;
  LuReading *reading = NULL;

  lu_progress_begin (&batch->progress, batch->progress.to + DECODING * share);
  if (picture == NULL || !lu_progress_step (&batch->progress, 1, 1, error))
    return FALSE;
  lu_progress_begin (&batch->progress, batch->progress.to + (1 - DECODING) * share);
  if (batch->errand != LU_ERRAND_BY_HAND)
    reading = lu_reading_new (picture, negative->name, batch->deck, batch->table, &batch->progress,
                              &cause);
  if (reading != NULL)
    g_ptr_array_add (batch->readings, reading);
  else if (cause == NULL
           || (batch->errand == LU_ERRAND_READ
               && g_error_matches (cause, LU_ERROR, LU_ERROR_TOO_FEW)))
    {
      negative->picture = g_steal_pointer (&picture);
      negative->reason = cause != NULL ? g_strdup (cause->message) : NULL;
    }
  else
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  return TRUE;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  LuBatch *batch = data;

  LU_FOREACH_PTR (LuNegative, negative, batch->negatives)
    if (!develop (batch, negative, 1.0 / batch->negatives->len, &batch->error))
      break;
  if (batch->error == NULL)
    lu_readings_check (batch->readings, batch->table, &batch->error);
  g_task_return_boolean (task, TRUE);
}

static gboolean
on_tick (gpointer self)
{
  g_signal_emit (self, progressed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void start_next (LuDarkroom *self);

/* A batch that was stopped may have outlived its darkroom. */
static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  LuDarkroom *self = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  self->working = NULL;
  start_next (self);
  g_signal_emit (self, developed_signal, 0, g_task_get_task_data (G_TASK (result)));
}

static void
start_next (LuDarkroom *self)
{
  LuBatch *batch = g_queue_pop_head (&self->waiting);
  g_autoptr (GTask) task = NULL;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->working = batch;
  g_signal_emit (self, progressed_signal, 0);
  if (batch == NULL)
    return;
  batch->deck = lu_deck_new (lu_session_get_battle (self->session));
  batch->table = lu_table_copy (lu_session_get_table (self->session));
  self->timer = g_timeout_add (TICK_MILLISECONDS, on_tick, self);
  task = g_task_new (NULL, batch->progress.cancellable, on_done, self);
  g_task_set_task_data (task, batch, free_batch);
  g_task_run_in_thread (task, work);
}

void
lu_darkroom_take (LuDarkroom *self, LuBatch *batch)
{
  g_queue_push_tail (&self->waiting, batch);
  if (self->working == NULL)
    start_next (self);
}

void
lu_darkroom_stop (LuDarkroom *self)
{
  if (self->working != NULL)
    g_cancellable_cancel (self->working->progress.cancellable);
  g_queue_clear_full (&self->waiting, free_batch);
  start_next (self);
}

double
lu_darkroom_get_progress (LuDarkroom *self)
{
  return self->working != NULL ? g_atomic_int_get (&self->working->progress.thousandths) / 1000.0
                               : -1;
}

LuDarkroom *
lu_darkroom_new (LuSession *session)
{
  LuDarkroom *self = g_object_new (LU_TYPE_DARKROOM, NULL);

  self->session = session;
  return self;
}

static void
lu_darkroom_dispose (GObject *object)
{
  lu_darkroom_stop (LU_DARKROOM (object));
  G_OBJECT_CLASS (lu_darkroom_parent_class)->dispose (object);
}

static void
lu_darkroom_class_init (LuDarkroomClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lu_darkroom_dispose;
  developed_signal = g_signal_new ("developed", LU_TYPE_DARKROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  progressed_signal = g_signal_new ("progressed", LU_TYPE_DARKROOM, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
lu_darkroom_init (LuDarkroom *self)
{
}
