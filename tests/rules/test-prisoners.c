/* Escorts, rescue, rearming and the white flag (LW-23 to LW-26). */
#include "lu-trial.h"

/* Red's guard has held them since before this move of Red's. */
static LuBattle *
held (int count)
{
  g_autofree char *prisoners = g_strdup_printf ("put blue infantry b %d at 50 22", count);

  return lu_trial_new ("put red infantry guard at 50 20", prisoners, "capture b",
                       "begin red move 3");
}

static void
test_seven_each (void)
{
  g_autoptr (LuBattle) seven = held (7);
  g_autoptr (LuBattle) eight = held (8);

  lu_trial_play (seven, "end");
  lu_assert_shows (seven, "blue.prisoner 7");
  lu_trial_play (eight, "end");
  lu_assert_shows (eight, "blue.prisoner 7", "blue.freed 1");
  lu_trial_play (eight, "undo", "put red infantry second at 50 24", "end");
  lu_assert_shows (eight, "blue.prisoner 8");
}

static void
test_within_six_inches (void)
{
  g_autoptr (LuBattle) battle = held (1);

  lu_trial_play (battle, "move b to 50 26.75", "end");
  lu_assert_shows (battle, "b1.state prisoner");
  lu_trial_play (battle, "undo", "move b by 0 0.01", "end");
  lu_assert_shows (battle, "b1.state freed");
}

/* The nearer guard of b1 is the only one who can hold b2. */
static void
test_shared_out_to_hold_most (void)
{
  g_autoptr (LuBattle) battle = held (2);

  lu_trial_play (battle, "rule escort-load 1", "correct b1 to 51 20", "correct b2 to 45 20",
                 "put red infantry second at 56 20", "end");
  lu_assert_shows (battle, "blue.prisoner 2");
}

static void
test_escort_house_rules (void)
{
  g_autoptr (LuBattle) battle = held (3);

  lu_trial_play (battle, "rule escort-load 2", "end");
  lu_assert_shows (battle, "blue.prisoner 2");
  lu_trial_play (battle, "undo", "rule escort-zone 1", "end");
  lu_assert_shows (battle, "blue.prisoner 0");
}

static void
test_captor_moves_them (void)
{
  g_autoptr (LuBattle) battle = held (2);

  lu_assert_legal (battle, "move guard b by 0 -12");
  lu_assert_faults (battle, "move b by 0 12.01", "too-far");
  lu_trial_play (battle, "end");
  lu_assert_faults (battle, "move b by 0 1", "not-your-move");
}

static void
test_body_is_those_commanded (void)
{
  g_autoptr (LuBattle) battle = held (2);

  lu_trial_play (battle, "correct b2 state armed to 80 50", "move b by 0 1");
  lu_assert_shows (battle, "b1.y 23", "b2.y 50");
  lu_trial_play (battle, "end", "move b by 0 5");
  lu_assert_shows (battle, "b1.y 23", "b2.y 55");
}

static void
test_led_over_the_back_line (void)
{
  g_autoptr (LuBattle) battle = held (2);

  lu_assert_faults (battle, "retire b", "too-far");
  lu_trial_play (battle, "move guard b by 0 -12", "end", "end", "retire b", "move guard by 0 12",
                 "end", "fell guard");
  lu_assert_shows (battle, "blue.prisoner 2", "b1.on_field false", "red.points 1", "blue.points 1");
}

static void
test_on_the_back_line (void)
{
  g_autoptr (LuBattle) battle = held (2);

  lu_trial_play (battle, "correct guard to 50 3", "correct b1 to 49 0.375", "correct b2 to 51 0.39",
                 "fell guard");
  lu_assert_shows (battle, "b1.state prisoner", "b2.state freed");
}

static void
test_escort_lost (gconstpointer order)
{
  g_autoptr (LuBattle) battle = held (3);

  lu_trial_play (battle, order);
  lu_assert_shows (battle, "blue.freed 3", "blue.prisoner 0");
}

static void
test_escort_lost_in_a_melee (void)
{
  g_autoptr (LuBattle) battle = held (3);

  lu_trial_play (battle, "put blue infantry rescuer at 50 10", "end", "move rescuer to 50 19.15",
                 "end");
  lu_assert_shows (battle, "guard.state dead", "blue.freed 3");
}

static void
test_another_has_room (void)
{
  g_autoptr (LuBattle) battle = held (9);

  lu_trial_play (battle, "put red infantry second at 50 25", "fell guard");
  lu_assert_shows (battle, "blue.prisoner 7", "blue.freed 2");
}

static void
test_another_is_too_far (void)
{
  g_autoptr (LuBattle) battle = held (1);

  lu_trial_play (battle, "put red infantry second at 50 28.75", "fell guard");
  lu_assert_shows (battle, "b1.state prisoner");
  lu_trial_play (battle, "undo", "correct second by 0 0.01", "fell guard");
  lu_assert_shows (battle, "b1.state freed");
}

