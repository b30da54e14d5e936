/* The end of a Fight to the Finish, and its points (LW-28 to LW-30). */
#include "lu-trial.h"

static LuBattle *
armies_of (int count)
{
  g_autofree char *red = g_strdup_printf ("put red infantry r %d", count);
  g_autofree char *blue = g_strdup_printf ("put blue infantry b %d", count);

  return lu_trial_new (red, blue, "begin red move 3");
}

static void
test_no_free_man (void)
{
  g_autoptr (LuBattle) battle = armies_of (20);

  lu_trial_play (battle, "lose 10 of b", "capture 5 of b", "retire 4 of b");
  lu_assert_faults (battle, "finish", "undecided");
  lu_trial_play (battle, "capture 1 of b");
  lu_assert_shows (battle, "decided red", "result null", "red.points 23");
  lu_trial_play (battle, "end", "end", "finish");
  lu_assert_shows (battle, "result red", "red.points 123", "blue.points 7");
  lu_assert_rejects (battle, "finish blue", "already closed");
}

static void
test_freed_man_is_free (void)
{
  g_autoptr (LuBattle) battle = armies_of (20);

  lu_trial_play (battle, "capture b", "free 1 of b");
  lu_assert_faults (battle, "finish", "undecided");
}

static void
test_win_comes_before_draw (void)
{
  g_autoptr (LuBattle) battle = armies_of (20);

  lu_trial_play (battle, "lose r", "lose 19 of b", "finish");
  lu_assert_shows (battle, "result blue");
  lu_trial_play (battle, "undo", "lose b", "finish");
  lu_assert_shows (battle, "result draw");
}

static void
test_drawn_below_fifteen (void)
{
  g_autoptr (LuBattle) battle = armies_of (50);

  lu_trial_play (battle, "lose 36 of r", "lose 35 of b");
  lu_assert_faults (battle, "finish", "undecided");
  lu_trial_play (battle, "retire 1 of b", "finish");
  lu_assert_shows (battle, "result draw", "red.points 64", "blue.points 65");
}

static void
test_drawn_below_ten (void)
{
  g_autoptr (LuBattle) battle = armies_of (49);

  lu_trial_play (battle, "put red gun g 3", "lose 40 of r", "lose 39 of b");
  lu_assert_faults (battle, "finish", "undecided");
  lu_trial_play (battle, "lose 1 of b");
  lu_assert_shows (battle, "decided draw");
}

static void
test_draw_house_rules (void)
{
  g_autoptr (LuBattle) battle = armies_of (20);

  lu_trial_play (battle, "rule small-draw-below 21");
  lu_assert_shows (battle, "decided draw");
  lu_trial_play (battle, "rule small-battle-below 20");
  lu_assert_shows (battle, "decided null");
  lu_trial_play (battle, "rule draw-below 21");
  lu_assert_shows (battle, "decided draw");
}

static void
test_concession (void)
{
  g_autoptr (LuBattle) battle = armies_of (20);

  lu_trial_play (battle, "finish blue");
  lu_assert_shows (battle, "result blue", "blue.points 120", "red.points 20");
}

static LuBattle *
mixed_army (void)
{
  return lu_trial_new ("put red infantry foot 10", "put red cavalry horse 10", "put red gun g 2",
                       "put blue infantry b 20", "begin red move 3");
}

static void
test_points (void)
{
  g_autoptr (LuBattle) battle = mixed_army ();

  lu_assert_shows (battle, "red.points 45", "blue.points 20");
  lu_trial_play (battle, "retire 2 of horse 2 of foot");
  lu_assert_shows (battle, "red.points 45");
  lu_trial_play (battle, "lose 1 of horse 1 of foot");
  lu_assert_shows (battle, "red.points 42.5", "blue.points 20");
  lu_trial_play (battle, "capture 1 of horse 1 of foot");
  lu_assert_shows (battle, "red.points 41", "blue.points 21");
  lu_trial_play (battle, "free horse");
  lu_assert_shows (battle, "red.points 42", "blue.points 20.5");
  lu_trial_play (battle, "capture g1");
  lu_assert_shows (battle, "red.points 32", "blue.points 30.5");
}

