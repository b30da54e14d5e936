/* The schema of the log. */
#pragma once

#include <glib.h>

/* From the top of the source tree. */
#define LU_SCHEMA "data/schema/battle.rng"

/* @log is well formed. What is wrong with it goes into the test's messages. */
gboolean lu_schema_accepts (const char *log);
