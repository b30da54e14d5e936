/* Moving a gun with its men (LW-17). */
#include "lu-trial.h"

static LuBattle *
foot_gun (void)
{
  return lu_trial_new ("put red gun g at 30 20", "put red infantry crew 4 from 27 14 to 33 14",
                       "begin red move 2");
}

static void
test_on_foot (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_assert_faults (battle, "move g to 30 32.01", "too-far too-far");
  lu_trial_play (battle, "move g to 30 32");
  lu_assert_shows (battle, "g.y 32", "crew1.x 27", "crew1.y 26", "crew1.facing 0");
}

static void
test_with_four_cavalry (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "put red cavalry h 4 from 33 22 to 36 22");
  lu_assert_faults (battle, "move g by 0 24.01", "too-far too-far");
  lu_assert_faults (battle, "move g by 0 13 with h crew1", "too-far");
  lu_trial_play (battle, "move g by 0 24");
  lu_assert_shows (battle, "h1.y 46", "h4.y 46", "crew1.y 14");
}

static void
test_with_three_cavalry (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "put red cavalry h 3 from 33 22 to 35 22", "rule infantry-move 24");
  lu_assert_legal (battle, "move g by 0 12");
  lu_assert_faults (battle, "move g by 0 12.01", "too-far");
}

static void
test_distant_cavalry_do_not_serve (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "put red cavalry h 4 from 60 20 to 63 20", "rule infantry-move 24");
  lu_assert_faults (battle, "move g by 0 13 with crew h", "too-far");
}

static void
test_four_go_with_it (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "put red infantry spare at 34 20");
  lu_assert_faults (battle, "move g by 0 1 with crew1-crew3", "out-of-action");
  lu_assert_faults (battle, "move g by 0 1 with none", "out-of-action");
  lu_trial_play (battle, "move g by 0 1 with crew spare");
  lu_assert_shows (battle, "spare.y 21", "crew4.y 15");
}

static void
test_end_within_six_inches (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "correct crew to 30 11");
  lu_assert_legal (battle, "move g by 0 10");
  lu_assert_faults (battle, "move g by 10 0", "out-of-action");
}

static void
test_default_men_can_stand (gconstpointer obstacle)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "put red infantry beside at 33 20", obstacle, "move g by 0 10");
  lu_assert_shows (battle, "beside.y 20", "crew1.y 24", "crew4.y 24");
}

static void
test_default_men_clear_the_trail (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "put red infantry beside at 33 20", "move g by -10 0");
  lu_assert_shows (battle, "beside.x 33", "crew1.x 17", "g.in_action true");
}

static void
test_trail_forward (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "move g by 0 5");
  lu_assert_shows (battle, "g.facing 180");
  lu_trial_play (battle, "end", "end", "move g by 5 0");
  lu_assert_shows (battle, "g.facing 270", "crew1.x 32", "crew1.y 19", "crew1.facing 0");
}

static void
test_by_the_string (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "pond p 10 25 50 26", "rule infantry-move 100");
  lu_assert_faults (battle, "move g by 0 10", "too-far");
}

static void
test_in_the_first_move (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red gun g at 30 2", "put red infantry crew 4 from 33 1 to 36 1", "begin red");

  lu_assert_legal (battle, "move g to 30 12");
  lu_assert_faults (battle, "move g to 30 12.01", "too-far");
}

static void
test_two_guns_at_once (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red gun g 2 from 30 20 to 38 20",
                                              "put red infantry crew 8 from 27 14 to 41 14",
                                              "begin red move 2", "move g by 0 10");

  lu_assert_shows (battle, "crew1.y 24", "crew8.y 24", "g1.in_action true", "g2.in_action true");
}

static void
test_men_stay_by_it (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "move g by 0 10", "move crew1 to 27 5");
  lu_assert_reminds (battle, "end", "LW-17");
}

static void
test_house_rules (void)
{
  g_autoptr (LuBattle) battle = foot_gun ();

  lu_trial_play (battle, "rule gun-move 6", "rule horse-gun-move 18");
  lu_assert_legal (battle, "move g by 0 6");
  lu_assert_faults (battle, "move g by 0 6.01", "too-far");
  lu_trial_play (battle, "correct crew arm cavalry");
  lu_assert_legal (battle, "move g by 0 18");
  lu_assert_faults (battle, "move g by 0 18.01", "too-far");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-17/on-foot", test_on_foot);
  g_test_add_func ("/clause/LW-17/with-four-cavalry", test_with_four_cavalry);
  g_test_add_func ("/clause/LW-17/with-three-cavalry", test_with_three_cavalry);
  g_test_add_func ("/clause/LW-17/distant-cavalry-do-not-serve", test_distant_cavalry_do_not_serve);
  g_test_add_func ("/clause/LW-17/four-go-with-it", test_four_go_with_it);
  g_test_add_func ("/clause/LW-17/end-within-six-inches", test_end_within_six_inches);
  g_test_add_data_func ("/clause/LW-17/default-men-avoid-a-pond", "pond p 32 29 35 31",
                        test_default_men_can_stand);
  g_test_add_data_func ("/clause/LW-17/default-men-avoid-a-man", "put red infantry x at 33 30.5",
                        test_default_men_can_stand);
  g_test_add_func ("/clause/LW-17/default-men-clear-the-trail", test_default_men_clear_the_trail);
  g_test_add_func ("/clause/LW-17/trail-forward", test_trail_forward);
  g_test_add_func ("/clause/LW-17/by-the-string", test_by_the_string);
  g_test_add_func ("/clause/LW-17/in-the-first-move", test_in_the_first_move);
  g_test_add_func ("/clause/LW-17/two-guns-at-once", test_two_guns_at_once);
  g_test_add_func ("/clause/LW-17/men-stay-by-it", test_men_stay_by_it);
  g_test_add_func ("/clause/LW-17/house-rules", test_house_rules);
  return g_test_run ();
}
