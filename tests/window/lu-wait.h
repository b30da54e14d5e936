/* Polling for what another process will soon make true. */
#pragma once

#include <glib.h>

#define LU_WAIT_SECONDS 30
#define LU_WAIT_PAUSE_MICROSECONDS 20000

static inline gint64
lu_wait_begin (void)
{
  return g_get_monotonic_time () + LU_WAIT_SECONDS * G_USEC_PER_SEC;
}

/* Pauses before the next try, for longer as the wait goes on, because each try takes the processor
 * from what is awaited. Returns FALSE when it is time to give up. */
static inline gboolean
lu_wait_more (gint64 deadline)
{
  gint64 waited = lu_wait_begin () - deadline;

  g_usleep (CLAMP (waited / 4, LU_WAIT_PAUSE_MICROSECONDS, 10 * LU_WAIT_PAUSE_MICROSECONDS));
  return g_get_monotonic_time () < deadline;
}
