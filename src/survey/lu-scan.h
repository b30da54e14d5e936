/* A scanned map, which is scaled by two points and then covers the whole field. */

#pragma once

#include "model/lu-table.h"
#include "survey/lu-picture.h"

/* Pixels along the longer side of the copy that is kept. */
#define LU_SCAN_LARGEST 3600

/* The field that @picture covers, in inches, if @ends are @distance apart. They are pixels from its
 * top left corner. */
gboolean lu_scan_measure (GdkPixbuf *picture,
                          const LuVec ends[2],
                          double distance,
                          LuVec *size,
                          GError **error);

/* Keeps a copy beside the battle log @log, and returns the orders that lay it, which belong
 * together. */
GStrv lu_scan_attach (GdkPixbuf *picture,
                      LuVec size,
                      const LuTable *table,
                      const char *log,
                      GError **error);

/* Fails if @line is an order to lay a picture that cannot be read beside @log. The judge cannot
 * tell, for it reads no file. */
gboolean lu_scan_check_order (const char *line, const char *log, GError **error);
