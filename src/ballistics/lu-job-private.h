/* For the kinds of job, each of which begins with an LuJob. */
#pragma once

#include "ballistics/lu-job.h"

typedef struct
{
  gsize size;
  /* Runs unlocked, and takes the job's mutex to add in what it found. Sums must be of whole
   * numbers, so that their order does not matter. */
  void (*work) (LuJob *job, guint batch);
  void (*clear) (LuJob *job);
} LuJobKind;

struct LuJob
{
  const LuJobKind *kind;
  GMutex mutex;
  GCond idle;
  guint n_batches, n_begun, n_ended;
  gboolean cancelled;
};

gpointer lu_job_new (const LuJobKind *kind, guint n_batches);

/* Cancels it without waiting. The last worker to leave frees it. */
void lu_job_abandon (LuJob *self);
