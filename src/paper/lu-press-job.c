#include "paper/lu-press-job.h"

/* Its starter and its task each hold a reference. */
typedef struct
{
  LuPressJob job;
  LuPressJobFunc done;
  gpointer data;
} Work;

static void
clear_work (gpointer data)
{
  LuPressJob *self = data;

  g_clear_pointer (&self->pages, lu_pages_free);
  g_clear_error (&self->error);
  g_ptr_array_unref (self->warnings);
  g_object_unref (self->progress.cancellable);
  g_free (self->path);
  lu_press_unref (self->press);
}

static void
release (gpointer work)
{
  g_atomic_rc_box_release_full (work, clear_work);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  LuPressJob *self = data;

  if (self->path != NULL)
    lu_press_export (self->press, &self->request, self->path, self->warnings, &self->progress,
                     &self->error);
  else
    self->pages = lu_press_compose (self->press, &self->request, self->warnings, &self->progress,
                                    &self->error);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Work *work = data;

  if (work->done != NULL)
    work->done (&work->job, work->data);
}

LuPressJob *
lu_press_job_start (LuPress *press,
                    const LuRequest *request,
                    const char *path,
                    LuPressJobFunc done,
                    gpointer data)
{
  Work *work = g_atomic_rc_box_new (Work);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, work);

  *work = (Work){ { lu_press_ref (press),
                    *request,
                    g_strdup (path),
                    { g_cancellable_new () },
                    g_ptr_array_new_with_free_func (g_free) },
                  done,
                  data };
  g_task_set_task_data (task, g_atomic_rc_box_acquire (work), release);
  g_task_run_in_thread (task, run);
  return &work->job;
}

void
lu_press_job_abandon (LuPressJob *self)
{
  ((Work *) self)->done = NULL;
  g_cancellable_cancel (self->progress.cancellable);
  release (self);
}
