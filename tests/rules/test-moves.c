/* Whose move it is, and where men may go in it (LW-6, LW-7, LW-11 to LW-13). */
#include "lu-trial.h"

static LuBattle *
open_ground (void)
{
  return lu_trial_new ("put red infantry a at 50 30", "put red cavalry horse at 20 30",
                       "put blue infantry z at 100 80", "begin red move 2");
}

static LuSide
toss (guint64 seed)
{
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], seed);

  lu_trial_play (battle, "toss");
  lu_assert_shows (battle, "move 1");
  return battle->table->to_move;
}

static void
test_toss (void)
{
  int blue_wins = 0;

  for (guint64 seed = 0; seed < 100; seed++)
    {
      g_assert_cmpint (toss (seed), ==, toss (seed));
      blue_wins += toss (seed) == LU_SIDE_BLUE;
    }
  g_assert_cmpint (ABS (blue_wins - 50), <, 20);
}

static void
test_first_move (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry ahead at 50 3", "put red infantry behind at 60 -3",
                    "put blue cavalry z at 50 100", "begin red");

  lu_assert_legal (battle, "move ahead to 50 12");
  lu_assert_faults (battle, "move ahead to 50 12.01", "too-far");
  lu_assert_legal (battle, "move ahead to 57.2 9.6");
  lu_assert_faults (battle, "move ahead to 62 3", "too-far");
  lu_assert_legal (battle, "move behind to 60 12");
  lu_trial_play (battle, "end");
  lu_assert_legal (battle, "move z to 50 84");
  lu_assert_faults (battle, "move z to 50 83.99", "too-far");
  lu_trial_play (battle, "end");
  lu_assert_legal (battle, "move ahead to 50 15");
}

static void
test_begins_once (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_assert_rejects (battle, "begin blue", "already begun");
  lu_assert_rejects (battle, "toss", "already begun");
}

static void
test_in_turn (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_assert_faults (battle, "move z by 0 -1", "not-your-move");
  lu_assert_faults (battle, "move a z by 0 -1", "not-your-move");
  lu_trial_play (battle, "end");
  lu_assert_legal (battle, "move z by 0 -1");
  lu_assert_faults (battle, "move a by 0 1", "not-your-move");
}

static void
test_moves_are_counted_by_side (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("begin blue move 3");

  lu_assert_shows (battle, "move 3", "to_move blue");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "move 3", "to_move red");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "move 4", "to_move blue");
}

static void
test_nobodys_move (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry a 2 from 10 0 to 12 0");

  lu_assert_faults (battle, "move a by 0 1", "not-your-move");
  lu_assert_faults (battle, "end", "not-your-move");
  lu_trial_play (battle, "begin red", "finish draw");
  lu_assert_faults (battle, "move a by 0 1", "not-your-move");
  lu_assert_faults (battle, "end", "not-your-move");
}

static void
test_allowances (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_assert_legal (battle, "move a by 7.2 9.6");
  lu_assert_legal (battle, "move a by 0 12.001");
  lu_assert_faults (battle, "move a by 0 12.002", "too-far");
  lu_assert_legal (battle, "move horse by 0 -24");
  lu_assert_faults (battle, "move horse by 0 24.002", "too-far");
  lu_assert_faults (battle, "move a horse by 0 13", "too-far");
}

static void
test_allowances_by_house_rule (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_trial_play (battle, "rule infantry-move 20cm", "rule cavalry-move 3ft");
  lu_assert_legal (battle, "move a by 0 20cm");
  lu_assert_faults (battle, "move a by 0 201mm", "too-far");
  lu_assert_legal (battle, "move horse by 0 36");
  lu_assert_faults (battle, "move horse by 0 36.01", "too-far");
}

static void
assert_worded (const LuBattle *battle, const char *order, const char *part)
{
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, order);
  const LuFault *fault = &g_array_index (ruling->faults, LuFault, 0);
  g_autofree char *message = lu_book_describe_fault (battle->book, fault, battle->table->unit);

  g_assert_cmpstr (fault->clause, ==, "LW-11");
  lu_assert_contains (message, part);
}

