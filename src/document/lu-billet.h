/* Finding room on the floor for men whom the umpire adds without pointing at a place. Each
 * function adds the place to a "put", or is FALSE and adds nothing if there is no room. */
#pragma once

#include "model/lu-table.h"

/* On the back line, as near its middle as they can be and apart from other bodies. */
gboolean
lu_billet_on_back_line (GString *order, const LuTable *table, LuSide side, LuKind kind, int count);

/* In the ranks of a mirrored @comrade, and facing as he does. */
gboolean lu_billet_beside (GString *order, const LuTable *table, const LuPiece *comrade, int count);
