/* The rows and cells of a CSV file. */
#pragma once

#include "base/lu-base.h"

typedef struct
{
  int line;         /* on which it begins, from 1 */
  GPtrArray *cells; /* trimmed, and none empty at the end */
  gboolean is_open; /* a quotation mark in it is never closed */
} LuRecord;

/* The whole file as UTF-8, each line ended by one line feed. */
char *lu_cells_decode (GBytes *bytes, GError **error);

/* An LuRecord for each row of decoded @text that is not blank, up to the @most. */
GArray *lu_cells_split (const char *text, char separator, guint most);

/* Empty if @column is negative, or the row stops short of it. */
const char *lu_record_get (const LuRecord *self, int column);
