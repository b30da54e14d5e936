/* Men who are counted but not mirrored: their tallies, and the questions that they raise. */
#include "lu-trial.h"

#define MISS "fire g at 30 60 fell none"

static void
test_tallies (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry seen 2 at 10 10", "put red infantry r 10", "put red gun g 2",
                    "begin blue move 3");

  lu_trial_play (battle, "lose red 2 infantry", "capture red 4 infantry", "free red 3 infantry",
                 "rearm red 1 infantry", "retire red 1 infantry", "capture red 1 gun");
  lu_assert_shows (battle, "red.dead 2", "red.prisoner 1", "red.freed 2", "red.retired 1",
                   "red.armed 6", "red.guns 1", "blue.guns 1", "seen1.state armed", "r10.x null");
  lu_assert_rejects (battle, "lose red 8 infantry", "only 7");
  lu_assert_rejects (battle, "lose red 1 cavalry", "only 0");
  lu_assert_rejects (battle, "lose red -1 infantry", "whole number");
  lu_assert_rejects (battle, "free red 2 infantry", "only 1");
}

static void
test_prisoners_stay_prisoners (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put blue infantry b 5", "capture blue 2 infantry",
                                              "begin red move 3", "end", "end", "end");

  lu_assert_shows (battle, "blue.prisoner 2");
}

static void
test_body_retires_without_its_prisoners (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue infantry b 5", "capture 2 of b", "begin blue move 3", "retire b");

  lu_trial_play (battle, "free b");
  lu_assert_shows (battle, "blue.retired 3", "blue.freed 2");
}

static void
test_place_and_lift (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red cavalry lancers 5", "begin red move 3");

  lu_assert_rejects (battle, "move lancers by 0 1", "not mirrored");
  lu_trial_play (battle, "place 3 of lancers from 10 20 to 14 20");
  lu_assert_shows (battle, "lancers3.x 14", "lancers4.x null", "red.armed 5", "red.points 7.5");
  lu_assert_rejects (battle, "place lancers1 at 5 5", "already mirrored");
  lu_trial_play (battle, "move lancers by 0 24", "lift lancers2");
  lu_assert_shows (battle, "lancers1.y 44", "lancers2.x null", "red.armed 5");
  lu_assert_rejects (battle, "lift lancers2", "not mirrored");
}

static void
test_crew (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 30 20", "put red infantry seen at 34 20",
                    "put red infantry r 2", "begin red move 3");

  lu_assert_asks (battle, MISS, "");
  lu_assert_faults (battle, MISS " yes crew-g", "out-of-action");
  lu_trial_play (battle, "put red infantry third");
  lu_assert_asks (battle, MISS, "crew-g");
  lu_assert_faults (battle, MISS, "out-of-action");
  lu_assert_faults (battle, MISS " no crew-g", "out-of-action");
  lu_trial_play (battle, MISS " YES Crew-G", MISS);
  lu_assert_shows (battle, "g.in_action true");
  lu_trial_play (battle, "end", "end");
  lu_assert_asks (battle, MISS, "crew-g");
}

static void
test_answer_conjures_no_crew (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 30 20", "put red infantry r 4", "begin red move 3");

  lu_trial_play (battle, MISS " yes crew-g");
  lu_trial_play (battle, "lose r1");
  lu_assert_shows (battle, "g.in_action false");
  lu_assert_faults (battle, MISS, "out-of-action");
}

static void
test_crew_moves_a_gun (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 30 20", "put red infantry r 4", "begin red move 3");

  lu_assert_legal (battle, "move g by 0 12 yes crew-g");
  lu_assert_faults (battle, "move g by 0 13 yes crew-g", "too-far");
  lu_trial_play (battle, "put red cavalry h 4");
  lu_assert_legal (battle, "move g by 0 24 yes crew-g");
}

static void
test_counted_gun (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red gun g", "put red infantry r 4",
                                              "put blue infantry b 9", "begin red move 3");

  lu_assert_rejects (battle, "fire g at 30 60", "say who fell");
  lu_trial_play (battle, "fire g at 30 60 fell 3 of b yes crew-g");
  lu_assert_shows (battle, "blue.dead 3");
}

static void
test_support (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 5 from 50 50 to 54 50",
                                              "put blue infantry b 3 from 50 50.85 to 52 50.85",
                                              "put blue infantry one", "begin red move 3");

  lu_assert_asks (battle, "end", "");
  lu_trial_play (battle, "put blue infantry two");
  lu_assert_asks (battle, "end", "support-1");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "blue.prisoner 2");
  lu_trial_play (battle, "undo", "end yes support-1");
  lu_assert_shows (battle, "blue.prisoner 0", "blue.dead 3");
}

static void
test_escort (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put blue infantry b 2 at 50 50", "capture b",
                                              "put red infantry r 1", "begin red move 3");

  lu_assert_asks (battle, "end", "escort-red");
  lu_trial_play (battle, "end yes escort-red");
  lu_assert_shows (battle, "blue.prisoner 2");
  lu_trial_play (battle, "undo", "end");
  lu_assert_shows (battle, "blue.freed 2");
}

static void
test_capture (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue gun k at 60 50", "put red infantry r 3 from 63 51 to 65 51",
                    "put red infantry more", "put blue infantry b", "begin red move 3");

  lu_assert_asks (battle, "end", "captors-k");
  lu_assert_asks (battle, "end yes captors-k", "defender-k");
  lu_trial_play (battle, "end yes captors-k yes defender-k");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "undo", "end yes captors-k");
  lu_assert_shows (battle, "k.side red");
}

static void
test_finish (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put blue gun k at 60 50", "put red infantry r 4",
                                              "put blue infantry b at 5 100", "begin red move 3");

  lu_assert_asks (battle, "finish red", "takers-k");
  lu_trial_play (battle, "finish red");
  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "undo", "finish red yes takers-k");
  lu_assert_shows (battle, "k.side red");
}

static void
test_surrender (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue infantry b 2 at 50 50", "put blue infantry more", "begin red move 3");

  lu_assert_asks (battle, "surrender b", "support-b1");
  lu_assert_legal (battle, "surrender b");
  lu_assert_faults (battle, "surrender b yes support-b1", "not-isolated");
}

static void
test_stray_answer (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("begin red");

  lu_assert_reminds (battle, "end yes support-1", "did not arise");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/unmirrored/tallies", test_tallies);
  g_test_add_func ("/unmirrored/prisoners-stay-prisoners", test_prisoners_stay_prisoners);
  g_test_add_func ("/unmirrored/body-retires-without-its-prisoners",
                   test_body_retires_without_its_prisoners);
  g_test_add_func ("/unmirrored/place-and-lift", test_place_and_lift);
  g_test_add_func ("/unmirrored/counted-gun", test_counted_gun);
  g_test_add_func ("/unmirrored/questions/crew", test_crew);
  g_test_add_func ("/unmirrored/questions/answer-conjures-no-crew", test_answer_conjures_no_crew);
  g_test_add_func ("/unmirrored/questions/crew-moves-a-gun", test_crew_moves_a_gun);
  g_test_add_func ("/unmirrored/questions/support", test_support);
  g_test_add_func ("/unmirrored/questions/escort", test_escort);
  g_test_add_func ("/unmirrored/questions/capture", test_capture);
  g_test_add_func ("/unmirrored/questions/finish", test_finish);
  g_test_add_func ("/unmirrored/questions/surrender", test_surrender);
  g_test_add_func ("/unmirrored/questions/stray-answer", test_stray_answer);
  return g_test_run ();
}
