/* The orders that the pointer gives to some pieces. A place judged by eye is rough, so each order
 * says "within", and its men find room for themselves. */
#pragma once

#include "draw/lu-rehearsal.h"

typedef struct
{
  GPtrArray *pieces;
  LuVec shift;
  gboolean correcting; /* the mirror is being mended, and this is no move */

  /* Inches by which the pointer may be out. Within it the drag stops at the end of the string,
   * and in contact with the enemy; zero takes the pointer at its word. */
  double slack;

  gboolean towards; /* each goes as far as he can */
  gboolean forms;   /* they take up @array */
  LuArray array;
} LuDrag;

/* Pieces dragged well over their own back line walk off it. */
LuRehearsal *lu_rehearsal_new_for_drag (const LuBattle *battle, const LuDrag *drag);

/* These take no shift from @drag. */
LuRehearsal *
lu_rehearsal_new_for_line (const LuBattle *battle, const LuDrag *drag, LuVec from, LuVec to);
LuRehearsal *lu_rehearsal_new_for_wheel (const LuBattle *battle,
                                         const LuDrag *drag,
                                         LuVec pivot,
                                         LuHeading angle);

/* At an enemy, they charge him and those who stand with him; at their own gun, they serve it. */
LuRehearsal *
lu_rehearsal_new_for_target (const LuBattle *battle, GPtrArray *men, const LuPiece *target);

/* The way that they face, and the centres of the men on their left and right flanks. */
LuVec lu_pieces_find_flanks (GPtrArray *pieces, LuVec flanks[2]);
