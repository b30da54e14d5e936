/* Users' text files, as UTF-8. They may be that, UTF-16 or Windows-1252. */
#pragma once

#include "base/lu-base.h"

/* Of a file of orders, a profile or a sheet that has to be held whole. */
#define LU_MOST_TEXT_MEGABYTES 8

gboolean lu_check_text_size (gsize length, GError **error);

gboolean lu_is_utf16 (const GString *bytes);

/* In place. */
gboolean lu_decode_utf16 (GString *bytes, GError **error);

/* For what is not UTF-16; a byte order mark is dropped. NULL if it is no text at all. */
char *lu_decode (const char *bytes, gsize length);
