/* The language of orders: its words, points and lists of men, and the orders that set out men. */
#include "lu-trial.h"

static LuBattle *
rank_of_five (void)
{
  return lu_trial_new ("put red infantry r 5 from 10 20 to 18 20", "begin red move 2");
}

static void
test_case_and_comments (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("PUT Red CAVALRY Éclaireur AT 1FT 2Ft # the scout",
                                              "\tBegin  RED Move 2 ", "move éCLAIREUR by 0 1#on");

  lu_assert_shows (battle, "Éclaireur.x 12", "Éclaireur.y 25");
  lu_assert_rejects (battle, "put blue infantry ÉCLAIREUR", "already");
}

static void
test_quoted_names (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry \"Old Guard\" 3 from 10\" 20\" to 1'2\" 20\"",
                    "put red infantry \"to\" at 5 5", "begin red move 2",
                    "move “old guard” \"to\" by 0 1", "move \"Old Guard1\"-\"Old Guard2\" by 0 1");

  lu_assert_shows (battle, "pieces.0.name Old Guard1", "pieces.1.y 22", "pieces.2.x 14",
                   "pieces.2.y 21", "to.y 6");
}

static void
test_note (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("note  \"Charge!  # 1, yes at");
  const LuEntry *entry = battle->live->pdata[0];

  g_assert_cmpstr (g_array_index (entry->events, LuEvent, 0).text, ==, "\"Charge!  # 1, yes at");
}

static void
test_unreadable (void)
{
  g_autoptr (LuBattle) battle = rank_of_five ();

  lu_assert_rejects (battle, "dance r", "“dance” is not an order");
  lu_assert_rejects (battle, "allow", "ends");
  lu_assert_rejects (battle, "move r", "needs “to”");
  lu_assert_rejects (battle, "move r to 10", "a length");
  lu_assert_rejects (battle, "move r to 10 ten", "“ten”");
  lu_assert_rejects (battle, "move r to 10 10 10", "does not belong");
  lu_assert_rejects (battle, "move r to 1 1 to 2 2", "twice");
  lu_assert_rejects (battle, "move r to 1 1 by 2 2", "only one");
  lu_assert_rejects (battle, "move r by 0 1 with r1", "no gun");
  lu_assert_rejects (battle, "move \"r by 0 1", "never closed");
  lu_assert_rejects (battle, "move nobody by 0 1", "“nobody”");
  lu_assert_rejects (battle, "fire r1 at 1 1", "no gun called");
  lu_assert_rejects (battle, "put green infantry g", "red | blue");
  lu_assert_rejects (battle, "put red infantry x 0", "whole number");
  lu_assert_rejects (battle, "put red infantry x 20000", "at most");
  lu_assert_rejects (battle, "put red infantry r1", "already");
}

static void
test_tape (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "floor 100 80", "put red infantry a at tape A 60 B 80",
      "put red infantry b at tape c 5ft d 80", "put red infantry c at tape D 64 A 48",
      "put red infantry d at tape B 48 C 64", "put red infantry e at tape A 40 B 59.9");

  lu_assert_shows (battle, "a.x 36", "a.y 48", "b.x 64", "b.y 32", "c.x 38.4", "c.y 28.8",
                   "d.x 61.6", "d.y 28.8", "e.x 40.06", "e.y 0");
  lu_trial_play (battle, "begin red move 2", "move e to tape A 41 B 60.671");
  lu_assert_shows (battle, "e.x 40", "e.y 9");
}

static void
test_tape_from_marks (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("mark door 0 20", "mark rug 50 50", "mark mat 60 50",
                                              "put red infantry door at tape A 16 door 12");

  lu_assert_shows (battle, "door.x 9.6", "door.y 12.8");
  lu_assert_rejects (battle, "put red gun g at tape rug 6 mat 8", "two places");
  lu_assert_rejects (battle, "put red gun g at tape A 100 C 100", "two places");
  lu_assert_rejects (battle, "put red gun g at tape A 10 B 10", "cannot meet");
  lu_assert_rejects (battle, "put red gun g at tape A 200 B 200", "off the field");
  lu_assert_rejects (battle, "put red gun g at tape A 10 A 10", "different marks");
  lu_assert_rejects (battle, "put red gun g at tape A 10 E 10", "“E”");
}

static void
test_runs (void)
{
  g_autoptr (LuBattle) battle = rank_of_five ();

  lu_trial_play (battle, "fell r3", "move r2-r4 r4 by 0 5");
  lu_assert_shows (battle, "r1.y 20", "r2.y 25", "r3.y 20", "r4.y 25", "r5.y 20");
  lu_assert_rejects (battle, "move r1-r6 by 0 1", "“r1-r6”");
}

static void
test_runs_of_single_men (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r1", "put blue infantry b1", "put red infantry r9",
                    "put red infantry R3", "put red infantry r2", "put red infantry scout");

  lu_trial_play (battle, "fell r1-r3");
  lu_assert_shows (battle, "red.dead 3", "r2.state dead", "r9.state armed", "blue.dead 0");
  lu_assert_rejects (battle, "fell b1-r9", "“b1-r9”");
  lu_assert_rejects (battle, "fell r9-scout", "“r9-scout”");
}

