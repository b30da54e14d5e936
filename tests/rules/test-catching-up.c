/* The umpire has fallen behind: stale pieces, and the roll call. */
#include "lu-trial.h"

static LuBattle *
armies (void)
{
  return lu_trial_new ("put red infantry r 6 from 50 20 to 55 20",
                       "put red cavalry h 4 from 110 20 to 113 20",
                       "put blue infantry b 6 from 50 90 to 55 90", "begin red move 2");
}

static void
test_jumps (void)
{
  g_autoptr (LuBattle) battle = armies ();

  lu_trial_play (battle, "catch-up blue move 4 except h");
  lu_assert_shows (battle, "move 4", "to_move blue");
  g_assert_true (lu_table_find (battle->table, "r1")->stale);
  g_assert_false (lu_table_find (battle->table, "h1")->stale);
  lu_assert_rejects (battle, "catch-up red move 4", "already past");
  lu_trial_play (battle, "catch-up blue");
  lu_assert_shows (battle, "move 5", "to_move blue");
}

static void
test_stale_men_go_anywhere (void)
{
  g_autoptr (LuBattle) battle = armies ();

  lu_trial_play (battle, "catch-up red move 4", "move r by 0 60");
  lu_assert_legal (battle, "move r by 0 12");
  lu_assert_faults (battle, "move r by 0 13", "too-far");
  lu_assert_legal (battle, "move r by 0 10");
}

static void
test_no_melee_unasked (void)
{
  g_autoptr (LuBattle) battle = armies ();

  lu_trial_play (battle, "correct b by 0 -69.15", "stale b");
  lu_assert_faults (battle, "end", "stale");
  lu_assert_asks (battle, "end", "stands-1");
  lu_trial_play (battle, "end no stands-1");
  lu_assert_shows (battle, "red.dead 0");
  lu_trial_play (battle, "end yes stands-1");
  lu_assert_shows (battle, "red.dead 6");
}

static void
test_no_support_unasked (void)
{
  g_autoptr (LuBattle) battle = armies ();

  lu_trial_play (battle, "correct b by 0 -69.15", "lose r1", "correct h by -45 0", "stale h");
  lu_assert_asks (battle, "end", "support-1");
  lu_assert_faults (battle, "end", "stale");
  lu_trial_play (battle, "end no support-1");
  lu_assert_shows (battle, "red.prisoner 1");
}

static void
test_no_capture_unasked (void)
{
  g_autoptr (LuBattle) battle = armies ();

  lu_trial_play (battle, "put blue gun g at 52 13", "stale g");
  lu_assert_asks (battle, "end", "captors-g defender-g");
  lu_trial_play (battle, "end no captors-g");
  lu_assert_shows (battle, "g.side blue");
}

static void
test_stale_crew (void)
{
  g_autoptr (LuBattle) battle = armies ();

  lu_trial_play (battle, "put red gun g at 52 13", "stale r");
  lu_assert_legal (battle, "fire g at 52 90 fell none");
  lu_assert_asks (battle, "fire g at 52 90 fell none", "crew-g");
  lu_assert_faults (battle, "fire g at 52 90 fell none no crew-g", "out-of-action");
}

static void
test_books_the_difference (void)
{
  g_autoptr (LuBattle) battle = armies ();

  lu_trial_play (battle, "stale r2", "roll-call red infantry 5 cavalry 4");
  lu_assert_shows (battle, "r2.state dead", "red.dead 1");
  lu_trial_play (battle, "roll-call red infantry 2 cavalry 3 captive 2");
  lu_assert_shows (battle, "red.armed 5", "red.prisoner 2", "red.dead 3");
  lu_trial_play (battle, "roll-call red infantry 4 captive 1");
  lu_assert_shows (battle, "red.armed 6", "red.freed 1", "red.prisoner 1", "red.dead 2");
  lu_assert_rejects (battle, "roll-call red infantry 7", "account for only");
  lu_assert_rejects (battle, "roll-call red", "needs a count");
}

static void
test_of_a_body_and_of_guns (void)
{
  g_autoptr (LuBattle) battle = armies ();

  lu_trial_play (battle, "put red infantry s 3 at 20 20", "roll-call red infantry 0 body s",
                 "put red gun kept at 52 13", "put red gun lost at 100 60", "roll-call red guns 1");
  lu_assert_shows (battle, "red.dead 3", "s1.state dead", "kept.side red", "lost.side blue");
  lu_assert_rejects (battle, "roll-call blue guns 3", "not so many");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/catch-up/jumps", test_jumps);
  g_test_add_func ("/catch-up/stale-men-go-anywhere", test_stale_men_go_anywhere);
  g_test_add_func ("/catch-up/no-melee-unasked", test_no_melee_unasked);
  g_test_add_func ("/catch-up/no-support-unasked", test_no_support_unasked);
  g_test_add_func ("/catch-up/no-capture-unasked", test_no_capture_unasked);
  g_test_add_func ("/catch-up/stale-crew", test_stale_crew);
  g_test_add_func ("/roll-call/books-the-difference", test_books_the_difference);
  g_test_add_func ("/roll-call/of-a-body-and-of-guns", test_of_a_body_and_of_guns);
  return g_test_run ();
}
