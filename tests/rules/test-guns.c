/* When a gun may fire, and what its shot does (LW-9, LW-10, LW-14 to LW-16, LW-18). */
#include "lu-trial.h"

#define MISS "fire g at 30 60 fell none"

static LuBattle *
battery (const char *begin)
{
  return lu_trial_new ("put red gun g at 30 20", "put red infantry crew 4 from 27 12 to 33 12",
                       "put red gun other at 70 20", "put red infantry more 4 from 67 12 to 73 12",
                       "put red infantry a at 100 10", "put blue gun k at 30 90",
                       "put blue infantry b 4 from 27 96 to 33 96", begin);
}

static void
test_too_early (void)
{
  g_autoptr (LuBattle) battle = battery ("begin blue");

  lu_assert_faults (battle, "fire k at 30 20 fell none", "too-early");
  lu_trial_play (battle, "end");
  lu_assert_faults (battle, MISS, "too-early");
  lu_trial_play (battle, "end");
  lu_assert_legal (battle, "fire k at 30 20 fell none");
}

static void
test_first_shot_by_house_rule (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red");

  lu_trial_play (battle, "rule first-shot-move 1");
  lu_assert_legal (battle, MISS);
}

static void
test_guns_first (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, MISS, "move a by 0 1");
  lu_assert_faults (battle, MISS, "guns-first");
  lu_assert_faults (battle, "move other by 0 1", "guns-first");
  lu_trial_play (battle, "end");
  lu_assert_legal (battle, "fire k at 30 20 fell none");
  lu_trial_play (battle, "end");
  lu_assert_legal (battle, MISS);
}

static void
test_men_of_a_guns_order (gconstpointer order)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, order);
  lu_assert_legal (battle, MISS);
}

static void
test_walking_off_is_moving (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, "correct a by 1 0");
  lu_assert_legal (battle, MISS);
  lu_trial_play (battle, "retire a");
  lu_assert_faults (battle, MISS, "guns-first");
}

static void
test_in_action (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, "correct crew4 to 37.875 20");
  lu_assert_legal (battle, MISS);
  lu_trial_play (battle, "correct crew4 by 0.01 0", "put blue infantry enemy at 26 20");
  lu_assert_shows (battle, "g.in_action false");
  lu_assert_faults (battle, MISS, "out-of-action");
  lu_assert_faults (battle, "move g by 0 1", "out-of-action");
  lu_trial_play (battle, "put red cavalry horse at 34 20");
  lu_assert_legal (battle, MISS);
}

static void
test_crew_falls_between_shots (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, "fire g at 30 60 fell crew1");
  lu_assert_faults (battle, MISS, "out-of-action");
}

static void
test_crew_by_house_rule (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, "rule gun-crew 5");
  lu_assert_faults (battle, MISS, "out-of-action");
  lu_trial_play (battle, "rule gun-zone 3ft");
  lu_assert_legal (battle, MISS);
}

static void
test_four_shots (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, MISS, MISS, "fire other at 30 60 fell none", MISS, MISS);
  lu_assert_faults (battle, MISS, "no-shots-left");
  lu_trial_play (battle, "rule gun-shots 5", MISS);
  lu_assert_faults (battle, MISS, "no-shots-left");
  lu_trial_play (battle, "end", "end");
  lu_assert_legal (battle, MISS);
}

static void
test_fires_or_moves (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, MISS, "move other by 0 5");
  lu_assert_faults (battle, "move g by 0 1", "moved-or-fired");
  lu_assert_faults (battle, "fire other at 30 60 fell none", "moved-or-fired");
  lu_trial_play (battle, "end", "end", "move g by 0 1", "fire other at 70 60 fell none");
}

static void
test_swings_and_stays_laid (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, "fire g at 20 60 fell none", "fire g at 60 50 fell none", "end");
  lu_assert_shows (battle, "g.facing 45", "g.x 30", "g.y 20");
}

static void
test_trail_is_a_reminder (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_assert_reminds (battle, "end", NULL);
  lu_assert_reminds (battle, MISS, "LW-16");
  lu_trial_play (battle, MISS);
  lu_assert_reminds (battle, "end", "LW-16");
  lu_trial_play (battle, "trail g");
  lu_assert_reminds (battle, "end", NULL);
  lu_assert_shows (battle, "crew2.x 28.875", "crew2.y 16", "crew3.x 31.125", "crew3.y 16",
                   "crew1.y 12", "crew4.y 12");
}

static void
test_trail_by_name (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_assert_rejects (battle, MISS " trail crew", "two men");
  lu_assert_rejects (battle, MISS " trail crew1 b1", "not an armed man");
  lu_trial_play (battle, MISS " trail crew4 crew1");
  lu_assert_shows (battle, "crew1.x 28.875", "crew4.x 31.125", "crew4.y 16");
}

