/* The Blow at the Rear (LW-31) and the Defensive Game (LW-32). */
#include "rules/little-wars/lu-little-wars.h"
#include "rules/little-wars/lu-lw.h"

const LuGameKind lw_games[] = {
  [LW_GAME_FINISH] = { "finish", N_ ("Fight to the Finish"),
                       N_ ("Kill, take or drive off the whole of the enemy’s force.") },
  [LW_GAME_BLOW] = { "blow", N_ ("Blow at the Rear"),
                     N_ ("Men who reach the enemy’s back line decide the battle, and he must "
                         "retreat."),
                     .has_goal = TRUE },
  [LW_GAME_DEFENCE] = { "defence", N_ ("Defensive Game"),
                        N_ ("A weaker defender keeps the attacker from his back line."),
                        .has_defender = TRUE },
  { NULL },
};

LwGame
lw_get_game (const LuTable *table)
{
  const LuGameKind *game = lu_book_find_game (&lu_little_wars, table->game.name);

  return game != NULL ? (LwGame) (game - lw_games) : LW_GAME_FINISH;
}
