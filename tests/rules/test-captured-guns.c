/* Taking a gun (LW-27). */
#include "lu-trial.h"

static LuBattle *
abandoned_gun (const char *attackers)
{
  return lu_trial_new ("put blue gun k at 60 50", attackers, "begin red move 3");
}

static LuBattle *
from_the_front (void)
{
  return abandoned_gun ("put red infantry r 4 from 63 40 to 66 40");
}

static void
test_past_the_axle (void)
{
  g_autoptr (LuBattle) battle = from_the_front ();

  lu_trial_play (battle, "move r by 0 10", "end");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "undo", "move r by 0 0.01");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "k.side red", "red.guns 1", "blue.guns 0");
}

static void
test_four_are_needed (void)
{
  g_autoptr (LuBattle) battle = from_the_front ();

  lu_trial_play (battle, "move r1-r3 by 0 11", "move r4 by 0 9", "end");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "undo", "rule gun-captors 3", "end");
  lu_assert_shows (battle, "k.side red");
}

static void
test_within_six_inches (void)
{
  g_autoptr (LuBattle) battle = from_the_front ();

  lu_trial_play (battle, "move r by 0 11", "move r4 to 67.885 51", "end");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "undo", "move r4 to 67.875 51", "end");
  lu_assert_shows (battle, "k.side red");
}

static void
test_one_defender (void)
{
  g_autoptr (LuBattle) battle = from_the_front ();

  lu_trial_play (battle, "put blue infantry last at 52.125 50", "move r by 0 11", "end");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "move last by -0.01 0", "end");
  lu_assert_shows (battle, "k.side red");
}

static void
test_after_the_melees (void)
{
  g_autoptr (LuBattle) battle = from_the_front ();

  lu_trial_play (battle, "put blue infantry last at 63 51.85", "move r by 0 11", "end");
  lu_assert_shows (battle, "last.state prisoner", "k.side red");
  lu_trial_play (battle, "undo", "put blue cavalry help at 63 70", "end");
  lu_assert_shows (battle, "last.state dead", "red.armed 3", "k.side blue");
}

static void
test_from_the_flank (void)
{
  g_autoptr (LuBattle) battle = abandoned_gun ("put red cavalry r 4 from 40 56 to 43 56");

  lu_trial_play (battle, "move r by 17 0", "end");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "end", "move r by 4 0", "end");
  lu_assert_shows (battle, "k.side red");
}

static void
test_from_the_rear (void)
{
  g_autoptr (LuBattle) battle = abandoned_gun ("put red infantry r 4 from 63 61 to 66 61");

  lu_trial_play (battle, "move r by 0 -10", "end");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "end", "move r by 0 -2", "end");
  lu_assert_shows (battle, "k.side red");
}

static void
test_direction_is_of_the_first_move (void)
{
  g_autoptr (LuBattle) battle = from_the_front ();

  lu_trial_play (battle, "move r by 0 9", "end", "end", "move r by 1 -1", "end");
  lu_assert_shows (battle, "k.side blue");
}

static void
test_no_direction_recorded (void)
{
  g_autoptr (LuBattle) short_of = abandoned_gun ("put red infantry r 4 from 63 49 to 66 49");
  g_autoptr (LuBattle) past = abandoned_gun ("put red infantry r 4 from 63 51 to 66 51");

  lu_trial_play (short_of, "end");
  lu_assert_shows (short_of, "k.side blue");
  lu_trial_play (past, "end");
  lu_assert_shows (past, "k.side red");
}

static void
test_captors_in_every_way (void)
{
  g_autoptr (LuBattle) battle = from_the_front ();

  lu_trial_play (battle, "move r by 0 11", "end");
  lu_assert_shows (battle, "k.in_action true", "red.points 14");
  lu_assert_faults (battle, "fire k at 60 10 fell none", "not-your-move");
  lu_trial_play (battle, "end");
  lu_assert_legal (battle, "fire k at 60 100 fell none");
  lu_assert_legal (battle, "move k by 0 -12");
}

static void
test_retaken (void)
{
  g_autoptr (LuBattle) battle = from_the_front ();

  lu_trial_play (battle, "put blue infantry b 4 from 54 61 to 57 61", "move r by 0 11", "end",
                 "fell r", "move b by 0 -12", "end");
  lu_assert_shows (battle, "k.side blue", "red.guns 0");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-27/past-the-axle", test_past_the_axle);
  g_test_add_func ("/clause/LW-27/four-are-needed", test_four_are_needed);
  g_test_add_func ("/clause/LW-27/within-six-inches", test_within_six_inches);
  g_test_add_func ("/clause/LW-27/one-defender", test_one_defender);
  g_test_add_func ("/clause/LW-27/after-the-melees", test_after_the_melees);
  g_test_add_func ("/clause/LW-27/from-the-flank", test_from_the_flank);
  g_test_add_func ("/clause/LW-27/from-the-rear", test_from_the_rear);
  g_test_add_func ("/clause/LW-27/direction-is-kept", test_direction_is_of_the_first_move);
  g_test_add_func ("/clause/LW-27/no-direction-recorded", test_no_direction_recorded);
  g_test_add_func ("/clause/LW-27/captors-in-every-way", test_captors_in_every_way);
  g_test_add_func ("/clause/LW-27/retaken", test_retaken);
  return g_test_run ();
}
