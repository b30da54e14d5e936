/* The other games, bought forces, several players, and the lawn. */
#include "lu-trial.h"

static LuBattle *
at_the_rear (const char *game)
{
  return lu_trial_new (game, "put red infantry r 16 from 20 100 to 35 100",
                       "put blue infantry b 16 from 100 100 to 115 100", "put blue gun k at 110 93",
                       "begin red move 2");
}

static LuBattle *
two_commands (void)
{
  return lu_trial_new ("put red gun g at 20 10", "put red infantry a 10 from 15 16 to 25 16",
                       "put red gun k at 100 10", "put red infantry b 31 from 85 16 to 115 16",
                       "command Left a g", "command Right b k", "begin red move 2");
}

static LuBattle *
lawn (void)
{
  return lu_trial_new ("floor 200 600", "rule long-move 3",
                       "put red infantry r 4 from 100 10 to 103 10",
                       "put red cavalry scout at 120 10",
                       "put blue infantry b 9 from 100 520 to 108 520", "begin red move 2");
}

static void
test_house_rule_for_support (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("rule support-percent 100", "put red infantry r 9", "put blue infantry b 9",
                    "begin red", "melee red 4 infantry blue 5 infantry support 3");

  lu_assert_shows (battle, "red.prisoner 1");
}

static void
test_three_men_decide (void)
{
  g_autoptr (LuBattle) battle = at_the_rear ("game blow");

  lu_trial_play (battle, "move r1 r2 by 0 7.7", "end", "end");
  lu_assert_shows (battle, "decided null");
  lu_trial_play (battle, "move r3 by 0 7.4 within 0.5");
  lu_assert_asks (battle, "end", "line-r3");
  lu_trial_play (battle, "end yes line-r3");
  lu_assert_shows (battle, "decided red", "result null");
}

static void
test_part_of_the_line (void)
{
  g_autoptr (LuBattle) left = at_the_rear ("game blow line left");
  g_autoptr (LuBattle) right = at_the_rear ("game blow line right");

  lu_trial_play (left, "move r1-r3 by 0 8", "end");
  lu_trial_play (right, "move r1-r3 by 0 8", "end");
  lu_assert_shows (left, "decided null");
  lu_assert_shows (right, "decided red");
}

static void
test_six_moves_to_retreat (void)
{
  g_autoptr (LuBattle) battle = at_the_rear ("game blow");
  g_autofree char *prompt = NULL;

  lu_trial_play (battle, "move r1-r3 by 0 8", "end", "retire b1-b5");
  for (int i = 0; i < 5; i++)
    lu_trial_play (battle, "end", "end");
  prompt = battle->book->prompt (battle->table);
  lu_assert_contains (prompt, "Blue has 1 move left");
  lu_assert_shows (battle, "blue.prisoner 0");
  lu_trial_play (battle, "end", "finish");
  lu_assert_shows (battle, "blue.prisoner 11", "blue.retired 5", "k.side red", "result red",
                   "blue.points 10.5");
}

static void
test_putting_down (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("game defence defender blue");

  lu_assert_legal (battle, "put blue infantry b at 50 66");
  lu_assert_faults (battle, "put blue infantry b at 50 65.9", "out-of-bounds");
  lu_assert_faults (battle, "put blue cavalry b at 50 77", "out-of-bounds");
  lu_assert_faults (battle, "put red infantry r at 50 12.1", "out-of-bounds");
  lu_trial_play (battle, "put red infantry r 6 from 50 12 to 55 12",
                 "put blue infantry b 6 from 50 70 to 55 70");
  lu_assert_faults (battle, "begin blue", "not-your-move");
  lu_assert_reminds (battle, "toss", "should have 67");
  lu_assert_rejects (battle, "game defence", "needs “defender”");
  lu_trial_play (battle, "toss");
  lu_assert_legal (battle, "move r by 0 12");
}

static void
test_defender_fires_at_once (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("game defence defender blue", "put red gun g at 52 6",
                    "put red infantry r 6 from 50 12 to 55 12", "put blue gun k at 52 77",
                    "put blue infantry b 4 from 50 70 to 55 70", "begin red");

  lu_assert_faults (battle, "fire g at 52 70 fell none", "too-early");
  lu_trial_play (battle, "end");
  lu_assert_legal (battle, "fire k at 52 12 fell none");
}