static void
test_trail_over_the_back_line (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red gun g at 30 0", "put red infantry crew 4 from 33 1 to 36 1", "begin red move 2");

  lu_trial_play (battle, MISS " trail crew1 crew2");
  lu_assert_shows (battle, "crew1.y -4", "crew2.y -4", "g.in_action true");
  lu_assert_reminds (battle, "end", NULL);
}

static void
test_no_room_at_the_trail (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 30 20", "pond p 25 10 35 19",
                    "put red infantry crew 4 from 33 21 to 36 21", "begin red move 2");

  lu_assert_reminds (battle, MISS " trail crew1 crew2", "no room");
}

static void
test_fallen_are_dead (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, "fire g at 33 96 fell a 2 of b");
  lu_assert_shows (battle, "a.state dead", "b4.state dead", "b3.state dead", "blue.dead 2");
  lu_assert_rejects (battle, "fire g at 30 90 fell k", "is a gun");
  lu_assert_rejects (battle, "fire g at 30 90 fell b4", "no longer on the field");
  lu_trial_play (battle, "fell b1");
  lu_assert_shows (battle, "blue.dead 3");
}

static void
test_bolt_fells_friend_or_foe (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");
  LuCensus census;

  lu_trial_play (battle, "put red cavalry friends 5 from 28.3 34 to 31.7 34", "fire g at 30 34");
  census = lu_table_count (battle->table, LU_SIDE_RED);
  g_assert_cmpint (census.pieces[LU_KIND_CAVALRY][LU_STATE_DEAD], >, 0);
}

static void
test_fired_over (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red move 2");

  lu_trial_play (battle, "put red infantry before at 30 26",
                 "put red cavalry beyond 5 from 28.3 34 to 31.7 34", "fire g at 30 60 over beyond");
  lu_assert_shows (battle, "red.dead 0");
  lu_assert_rejects (battle, "fire g at 30 60 over b", "not an armed man");
}

static void
test_precedence_in_firing (void)
{
  g_autoptr (LuBattle) battle = battery ("begin red");

  lu_trial_play (battle, "rule gun-shots 0", "end", "allow move g by 0 1", "allow move a by 0 1",
                 "fell crew1");
  lu_assert_faults (
      battle, MISS,
      "not-your-move too-early guns-first out-of-action moved-or-fired no-shots-left");
}

static void
test_precedence_in_moving (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue infantry b 3 from 10 50 to 30 50", "put red infantry r at 10 30",
                    "pond p 25 25 35 35", "capture b2", "begin red move 2", "free b2");

  lu_assert_faults (battle, "move b by 0 -20",
                    "not-your-move just-freed blocked too-far too-close");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-9/too-early", test_too_early);
  g_test_add_func ("/clause/LW-9/house-rules", test_first_shot_by_house_rule);
  g_test_add_func ("/clause/LW-10/guns-first", test_guns_first);
  g_test_add_data_func ("/clause/LW-10/men-go-with-a-gun", "move other by 0 5",
                        test_men_of_a_guns_order);
  g_test_add_data_func ("/clause/LW-10/men-are-named-to-go", "move other by 0 5 with more a",
                        test_men_of_a_guns_order);
  g_test_add_data_func ("/clause/LW-10/men-go-to-the-trail",
                        "fire other at 70 60 fell none trail more1 more2",
                        test_men_of_a_guns_order);
  g_test_add_func ("/clause/LW-10/walking-off-is-moving", test_walking_off_is_moving);
  g_test_add_func ("/clause/LW-14/in-action", test_in_action);
  g_test_add_func ("/clause/LW-14/crew-falls-between-shots", test_crew_falls_between_shots);
  g_test_add_func ("/clause/LW-14/house-rules", test_crew_by_house_rule);
  g_test_add_func ("/clause/LW-15/four-shots", test_four_shots);
  g_test_add_func ("/clause/LW-15/fires-or-moves", test_fires_or_moves);
  g_test_add_func ("/clause/LW-16/swings-and-stays-laid", test_swings_and_stays_laid);
  g_test_add_func ("/clause/LW-16/trail-is-a-reminder", test_trail_is_a_reminder);
  g_test_add_func ("/clause/LW-16/trail-by-name", test_trail_by_name);
  g_test_add_func ("/clause/LW-16/trail-over-the-back-line", test_trail_over_the_back_line);
  g_test_add_func ("/clause/LW-16/no-room-at-the-trail", test_no_room_at_the_trail);
  g_test_add_func ("/clause/LW-18/fallen-are-dead", test_fallen_are_dead);
  g_test_add_func ("/clause/LW-18/bolt-fells-friend-or-foe", test_bolt_fells_friend_or_foe);
  g_test_add_func ("/clause/LW-18/own-men-are-fired-over", test_fired_over);
  g_test_add_func ("/faults/precedence-in-firing", test_precedence_in_firing);
  g_test_add_func ("/faults/precedence-in-moving", test_precedence_in_moving);
  return g_test_run ();
}
