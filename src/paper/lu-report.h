/* The battle report. */
#pragma once

#include "paper/lu-blocks.h"

/* Photographs are from the album of @log. One that cannot be read is left out, and the cause is
 * added to @warnings. It fails only if it is cancelled. */
GArray *lu_report_new (const LuChronicle *chronicle,
                       const char *log,
                       GPtrArray *warnings,
                       LuProgress *progress,
                       GError **error);
