/* How far a long job has come, and the way to stop it. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  GCancellable *cancellable; /* or NULL */
  int thousandths;           /* done; any thread may read it atomically */
  double from, to;           /* the share of the job that its present stage covers */
} LuProgress;

/* The next stage runs from the end of the last up to the share @to. @self may be NULL. */
static inline void
lu_progress_begin (LuProgress *self, double to)
{
  if (self == NULL)
    return;
  self->from = self->to;
  self->to = to;
}

/* @done of the stage's @count steps are done. Fails if the job has been cancelled. */
static inline gboolean
lu_progress_step (LuProgress *self, guint done, guint count, GError **error)
{
  if (self == NULL)
    return TRUE;
  g_atomic_int_set (&self->thousandths,
                    (int) (1000 * (self->from + (self->to - self->from) * done / MAX (count, 1))));
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
