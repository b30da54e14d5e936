/* Mallard's running text as Pango's markup. Whatever @sought matches is marked; it may be NULL. */
#pragma once

#include "app/help/lu-manual.h"

/* Of what @block holds. Its links are to LU_MANUAL_URI and a passage's id. */
char *lu_prose_of_block (const xmlNode *block, const GRegex *sought);

char *lu_prose_of_text (const char *text, const GRegex *sought);
