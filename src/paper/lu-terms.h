/* The rules that the players chose, as a section of the report. */
#pragma once

#include "paper/lu-blocks.h"

/* FALSE, and nothing is added, if the book leaves no choices to make. */
gboolean lu_terms_add (GArray *blocks, const LuBook *book, const LuTable *table);
