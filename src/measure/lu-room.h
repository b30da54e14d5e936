/* Finding room for pieces to stand in, one after another: on the field, out of its barriers, and
 * clear of houses and of each other (LW-12). Stale pieces take up none. It borrows the crowd. */
#pragma once

#include "measure/lu-crowd.h"
#include "measure/lu-reach.h"

typedef struct LuRoom LuRoom;

/* Inches, here and below. */
LuRoom *lu_room_new (const LuTable *table, const LuCrowd *crowd, double clearance);
void lu_room_free (LuRoom *self);

/* A piece of the table leaves its place. */
void lu_room_vacate (LuRoom *self, const LuPiece *piece);

/* These take a copy of a piece, as it would stand. */
gboolean lu_room_fits (const LuRoom *self, const LuPiece *piece);
void lu_room_take (LuRoom *self, const LuPiece *piece);

/* Shifts @piece to the nearest place that it fits, by at most @range and through no wall, and
 * towards @home for choice. Unless @reach is NULL, the place is within it. A room that has been
 * searched for thousands of pieces gives up, and they stay crowded. */
gboolean
lu_room_find (LuRoom *self, LuPiece *piece, LuVec home, double range, const LuReach *reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuRoom, lu_room_free)
