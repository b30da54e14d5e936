/* Where a drag should leave men. */
#pragma once

#include "measure/lu-crowd.h"

/* Mends a rough drag of @pieces by @shift, moving its end along the same line by at most @slack
 * inches: back until nobody overlaps, or on until a man all but touches an armed enemy. The gap
 * that it leaves is @gap. A pointer cannot be placed to an eighth of an inch. */
LuVec lu_closing_mend_shift (const LuTable *table,
                             GPtrArray *pieces,
                             LuVec shift,
                             double slack,
                             double gap);
