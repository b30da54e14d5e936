/* Where an order's "at", "to", "by", "from", "turn", "form" and the like send its pieces. */
#pragma once

#include "measure/lu-room.h"
#include "rules/lu-hearing.h"

/* Pieces in an order that weighs each against every other. */
#define LU_MOST_AT_ONCE 1000

typedef struct
{
  const LuPiece *piece;
  LuPoint to;
  LuHeading facing;
  LuLength error;
  gboolean charged;
} LuStep;

/* Whether the order says anything about a place or a facing. */
gboolean lu_order_has_place (const LuOrder *order);

/* The point that a count of movers is picked by nearness to: of those sent "by", the foremost go.
 * It fails if a move says nothing of where. */
gboolean lu_hearing_find_goal (LuHearing *self, LuVec *goal, GError **error);

/* One LuStep for each of @pieces. Sent to a point, pieces that have places keep their formation,
 * and others form a line about it. */
GArray *lu_hearing_arrange (LuHearing *self, GPtrArray *pieces, GError **error);

/* Whether its places are rough or left to the program, so that men may be shifted to find room. */
gboolean lu_order_is_rough (const LuOrder *order);

/* Inches by which they may be. */
#define LU_SETTLING_RANGE 4.0

/* The piece as it would stand. */
LuPiece lu_step_get_piece (const LuStep *self);

/* Shifts those of @steps that have no room. The pieces may be on no table yet, if @are_new. */
void lu_hearing_settle (LuHearing *self, GArray *steps, gboolean are_new);

/* Stands each piece at its step, which is no move; if @settle, where there is room. */
void lu_hearing_place (LuHearing *self, GArray *steps, gboolean settle);
