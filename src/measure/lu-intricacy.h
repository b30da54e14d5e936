/* Limits on a country's outlines. Strings are led round every corner of its barriers, at a cost
 * that grows as the cube of their number. */
#pragma once

#include "model/lu-country.h"

/* Fails if the country is past them. It surveys nothing, so it is quick however bad that would be.
 */
gboolean lu_country_check_intricacy (const LuCountry *self, GError **error);
