/* The picture that a typed order names. */
#pragma once

#include "base/lu-base.h"

/* For an order that the user gives, before it is judged, since the judge reads no file. A picture
 * that it names beside @log is copied into the album. Fails if that, or a map, cannot be read. */
gboolean lu_intake_for_order (const char *line, const char *log, GError **error);
