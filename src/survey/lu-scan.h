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
