/* Users' text files, as UTF-8. They may be that, UTF-16 with a byte order mark, or Windows-1252. */
#pragma once

#include "base/lu-base.h"

gboolean lu_is_utf16 (const GString *bytes);

/* In place. */
gboolean lu_decode_utf16 (GString *bytes, GError **error);

/* For what is not UTF-16. NULL if it is no text at all. */
char *lu_decode (const char *bytes, gsize length);
