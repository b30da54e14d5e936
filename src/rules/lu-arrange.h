/* Where an order's "at", "to", "by", "from", "ranks" and "facing" send its pieces. */
#pragma once

#include "rules/lu-hearing.h"

typedef struct
{
  const LuPiece *piece;
  LuPoint to;
  LuHeading facing;
} LuStep;

/* Whether the order says anything about a place or a facing. */
gboolean lu_order_has_place (const LuOrder *order);

/* One LuStep for each of @pieces. Sent to a point, pieces that have places keep their formation,
 * and others form a line about it. */
GArray *lu_hearing_arrange (LuHearing *self, GPtrArray *pieces, GError **error);
