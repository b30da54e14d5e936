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

/* The same in two steps, for trying several orders before one is shown. The second returns @self.
 */
LuRehearsal *lu_rehearsal_new_brief (const LuBattle *battle, const char *order);
LuRehearsal *lu_rehearsal_look_ahead (LuRehearsal *self, const LuBattle *battle);

void lu_rehearsal_free (LuRehearsal *self);

/* The pieces where they would stand, their string, their faults, and the melees that they would be
 * part of. It goes over a scene of the table as it is. */
void lu_rehearsal_show (const LuRehearsal *self, const LuBattle *battle, LuScene *scene);

/* Likewise for the players, with no word of any fault. */
void lu_rehearsal_show_plainly (const LuRehearsal *self, LuScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuRehearsal, lu_rehearsal_free)
