/* A scanned map, which is scaled by two points and then covers the whole field. */

#pragma once

#include "model/lu-table.h"
#include "survey/lu-picture.h"

/* Pixels along the longer side of the copy that is kept. */
#define LU_SCAN_LARGEST 3600

/* The field that a picture of @pixels covers, in inches, if @ends are @distance apart. They are
 * from its top left corner. */
gboolean
lu_scan_measure (LuVec pixels, const LuVec ends[2], double distance, LuVec *size, GError **error);

/* Keeps a copy beside the battle log @log, and returns the orders that lay it, which belong
 * together. */
GStrv lu_scan_attach (GdkPixbuf *picture,
                      LuVec size,
                      const LuTable *table,
                      const char *log,
                      GError **error);

/* For an order that the user gives, before it is judged, since the judge reads no file. A picture
 * that it names beside @log is copied into the album. Fails if that, or a map, cannot be read. */
gboolean lu_scan_check_order (const char *line, const char *log, GError **error);
