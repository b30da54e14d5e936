#pragma once

#include <glib.h>

/* As a log has it: in whole seconds since 1970. */
static inline gint64
lu_time_now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}
