/* One task on its way to becoming an order: aimed, its range guessed if need be, and its dice typed
 * one by one. It is good until the battle changes. */
#pragma once

#include "battle/lu-umpire.h"

typedef enum
{
  LU_BOUT_UNAIMED,
  LU_BOUT_GUESSING, /* nothing has been measured */
  LU_BOUT_THROWING,
  LU_BOUT_READY, /* it wants no die, or no more */
} LuBoutStage;

typedef struct
{
  const LuBattle *battle;
  const LuTask *task;
  guint way;

  LuBoutStage stage;
  char *phrase;     /* the order without its dice; NULL while it is unaimed */
  gboolean pointed; /* by the umpire, at this spot */
  LuVec at;
  guint next_target;
  GString *guess;
  GString *dice; /* a digit for each */
  char *next_die;

  LuRuling *ruling; /* of the phrase, or NULL; its own dice are never to be shown */
  char *complaint;  /* why the last thing that was tried came to nothing, or NULL */
} LuBout;

/* With NULL @pointing it is aimed as the book proposes. */
LuBout *
lu_bout_new (const LuBattle *battle, const LuTask *task, guint way, const LuPointing *pointing);
void lu_bout_free (LuBout *self);

/* Aimed at the next thing that it can be: each of the enemy's groups from the nearest, and then
 * each of the works. NULL if there is no other. */
LuBout *lu_bout_new_for_next_target (const LuBout *self);

/* NULL if the task has only one way, and no aiming. */
const LuManner *lu_bout_get_manner (const LuBout *self);

/* The task is one of two that a player chooses between. */
gboolean lu_bout_is_choice (const LuBout *self);

/* These return whether the key meant anything at this stage. */
gboolean lu_bout_type (LuBout *self, gunichar character);
gboolean lu_bout_erase (LuBout *self);

void lu_bout_take_guess (LuBout *self);

/* With no dice typed, the program rolls them. */
char *lu_bout_dup_order (const LuBout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuBout, lu_bout_free)
