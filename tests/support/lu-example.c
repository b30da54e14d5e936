#include "lu-example.h"

#include "document/lu-scenario.h"
#include "lu-trial.h"

LuBattle *
lu_example_play (void)
{
  LuBattle *battle = lu_battle_new (lu_books[0], LU_TRIAL_SEED);
  g_autoptr (GError) error = NULL;

  lu_scenario_play (battle, "hooks-farm", LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  lu_scenario_play_example (battle, "hooks-farm", LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}

LuBattle *
lu_example_play_until (int move, LuSide side, gboolean whole)
{
  g_autoptr (LuBattle) example = lu_example_play ();
  int number = 0;

  LU_FOREACH (const LuLine, line, example->lines)
    if (line->move == move && line->to_move == side && (whole || number == 0))
      number = line->number;
  g_assert_cmpint (number, >, 0);
  lu_battle_seek (example, number - 1);
  return lu_battle_copy (example);
}

LuBattle *
lu_example_play_harle (gboolean fought)
{
  LuBattle *battle = lu_battle_new (lu_book_find ("kriegsspiel", NULL), LU_TRIAL_SEED);
  g_autoptr (GError) error = NULL;

  if (lu_scenario_play (battle, "harle-bridge", LU_TRIAL_TIME, &error) && fought)
    lu_scenario_play_example (battle, "harle-bridge", LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}