static void
test_points_house_rules (void)
{
  g_autoptr (LuBattle) battle = mixed_army ();

  lu_trial_play (battle, "rule infantry-points 2", "rule cavalry-points 2½", "rule gun-points 20",
                 "rule prisoner-points 1", "rule victory-points 25", "capture 1 of b",
                 "finish draw");
  lu_assert_shows (battle, "red.points 98.5", "blue.points 51.5");
  lu_assert_rejects (battle, "rule gun-points 0.3", "whole or half");
  lu_assert_rejects (battle, "rule gun-crew 2.5", "whole number");
  lu_assert_rejects (battle, "rule gun-crew 4in", "not a number");
  lu_assert_rejects (battle, "rule gun-zone -1", "must be from");
  lu_assert_rejects (battle, "rule morale 1", "no number called");
}

/* The gun's muzzle is at 60,46, and the file is just within a move of it. */
static LuBattle *
gun_at_the_finish (void)
{
  return lu_trial_new ("put blue gun k at 60 50", "put blue infantry far at 10 100",
                       "put red infantry r 4 from 60 34.5 to 60 37.5", "begin red move 3");
}

static void
assert_scores_for (LuBattle *battle, const char *claim)
{
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "finish draw");
  lu_assert_shows (battle, claim);
  lu_trial_play (battle, "undo");
}

static void
test_four_within_a_move (void)
{
  g_autoptr (LuBattle) battle = gun_at_the_finish ();

  assert_scores_for (battle, "red.points 64");
  lu_trial_play (battle, "correct r1 to 60 33.5");
  assert_scores_for (battle, "blue.points 61");
  lu_trial_play (battle, "correct r1 arm cavalry");
  assert_scores_for (battle, "red.guns 1");
  lu_trial_play (battle, "stream s 0 42 144 42");
  assert_scores_for (battle, "blue.guns 1");
}

static void
test_defended_at_the_finish (void)
{
  g_autoptr (LuBattle) battle = gun_at_the_finish ();

  lu_trial_play (battle, "correct far to 67.875 50");
  assert_scores_for (battle, "blue.guns 1");
  lu_trial_play (battle, "correct far by 0.01 0");
  assert_scores_for (battle, "red.guns 1");
}

static void
test_no_armed_man_left (void)
{
  g_autoptr (LuBattle) battle = gun_at_the_finish ();

  lu_trial_play (battle, "fell r2-r4", "correct r1 to 5 5", "correct far state freed");
  assert_scores_for (battle, "red.guns 1");
  lu_trial_play (battle, "fell r1");
  assert_scores_for (battle, "blue.guns 1");
}

static void
test_gun_taken_off_is_safe (void)
{
  g_autoptr (LuBattle) battle = gun_at_the_finish ();

  lu_trial_play (battle, "fell far", "correct k state retired");
  assert_scores_for (battle, "blue.guns 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-28/no-free-man", test_no_free_man);
  g_test_add_func ("/clause/LW-28/freed-man-is-free", test_freed_man_is_free);
  g_test_add_func ("/clause/LW-28/win-comes-before-draw", test_win_comes_before_draw);
  g_test_add_func ("/clause/LW-28/drawn-below-fifteen", test_drawn_below_fifteen);
  g_test_add_func ("/clause/LW-28/drawn-below-ten", test_drawn_below_ten);
  g_test_add_func ("/clause/LW-28/house-rules", test_draw_house_rules);
  g_test_add_func ("/clause/LW-28/concession", test_concession);
  g_test_add_func ("/clause/LW-29/points", test_points);
  g_test_add_func ("/clause/LW-29/house-rules", test_points_house_rules);
  g_test_add_func ("/clause/LW-30/four-within-a-move", test_four_within_a_move);
  g_test_add_func ("/clause/LW-30/defended", test_defended_at_the_finish);
  g_test_add_func ("/clause/LW-30/no-armed-man-left", test_no_armed_man_left);
  g_test_add_func ("/clause/LW-30/gun-taken-off-is-safe", test_gun_taken_off_is_safe);
  return g_test_run ();
}
