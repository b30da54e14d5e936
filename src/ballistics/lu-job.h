/* Heavy work in short batches, which any threads may share. Its result can be read at any time,
 * sharpens as batches end, and when they all have is the same however they were shared. Every
 * function here may be called from any thread. */
#pragma once

#include "base/lu-base.h"

typedef struct LuJob LuJob;

/* Sets @n_threads workers on it, or one for each processor if that is 0, and returns at once. */
void lu_job_start (LuJob *self, guint n_threads);

/* Does one batch on this thread. FALSE if there was none left to begin. */
gboolean lu_job_step (LuJob *self);

/* Does what is left on this thread, and waits for the batches that other threads have begun. */
void lu_job_finish (LuJob *self);

/* No more batches begin. It does not wait, and the result so far can still be read. */
void lu_job_cancel (LuJob *self);

/* From 0 to 1. A window can poll it each frame, and read the result when it has grown. */
double lu_job_get_progress (LuJob *self);

/* Finished or cancelled, with no batch under way: the result will not change again. */
gboolean lu_job_is_over (LuJob *self);
