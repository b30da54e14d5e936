/* The computer's general, who gives ordinary orders one at a time. He remembers nothing: the next
 * step follows from the table as his side may see it, and never from the battle's dice. */
#pragma once

#include "battle/lu-battle.h"
#include "opponent/lu-temper.h"

/* A battle between two generals that is undecided after this move is called drawn. */
#define LU_GENERAL_LAST_MOVE 40

typedef enum
{
  LU_DIRECTIVE_PUT_DOWN,
  LU_DIRECTIVE_FIRE,
  LU_DIRECTIVE_MOVE,
  LU_DIRECTIVE_END,
  LU_DIRECTIVE_FINISH,
} LuDirectiveKind;

/* One step. It keeps no reference to the battle. */
typedef struct
{
  LuDirectiveKind kind;
  char *order;       /* that a strict game accepts; a shot's may have " fell WHO" added */
  char *instruction; /* for whoever moves the lead soldiers */
  char *reason;

  /* Where stale pieces raise questions, the order answers them as the mirror presumes. This is then
   * the order without those answers, for a caller who can ask the umpire; otherwise NULL. */
  char *open_order;

  const char *gun; /* interned: that fires, moves or is served; or NULL */
  LuVec aim;       /* of a shot, in inches */

  GPtrArray *pieces; /* interned names of those that move or are put down */
  LuVec points[2];   /* for the tape: where a gun or one man ends, or the two ends of a body */
  guint n_points;    /* 0 if nobody is left standing in a new place */
} LuDirective;

/* Whether he can play under the battle's book. */
gboolean lu_general_can_play (const LuBattle *battle, GError **error);

/* Whether it is @side's move, or @side has men to put down before the first. */
gboolean lu_general_has_step (const LuBattle *battle, LuSide side);

/* It only reads @battle, so it may run on any thread that has a copy. It fails unless both the
 * above hold. If another thread sets @cancelled, which may be NULL, with g_atomic_int_set(), it
 * soon returns NULL with no error. */
LuDirective *lu_general_next (const LuBattle *battle,
                              LuSide side,
                              LuTemper temper,
                              const int *cancelled,
                              GError **error);

/* Adds to @names those who would carry it out. */
void lu_directive_list_actors (const LuDirective *self, GPtrArray *names);

/* On a @copy that is only for his thinking: he leaves the pieces with these @names where they are
 * for the rest of the move. */
void lu_general_pass_over (LuBattle *copy, GPtrArray *names);

void lu_directive_free (LuDirective *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuDirective, lu_directive_free)
