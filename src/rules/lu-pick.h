/* Turning a WHO into pieces. */
#pragma once

#include "rules/lu-hearing.h"

typedef gboolean (*LuSuitsFunc) (const LuPiece *piece, gconstpointer data);

/* How to choose where the order leaves a choice. Any member may be NULL. */
typedef struct
{
  /* A count takes only those who suit. A body means those who suit, or all if none do, so that
   * "move r" leaves out the men of r who are the enemy's prisoners. */
  LuSuitsFunc suits;
  LuRankFunc rank; /* a count takes the lowest */
  gconstpointer data;
  GPtrArray *taken;    /* already chosen for something else */
  gboolean anywhere;   /* pieces that have left the field may be named too */
  LuSuitsFunc lingers; /* those who have left it, and yet count as on it */
} LuPick;

/* Pieces of the hearing's table, each once. NULL @terms give an empty list. */
GPtrArray *lu_hearing_pick (LuHearing *self, GArray *terms, const LuPick *how, GError **error);

/* The order's WHO, all of whom must be mirrored. */
GPtrArray *lu_hearing_pick_mirrored (LuHearing *self, GError **error);

/* The gun that the order names. */
const LuPiece *lu_hearing_find_gun (LuHearing *self, GError **error);

/* Fails, naming the first of @pieces that fails @test, unless they all pass.
 * @complaint is translated, and has the placeholder {piece}. */
gboolean lu_pieces_require (GPtrArray *pieces,
                            LuSuitsFunc test,
                            gconstpointer data,
                            const char *complaint,
                            GError **error);
gboolean lu_pieces_require_mirrored (GPtrArray *pieces, GError **error);
gboolean lu_pieces_require_unboxed (GPtrArray *pieces, GError **error);

gboolean lu_suits_armed (const LuPiece *piece, gconstpointer data);
gboolean lu_suits_man (const LuPiece *piece, gconstpointer data);
gboolean lu_suits_mirrored (const LuPiece *piece, gconstpointer data);
