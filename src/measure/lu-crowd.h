/* The mirrored pieces of a table, filed by place so that a piece's neighbours are found at once.
 * It borrows the table, which must not move or add a piece meanwhile. */
#pragma once

#include "model/lu-table.h"

typedef struct LuCrowd LuCrowd;

typedef struct
{
  const LuPiece *piece;
  double gap; /* inches, outline to outline (LW-1) */
  LuVec between;
} LuNeighbour;

LuCrowd *lu_crowd_new (const LuTable *table);
void lu_crowd_free (LuCrowd *self);

/* The LuNeighbour within @distance of @outline, nearest first, leaving out @except. */
GArray *lu_crowd_find (const LuCrowd *self,
                       const LuOutline *outline,
                       double distance,
                       const LuPiece *except);

/* Likewise round a piece of the same table, but only the armed men of @side. */
GArray *
lu_crowd_find_armed (const LuCrowd *self, const LuPiece *piece, double distance, LuSide side);

/* Likewise, but only guns. */
GArray *lu_crowd_find_guns (const LuCrowd *self, const LuOutline *outline, double distance);

/* The ids, in order, of the men whose centres are within @distance of @point. */
GArray *lu_crowd_list_near (const LuCrowd *self, LuVec point, double distance);

/* A quick first look: FALSE if no man of @side can be within @distance of @man. */
gboolean lu_crowd_may_meet (const LuCrowd *self, const LuPiece *man, double distance, LuSide side);

/* Inches between two mirrored pieces, outline to outline. */
double lu_pieces_gap (const LuTable *table, const LuPiece *a, const LuPiece *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuCrowd, lu_crowd_free)
