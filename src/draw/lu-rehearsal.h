/* An order tried out before it is given, with the end of the move that would follow it. */
#pragma once

#include "battle/lu-umpire.h"
#include "draw/lu-scene.h"

typedef struct
{
  char *order;
  LuRuling *ruling; /* NULL if the order can mean nothing */
  LuRuling *ending; /* likewise, or if no move is in play */
} LuRehearsal;

LuRehearsal *lu_rehearsal_new (const LuBattle *battle, const char *order);

typedef struct
{
  GPtrArray *pieces;
  LuVec shift;
  gboolean correcting; /* the mirror is being mended, and this is no move */

  /* Inches by which the pointer may be out. Within it the drag stops at the end of the string,
   * and in contact with the enemy; zero takes the pointer at its word. */
  double slack;
} LuDrag;

/* Pieces dragged well over their own back line walk off it. */
LuRehearsal *lu_rehearsal_new_for_drag (const LuBattle *battle, const LuDrag *drag);
void lu_rehearsal_free (LuRehearsal *self);

/* The pieces where they would stand, their string, their faults, and the melees that they would be
 * part of. It goes over a scene of the table as it is. */
void lu_rehearsal_show (const LuRehearsal *self, const LuBattle *battle, LuScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuRehearsal, lu_rehearsal_free)
