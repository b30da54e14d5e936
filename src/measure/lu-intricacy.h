/* Limits on a country's outlines. Strings are led round every corner of its barriers, at a cost
 * that grows as the cube of their number. */
#pragma once

#include "measure/lu-ground.h"

/* Fails if its latest feature has taken the country past them. It surveys nothing, so it is quick
 * however bad that would be. */
gboolean lu_country_check_intricacy (const LuCountry *self, GError **error);

/* Fails if one order would lead too many strings over this ground, with so many for @each man. */
gboolean lu_ground_check_strings (const LuGround *self, guint n_men, guint each, GError **error);
