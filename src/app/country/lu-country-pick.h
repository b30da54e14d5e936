/* Which feature a pointer means. Names are interned. */
#pragma once

#include "model/lu-table.h"

/* The names of all that lie at @point, the uppermost first. @pixel is in inches. */
GPtrArray *lu_country_list_at (const LuTable *table, LuVec point, double pixel);

/* The one after @name, going round; or the first, if it is not among them; or NULL. */
const char *lu_names_get_next (GPtrArray *names, const char *name);

/* Likewise through the whole country by name, since altering a feature moves it to the end. */
const char *lu_country_get_next (const LuCountry *country, const char *name, gboolean backwards);