static void
test_rounding_hides_no_breach (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  assert_worded (battle, "move a by 0 12.04", "goes 12.04");
  assert_worded (battle, "move a by 0 12.002", "goes 12.002");
  assert_worded (battle, "move a by 0 12.002", "is 0.002");
  lu_trial_play (battle, "unit cm");
  assert_worded (battle, "move a by 0 30.49", "goes 30.49");
}

static void
test_string_round_a_house (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  /* Five inches to the near corner, two along the side, and five from the far one. */
  lu_trial_play (battle, "house h 46 33 54 35");
  lu_assert_legal (battle, "move a to 50 38");
  lu_assert_faults (battle, "move a to 50 38.01", "too-far");
}

static void
test_string_stays_on_the_field (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("wall w 0 33 30 33", "put red infantry a at 1 30", "begin red move 2");

  lu_assert_faults (battle, "move a to 1 36", "too-far");
  lu_assert_faults (battle, "move a to -0.1 30", "blocked");
  lu_assert_legal (battle, "move a to 0 30");
}

static void
test_no_way (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_trial_play (battle, "wall pen 47 27 53 27 53 33 47 33 47 27");
  lu_assert_legal (battle, "move a by 1 1");
  lu_assert_faults (battle, "move a by 0 6", "blocked");
  lu_assert_faults (battle, "move a by 0 30", "blocked");
}

static void
test_men_bar_no_way (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_trial_play (battle, "put blue infantry line 21 from 41 35 to 59 35");
  lu_assert_legal (battle, "move a by 0 12");
}

static void
test_moved_twice (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_trial_play (battle, "move a by 0 12");
  lu_assert_faults (battle, "move a by 0 0.01", "too-far");
  lu_assert_legal (battle, "move a by 0 -24");
  lu_trial_play (battle, "end", "end");
  lu_assert_legal (battle, "move a by 0 12");
}

static void
test_clear_of_pieces (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_trial_play (battle, "put red infantry friend at 50 35", "put blue gun k at 58 30");
  lu_assert_legal (battle, "move a to 50.8125 35");
  lu_assert_faults (battle, "move a to 50.81 35", "too-close");
  lu_assert_legal (battle, "move a to 56.0625 30");
  lu_assert_faults (battle, "move a to 56.065 30", "too-close");
  lu_assert_faults (battle, "move a to 58 30", "too-close");
  lu_assert_faults (battle, "put red infantry crush 3 from 70 30 to 71 30", "too-close");
}

static void
test_body_takes_its_own_places (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 5 from 10 10 to 14 10", "begin red move 2");

  lu_assert_legal (battle, "move r by 1 0");
  lu_assert_faults (battle, "move r1-r4 by 1 0", "too-close");
}

static void
test_turning_a_horse (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red cavalry h 2 from 10 10 to 11 10", "begin red move 2");

  lu_assert_legal (battle, "move h by 0 5");
  lu_assert_faults (battle, "move h by 0 5 facing 100 15", "too-close");
}

/* The near face of each feature is at 50,35. */
static void
test_clear_of_solids (gconstpointer feature)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_trial_play (battle, feature);
  lu_assert_legal (battle, "move a to 50 34.5625");
  lu_assert_faults (battle, "move a to 50 34.565", "too-close");
}

static void
test_edges_left_to_the_players (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_trial_play (battle, "hill h 40 35 50 40", "pond p 52 35 60 40");
  lu_assert_legal (battle, "move a to 45 35");
  lu_assert_legal (battle, "move a to 55 34.9");
}

static void
test_clearance_by_house_rule (void)
{
  g_autoptr (LuBattle) battle = open_ground ();

  lu_trial_play (battle, "rule clearance 1", "put red infantry friend at 50 35");
  lu_assert_legal (battle, "move a to 51.75 35");
  lu_assert_faults (battle, "move a to 51.74 35", "too-close");
}

static void
test_walking_off (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red infantry near at 10 12", "put red infantry far at 20 12.01",
      "put red cavalry horse at 30 24", "put blue infantry z at 50 96", "begin red move 2");

  lu_assert_faults (battle, "retire far", "too-far");
  lu_assert_faults (battle, "retire z", "not-your-move");
  lu_trial_play (battle, "retire near horse", "end", "retire z");
  lu_assert_shows (battle, "red.retired 2", "red.armed 1", "red.points 3.5", "z.state retired");
  lu_assert_rejects (battle, "move near by 0 1", "no longer on the field");
}