static void
test_counts (void)
{
  g_autoptr (LuBattle) battle = rank_of_five ();

  lu_trial_play (battle, "move 2 of r to 17 30");
  lu_assert_shows (battle, "r4.y 30", "r5.y 30", "r3.y 20");
  lu_trial_play (battle, "move 3 OF r by 0 5");
  lu_assert_shows (battle, "r1.y 25", "r3.y 25", "r5.y 30");
  lu_trial_play (battle, "fell r1 2 of r", "fell 1 of r");
  lu_assert_shows (battle, "red.dead 4");
  lu_assert_rejects (battle, "fell 2 of r", "only 1");
}

static void
test_body_named_for_its_side (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry red 2", "put red infantry r 5");

  lu_trial_play (battle, "fell red 3 OF r");
  lu_assert_shows (battle, "red.dead 5");
}

static void
test_put (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue cavalry b 3 from 10 100 to 20 90",
                    "put red gun g at 50 5 facing 60 5", "put red infantry one 1 from 70 5 to 80 5",
                    "put red infantry deep 5 from 90 9 to 94 9 ranks 2");

  lu_assert_shows (battle, "b2.x 15", "b2.y 95", "b3.facing 180", "b3.kind cavalry", "g.facing 90",
                   "one1.x 75", "one1.facing 0", "deep3.x 94", "deep4.x 90", "deep4.y 8");
}

static void
test_formation_is_kept (void)
{
  g_autoptr (LuBattle) battle = rank_of_five ();

  lu_trial_play (battle, "move r to 20 25");
  lu_assert_shows (battle, "r1.x 16", "r3.x 20", "r5.y 25", "r1.facing 0");
  lu_trial_play (battle, "move r by -1 -1 facing 100 24");
  lu_assert_shows (battle, "r1.x 15", "r1.y 24", "r1.facing 90");
}

static void
test_refused_order_moves_none (void)
{
  g_autoptr (LuBattle) battle = rank_of_five ();
  g_autoptr (LuOutcome) outcome = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  lu_trial_play (battle, "pond p 17 24 19 26");
  before = lu_trial_dup_log (battle);
  outcome = lu_battle_give (battle, "move r by 0 5", LU_MODE_STRICT, LU_TRIAL_TIME, NULL);
  after = lu_trial_dup_log (battle);
  g_assert_true (outcome->refused);
  g_assert_cmpstr (before, ==, after);
  lu_assert_shows (battle, "r1.y 20", "r5.y 20");
}

static void
test_correct (void)
{
  g_autoptr (LuBattle) battle = rank_of_five ();

  lu_trial_play (battle, "put blue gun k at 90 90", "correct r1 to 100 100", "fell r2",
                 "correct r2 state armed", "correct r3 arm cavalry", "correct r4 remove",
                 "correct k holder red");
  lu_assert_shows (battle, "r1.x 100", "r2.state armed", "r3.kind cavalry", "red.armed 4",
                   "red.dead 0", "k.side red", "red.points 14.5");
  lu_assert_legal (battle, "move r1 by 12 0");
  lu_assert_rejects (battle, "correct k state prisoner", "never a prisoner");
  lu_assert_rejects (battle, "correct r1", "what to correct");
  lu_trial_play (battle, "correct k arm infantry state prisoner", "correct k arm gun state armed");
}

static void
test_changing_units (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("unit cm", "put red infantry a at 25.4 1in");
  LuPoint at = lu_table_find (battle->table, "a")->at;

  lu_assert_shows (battle, "a.x 10", "a.y 1");
  for (int i = 0; i < 10; i++)
    lu_trial_play (battle, "unit in", "unit cm");
  g_assert_true (lu_point_equal (lu_table_find (battle->table, "a")->at, at));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/orders/case-and-comments", test_case_and_comments);
  g_test_add_func ("/orders/quoted-names", test_quoted_names);
  g_test_add_func ("/orders/note", test_note);
  g_test_add_func ("/orders/unreadable", test_unreadable);
  g_test_add_func ("/orders/tape", test_tape);
  g_test_add_func ("/orders/tape-from-marks", test_tape_from_marks);
  g_test_add_func ("/orders/runs", test_runs);
  g_test_add_func ("/orders/runs-of-single-men", test_runs_of_single_men);
  g_test_add_func ("/orders/counts", test_counts);
  g_test_add_func ("/orders/body-named-for-its-side", test_body_named_for_its_side);
  g_test_add_func ("/orders/put", test_put);
  g_test_add_func ("/orders/formation-is-kept", test_formation_is_kept);
  g_test_add_func ("/orders/refused-order-moves-none", test_refused_order_moves_none);
  g_test_add_func ("/orders/correct", test_correct);
  g_test_add_func ("/orders/changing-units", test_changing_units);
  return g_test_run ();
}
