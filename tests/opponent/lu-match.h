/* Playing the general's steps into a battle, and whole games between any two players. */
#pragma once

#include "lu-trial.h"
#include "opponent/lu-general.h"

typedef enum
{
  LU_PLAYER_CAUTIOUS = LU_TEMPER_CAUTIOUS,
  LU_PLAYER_STEADY = LU_TEMPER_STEADY,
  LU_PLAYER_RASH = LU_TEMPER_RASH,
  LU_PLAYER_RANDOM,
  LU_PLAYER_PLAIN,
} LuPlayer;

/* What a general did in a game. */
typedef struct
{
  int orders, refused;
  int moves;
  double seconds, longest; /* by the clock: for all his moves, and for one */
  int melees;              /* that he brought on */
  int first_melee;         /* the move of the first, or 0 */
  int chargers, charged;   /* men in them all: his, and the enemy's */
  int even_melees;         /* those at less than three to two */
} LuConduct;

typedef struct
{
  LuResult result; /* LU_RESULT_NONE if it was undecided after the last move */
  int moves;
  LuConduct sides[LU_N_SIDES];
} LuMatch;

LuBattle *lu_match_new_battle (const char *scenario, guint64 seed);

/* The general's next step, which must exist and have its words. */
LuDirective *lu_match_ask (const LuBattle *battle, LuSide side, LuTemper temper);

/* Plays all his present move, or puts down his men, and returns each LuDirective. With NULL
 * @conduct, a refusal is fatal; otherwise it is counted, and ends the move. */
GPtrArray *lu_match_play_move (LuBattle *battle, LuSide side, LuTemper temper, LuConduct *conduct);

/* Until it is decided at the end of a move; or, @to_the_close, until a general closes it. */
LuMatch lu_match_play (LuBattle *battle, LuPlayer red, LuPlayer blue, gboolean to_the_close);