static void
test_a_quarter_must_arrive (void)
{
  g_autoptr (LuBattle) battle = at_the_rear ("game finish");

  lu_trial_play (battle, "game defence defender blue", "move r1-r3 by 0 8", "end", "end");
  lu_assert_shows (battle, "decided null");
  lu_trial_play (battle, "move r4 by 0 8", "end");
  lu_assert_shows (battle, "decided red");
  lu_trial_play (battle, "undo", "undo", "lose r5-r16");
  lu_assert_shows (battle, "decided null");
  lu_trial_play (battle, "lose r4");
  lu_assert_shows (battle, "decided blue");
}

static void
test_buying (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("rule purse 150", "put red infantry r 60",
                                              "put red cavalry h 40", "put red gun g 3");

  lu_assert_faults (battle, "put red infantry one", "over-purse");
  lu_assert_legal (battle, "put blue cavalry c 100");
  lu_trial_play (battle, "game defence defender blue");
  lu_assert_legal (battle, "put blue infantry b 100");
  lu_assert_faults (battle, "put blue infantry b 101", "over-purse");
}

static void
test_guns_first_by_command (void)
{
  g_autoptr (LuBattle) battle = two_commands ();

  lu_trial_play (battle, "move a1 by 0 1");
  lu_assert_faults (battle, "fire g at 20 90 fell none", "guns-first");
  lu_assert_legal (battle, "fire k at 100 90 fell none");
  lu_trial_play (battle, "command none a g b k");
  lu_assert_faults (battle, "fire k at 100 90 fell none", "guns-first");
}

static void
test_clock_follows_the_largest (void)
{
  g_autoptr (LuBattle) battle = two_commands ();
  LuTiming timing = battle->book->get_timing (battle->table, LU_SIDE_RED);

  g_assert_cmpint (timing.allowance, ==, 3 * 60);
  g_assert_cmpstr (timing.command, ==, "Right");
  lu_trial_play (battle, "command right a g");
  g_assert_cmpint (battle->book->get_timing (battle->table, LU_SIDE_RED).allowance, ==, 4 * 60);
}

static void
test_long_moves (void)
{
  g_autoptr (LuBattle) battle = lawn ();

  lu_assert_faults (battle, "move r by 0 36.1", "too-far");
  lu_trial_play (battle, "correct r by 0 345", "move scout by 0 72", "move r by 0 36", "end");
  lu_assert_faults (battle, "move b by 0 -12.1", "too-far");
  lu_trial_play (battle, "correct r by 0 -36");
  lu_assert_legal (battle, "move b by 0 -36");
}

static void
test_boxes (void)
{
  g_autoptr (LuBattle) battle = lawn ();
  LuPoint before;

  lu_trial_play (battle, "put blue gun k", "put blue cavalry c 3", "box crate b c k at 100 500",
                 "end");
  lu_assert_faults (battle, "move crate by 0 -37", "too-far");
  lu_assert_faults (battle, "fire k at 0 0 fell none", "out-of-action");
  lu_assert_rejects (battle, "move crate form line", "in a box");
  before = lu_table_find (battle->table, "k")->at;
  lu_trial_play (battle, "move c1 by 0 -36", "end", "correct scout to 100 280",
                 "move scout by 0 50");
  g_assert_cmpint (lu_table_find (battle->table, "k")->at.y, ==, before.y - 36 * LU_INCH);
  g_assert_true (lu_table_find (battle->table, "k")->boxed);
  lu_trial_play (battle, "move scout by 0 12");
  g_assert_false (lu_table_find (battle->table, "k")->boxed);
  lu_assert_faults (battle, "box crate crate", "enemy-near");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-20/house-rule-for-support", test_house_rule_for_support);
  g_test_add_func ("/clause/LW-31/three-men-decide", test_three_men_decide);
  g_test_add_func ("/clause/LW-31/part-of-the-line", test_part_of_the_line);
  g_test_add_func ("/clause/LW-31/six-moves-to-retreat", test_six_moves_to_retreat);
  g_test_add_func ("/clause/LW-32/putting-down", test_putting_down);
  g_test_add_func ("/clause/LW-32/defender-fires-at-once", test_defender_fires_at_once);
  g_test_add_func ("/clause/LW-32/a-quarter-must-arrive", test_a_quarter_must_arrive);
  g_test_add_func ("/clause/LW-33/buying", test_buying);
  g_test_add_func ("/clause/LW-35/guns-first-by-command", test_guns_first_by_command);
  g_test_add_func ("/clause/LW-35/clock-follows-the-largest", test_clock_follows_the_largest);
  g_test_add_func ("/clause/LW-36/long-moves", test_long_moves);
  g_test_add_func ("/clause/LW-36/boxes", test_boxes);
  return g_test_run ();
}
