#include "ballistics/lu-job-private.h"

gpointer
lu_job_new (const LuJobKind *kind, guint n_batches)
{
  LuJob *self = g_atomic_rc_box_alloc0 (kind->size);

  self->kind = kind;
  self->n_batches = n_batches;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->idle);
  return self;
}

static void
clear_job (gpointer data)
{
  LuJob *self = data;

  self->kind->clear (self);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->idle);
}

void
lu_job_abandon (LuJob *self)
{
  lu_job_cancel (self);
  g_atomic_rc_box_release_full (self, clear_job);
}

static gboolean
has_more (const LuJob *self)
{
  return !self->cancelled && self->n_begun < self->n_batches;
}

gboolean
lu_job_step (LuJob *self)
{
  gboolean found;

  g_mutex_lock (&self->mutex);
  found = has_more (self);
  if (found)
    {
      guint batch = self->n_begun++;

      g_mutex_unlock (&self->mutex);
      self->kind->work (self, batch);
      g_mutex_lock (&self->mutex);
      if (++self->n_ended == self->n_begun)
        g_cond_broadcast (&self->idle);
    }
  g_mutex_unlock (&self->mutex);
  return found;
}

static void
serve (gpointer job, gpointer unused)
{
  while (lu_job_step (job))
    continue;
  g_atomic_rc_box_release_full (job, clear_job);
}

/* It has no limit, so that a prediction never queues behind a danger map. */
static gpointer
make_pool (gpointer unused)
{
  return g_thread_pool_new (serve, NULL, -1, FALSE, NULL);
}

void
lu_job_start (LuJob *self, guint n_threads)
{
  static GOnce pool = G_ONCE_INIT;

  if (n_threads == 0)
    n_threads = g_get_num_processors ();
  for (guint i = 0; i < MIN (n_threads, self->n_batches); i++)
    g_thread_pool_push (g_once (&pool, make_pool, NULL), g_atomic_rc_box_acquire (self), NULL);
}

void
lu_job_finish (LuJob *self)
{
  while (lu_job_step (self))
    continue;
  g_mutex_lock (&self->mutex);
  while (self->n_ended < self->n_begun)
    g_cond_wait (&self->idle, &self->mutex);
  g_mutex_unlock (&self->mutex);
}

void
lu_job_cancel (LuJob *self)
{
  g_mutex_lock (&self->mutex);
  self->cancelled = TRUE;
  g_mutex_unlock (&self->mutex);
}

double
lu_job_get_progress (LuJob *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->n_batches > 0 ? (double) self->n_ended / self->n_batches : 1;
}

gboolean
lu_job_is_over (LuJob *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return !has_more (self) && self->n_ended == self->n_begun;
}
