#include "lu-match.h"

#include "document/lu-scenario.h"
#include "lu-sparring.h"

/* More steps than this in a move of these small battles mean that he is going round in circles. */
#define MOST_STEPS 200

LuBattle *
lu_match_new_battle (const char *scenario, guint64 seed)
{
  LuBattle *battle = lu_battle_new (lu_scenario_find_book (scenario), seed);
  g_autoptr (GError) error = NULL;

  lu_scenario_play (battle, scenario, LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}

LuDirective *
lu_match_ask (const LuBattle *battle, LuSide side, LuTemper temper)
{
  g_autoptr (GError) error = NULL;
  LuDirective *step = lu_general_next (battle, side, temper, NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (step);
  g_assert_true (g_str_has_suffix (step->instruction, ".") && g_str_has_suffix (step->reason, "."));
  g_assert_null (strpbrk (step->instruction, "{\n"));
  return step;
}

static void
note_melees (LuConduct *conduct, const LuRuling *ruling, LuSide side, int move)
{
  LU_FOREACH_PTR (const LuFight, fight, ruling->fights)
    {
      int own = fight->sum.men[side];
      int enemy = fight->sum.men[lu_side_other (side)];

      conduct->melees++;
      conduct->chargers += own;
      conduct->charged += enemy;
      conduct->even_melees += 2 * own < 3 * enemy;
      conduct->first_melee = conduct->first_melee > 0 ? conduct->first_melee : move;
    }
}

static void
give (LuBattle *battle, const LuDirective *step, LuConduct *conduct)
{
  LuSide side = battle->table->to_move;
  int move = battle->table->move;
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, step->order, LU_MODE_STRICT, LU_TRIAL_TIME, NULL);

  conduct->orders++;
  if (outcome != NULL && !outcome->refused)
    {
      note_melees (conduct, outcome->ruling, side, move);
      return;
    }
  g_printerr ("Refused in move %d: %s\n", move, step->order);
  conduct->refused++;
  lu_trial_play (battle, "end");
}

GPtrArray *
lu_match_play_move (LuBattle *battle, LuSide side, LuTemper temper, LuConduct *conduct)
{
  GPtrArray *steps = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_directive_free);

  while (lu_general_has_step (battle, side))
    {
      LuDirective *step = lu_match_ask (battle, side, temper);

      g_ptr_array_add (steps, step);
      g_assert_cmpuint (steps->len, <, MOST_STEPS);
      if (conduct != NULL)
        give (battle, step, conduct);
      else
        lu_trial_play (battle, step->order);
    }
  return steps;
}

static void
play_timed (LuBattle *battle, LuSide side, LuTemper temper, LuConduct *conduct)
{
  gint64 start = g_get_monotonic_time ();
  double seconds;

  g_ptr_array_unref (lu_match_play_move (battle, side, temper, conduct));
  seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  conduct->moves++;
  conduct->seconds += seconds;
  conduct->longest = MAX (conduct->longest, seconds);
}

static void
play_turn (LuBattle *battle, LuPlayer player, LuDice *dice, LuMatch *match)
{
  LuSide side = battle->table->to_move;

  match->moves = battle->table->move;
  if (player == LU_PLAYER_RANDOM)
    lu_spar_at_random (battle, dice);
  else if (player == LU_PLAYER_PLAIN)
    lu_spar_plainly (battle);
  else
    play_timed (battle, side, (LuTemper) player, &match->sides[side]);
}

LuMatch
lu_match_play (LuBattle *battle, LuPlayer red, LuPlayer blue, gboolean to_the_close)
{
  LuDice dice = lu_dice_for_name (lu_dice_new (battle->seed), "sparring");
  LuMatch match = { LU_RESULT_NONE };

  for (LuSide side = 0; side < LU_N_SIDES && battle->table->move == 0; side++)
    g_ptr_array_unref (lu_match_play_move (battle, side, LU_TEMPER_STEADY, NULL));
  if (battle->table->move == 0)
    lu_trial_play (battle, "toss");
  while (match.result == LU_RESULT_NONE && battle->table->move <= LU_GENERAL_LAST_MOVE)
    {
      play_turn (battle, battle->table->to_move == LU_SIDE_RED ? red : blue, &dice, &match);
      match.result = to_the_close ? battle->table->result : battle->book->decide (battle->table);
    }
  return match;
}