static void
test_lapses_in_a_later_move (gconstpointer begin)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put blue infantry b at 50 50", begin, "surrender b");
  gboolean captors_move = battle->table->to_move == LU_SIDE_RED;

  lu_trial_play (battle, "end");
  if (captors_move)
    lu_trial_play (battle, "end");
  lu_assert_shows (battle, "to_move red", "b.state prisoner");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "b.state freed");
}

static void
test_escort_may_stray_within_a_move (void)
{
  g_autoptr (LuBattle) battle = held (1);

  lu_trial_play (battle, "move guard by 0 -12", "move b by 0 -12", "end");
  lu_assert_shows (battle, "b1.state prisoner");
}

static void
test_just_freed (void)
{
  g_autoptr (LuBattle) battle = held (1);

  lu_trial_play (battle, "end", "fell guard");
  lu_assert_faults (battle, "move b by 0 1", "just-freed");
  lu_trial_play (battle, "end", "end");
  lu_assert_legal (battle, "move b by 0 1");
}

static void
test_freed_in_the_captors_move (void)
{
  g_autoptr (LuBattle) battle = held (1);

  lu_trial_play (battle, "fell guard", "end");
  lu_assert_legal (battle, "move b by 0 1");
}

static void
test_rearming (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue infantry b 2 from 50 100 to 60 100", "put blue infantry wrong at 9 9",
                    "correct b wrong state freed", "begin blue move 3");

  lu_trial_play (battle, "move b1 to 50 107.625", "move b2 to 60 107.61", "move wrong to 9 0",
                 "end");
  lu_assert_shows (battle, "b1.state armed", "b2.state freed", "wrong.state freed");
}

static void
test_surrender (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue infantry b 4 from 50 50 to 53 50", "put blue infantry foot at 50 62",
                    "put blue cavalry horse at 77 50", "begin red move 3");

  lu_assert_faults (battle, "surrender b", "not-isolated");
  lu_trial_play (battle, "correct horse by 2 0", "surrender b");
  lu_assert_shows (battle, "blue.prisoner 4", "blue.armed 2");
  lu_assert_rejects (battle, "surrender b", "Only free men");
}

static void
test_surrender_of_a_part (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue infantry b 7 from 50 50 to 56 50", "begin blue move 3");

  lu_assert_faults (battle, "surrender 4 of b", "not-isolated");
  lu_assert_legal (battle, "surrender 5 of b");
}

static void
test_surrender_cut_off (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue infantry b at 50 50", "put blue infantry friend at 50 58",
                    "put red infantry r at 45 50", "begin blue move 3");

  lu_assert_faults (battle, "surrender b", "not-isolated");
  lu_assert_rejects (battle, "surrender b r", "of one side");
  lu_trial_play (battle, "stream s 0 54 144 54");
  lu_assert_legal (battle, "surrender b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-23/seven-each", test_seven_each);
  g_test_add_func ("/clause/LW-23/within-six-inches", test_within_six_inches);
  g_test_add_func ("/clause/LW-23/shared-out-to-hold-most", test_shared_out_to_hold_most);
  g_test_add_func ("/clause/LW-23/house-rules", test_escort_house_rules);
  g_test_add_func ("/clause/LW-23/captor-moves-them", test_captor_moves_them);
  g_test_add_func ("/clause/LW-23/body-is-those-commanded", test_body_is_those_commanded);
  g_test_add_func ("/clause/LW-23/led-over-the-back-line", test_led_over_the_back_line);
  g_test_add_func ("/clause/LW-23/on-the-back-line", test_on_the_back_line);
  g_test_add_data_func ("/clause/LW-24/escort-killed", "fell guard", test_escort_lost);
  g_test_add_data_func ("/clause/LW-24/escort-taken", "surrender guard", test_escort_lost);
  g_test_add_func ("/clause/LW-24/escort-lost-in-a-melee", test_escort_lost_in_a_melee);
  g_test_add_func ("/clause/LW-24/another-has-room", test_another_has_room);
  g_test_add_func ("/clause/LW-24/another-is-too-far", test_another_is_too_far);
  g_test_add_data_func ("/clause/LW-24/taken-in-the-captors-move", "begin red move 3",
                        test_lapses_in_a_later_move);
  g_test_add_data_func ("/clause/LW-24/taken-in-their-own-move", "begin blue move 3",
                        test_lapses_in_a_later_move);
  g_test_add_func ("/clause/LW-24/escort-may-stray", test_escort_may_stray_within_a_move);
  g_test_add_func ("/clause/LW-25/just-freed", test_just_freed);
  g_test_add_func ("/clause/LW-25/freed-in-the-captors-move", test_freed_in_the_captors_move);
  g_test_add_func ("/clause/LW-25/rearming", test_rearming);
  g_test_add_func ("/clause/LW-26/surrender", test_surrender);
  g_test_add_func ("/clause/LW-26/part-of-a-body", test_surrender_of_a_part);
  g_test_add_func ("/clause/LW-26/cut-off", test_surrender_cut_off);
  return g_test_run ();
}
