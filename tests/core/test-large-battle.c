/* Thousands of men in one melee. */
#include "lu-trial.h"

static void
test_long_lines (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("floor 130ft 9ft", "put red infantry r 1500 from 1 50 to 1500 50",
                    "put blue infantry b 1000 from 1 60.85 to 1499.5 60.85", "begin red move 2");
  g_autoptr (LuBattle) reopened = NULL;

  lu_trial_play (battle, "move r by 0 10", "end", "end", "end");
  reopened = lu_trial_reopen (battle);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      LuCensus census = lu_table_count (reopened->table, side);

      g_assert_cmpint (lu_census_men (&census, LU_STATE_DEAD), ==, 500);
      g_assert_cmpint (lu_census_men (&census, LU_STATE_PRISONER), ==,
                       side == LU_SIDE_BLUE ? 500 : 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/large-battle/long-lines", test_long_lines);
  return g_test_run ();
}
