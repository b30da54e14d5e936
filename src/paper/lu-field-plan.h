/* The field on one page, with the tape readings that put everything back where it was. */
#pragma once

#include "paper/lu-blocks.h"

/* For a page of @size. The readings of a very large battle run on to further pages, and it
 * fails if they run to thousands. */
GArray *lu_field_plan_new (const LuBook *book, const LuTable *table, LuVec size, GError **error);

/* "A 40 B 75.5", as it would follow "tape" in an order. */
char *lu_field_plan_tape (const LuTable *table, LuVec at);