static void
test_walking_off_by_the_string (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("house h 46 5 54 7", "put red infantry a at 50 10", "begin red move 2");

  lu_assert_legal (battle, "retire a");
  lu_trial_play (battle, "correct a by 0 0.01");
  lu_assert_faults (battle, "retire a", "too-far");
  lu_trial_play (battle, "stream s 0 3 144 3");
  lu_assert_faults (battle, "retire a", "blocked");
}

static void
test_walking_off_is_the_move (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry a at 50 20", "begin red move 2");

  lu_trial_play (battle, "move a by 0 -10");
  lu_assert_faults (battle, "retire a", "too-far");
}

static void
test_gun_taken_off (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red gun g at 30 12", "put red infantry crew 4 from 27 6 to 33 6", "begin red move 2");

  lu_trial_play (battle, "retire g");
  lu_assert_shows (battle, "g.state retired", "red.retired 4", "red.guns 1", "red.points 14");
  lu_trial_play (battle, "undo", "correct g by 0 0.01");
  lu_assert_faults (battle, "retire g", "too-far");
  lu_trial_play (battle, "undo", "fell crew1");
  lu_assert_faults (battle, "retire g", "out-of-action");
}

static void
test_gun_taken_off_by_those_who_can (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 30 11", "put red infantry ahead 4 from 32 13 to 35 13",
                    "put red infantry behind 4 from 27 3 to 33 3", "begin red move 2");

  lu_trial_play (battle, "retire g");
  lu_assert_shows (battle, "red.retired 4", "behind1.state retired");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-6/toss", test_toss);
  g_test_add_func ("/clause/LW-6/first-move-from-the-back-line", test_first_move);
  g_test_add_func ("/clause/LW-6/begins-once", test_begins_once);
  g_test_add_func ("/clause/LW-7/in-turn", test_in_turn);
  g_test_add_func ("/clause/LW-7/moves-are-counted-by-side", test_moves_are_counted_by_side);
  g_test_add_func ("/clause/LW-7/nobodys-move", test_nobodys_move);
  g_test_add_func ("/clause/LW-11/allowances", test_allowances);
  g_test_add_func ("/clause/LW-11/house-rules", test_allowances_by_house_rule);
  g_test_add_func ("/clause/LW-11/rounding-hides-no-breach", test_rounding_hides_no_breach);
  g_test_add_func ("/clause/LW-11/string-round-a-house", test_string_round_a_house);
  g_test_add_func ("/clause/LW-11/string-stays-on-the-field", test_string_stays_on_the_field);
  g_test_add_func ("/clause/LW-11/no-way", test_no_way);
  g_test_add_func ("/clause/LW-11/men-bar-no-way", test_men_bar_no_way);
  g_test_add_func ("/clause/LW-11/moved-twice", test_moved_twice);
  g_test_add_func ("/clause/LW-12/pieces", test_clear_of_pieces);
  g_test_add_func ("/clause/LW-12/body-takes-its-own-places", test_body_takes_its_own_places);
  g_test_add_func ("/clause/LW-12/turning-a-horse", test_turning_a_horse);
  g_test_add_data_func ("/clause/LW-12/house", "house h 45 35 55 40", test_clear_of_solids);
  g_test_add_data_func ("/clause/LW-12/wall", "wall w 45 35.25 55 35.25", test_clear_of_solids);
  g_test_add_data_func ("/clause/LW-12/tree", "tree t 50 35.125", test_clear_of_solids);
  g_test_add_func ("/clause/LW-12/edges-left-to-the-players", test_edges_left_to_the_players);
  g_test_add_func ("/clause/LW-12/house-rules", test_clearance_by_house_rule);
  g_test_add_func ("/clause/LW-13/walking-off", test_walking_off);
  g_test_add_func ("/clause/LW-13/by-the-string", test_walking_off_by_the_string);
  g_test_add_func ("/clause/LW-13/walking-off-is-the-move", test_walking_off_is_the_move);
  g_test_add_func ("/clause/LW-13/gun", test_gun_taken_off);
  g_test_add_func ("/clause/LW-13/gun-goes-with-those-who-can",
                   test_gun_taken_off_by_those_who_can);
  return g_test_run ();
}
