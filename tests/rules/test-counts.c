/* Melees settled from counts, and what the umpire adds of his own. */
#include "lu-trial.h"

static LuBattle *
counted (void)
{
  return lu_trial_new ("put red infantry r 12", "put red cavalry h 4", "put blue infantry b 20",
                       "put blue gun g", "begin red");
}

static void
test_isolated (void)
{
  g_autoptr (LuBattle) battle = counted ();

  lu_trial_play (battle, "melee red 6 infantry blue 9 infantry support 2");
  lu_assert_shows (battle, "red.dead 3", "red.prisoner 3", "blue.dead 3", "blue.prisoner 0",
                   "to_move red");
  lu_trial_play (battle, "end", "end");
  lu_assert_shows (battle, "red.prisoner 3");
}

static void
test_supported (void)
{
  g_autoptr (LuBattle) battle = counted ();

  lu_trial_play (battle, "melee 6 of r 9 of b support 3");
  lu_assert_shows (battle, "red.dead 6", "red.prisoner 0", "blue.dead 6");
}

static void
test_overwhelmed (void)
{
  g_autoptr (LuBattle) battle = counted ();

  lu_trial_play (battle, "melee h b support 0");
  lu_assert_shows (battle, "red.dead 0", "red.prisoner 4", "blue.dead 0");
}

static void
test_who_falls (void)
{
  g_autoptr (LuBattle) battle = counted ();

  lu_trial_play (battle, "melee red 4 cavalry red 2 infantry blue 8 infantry");
  lu_assert_shows (battle, "h1.state dead", "h4.state dead", "r1.state prisoner",
                   "r2.state prisoner");
  lu_trial_play (battle, "undo", "melee h 2 of r 8 of b dead red 2 infantry red 2 cavalry");
  lu_assert_shows (battle, "r1.state dead", "r2.state dead", "red.prisoner 2", "blue.dead 4");
  lu_trial_play (battle, "undo");
  lu_assert_faults (battle, "melee h 2 of r 8 of b dead red 2 infantry", "wrong-count");
}

static void
test_no_melee (void)
{
  g_autoptr (LuBattle) battle = counted ();

  lu_assert_rejects (battle, "melee r h", "both sides");
  lu_assert_rejects (battle, "melee r g", "“g” is not an armed man");
  lu_assert_rejects (battle, "melee red 13 infantry b", "can have only 12");
  lu_assert_rejects (battle, "melee r b support -1", "whole number");
}

static void
test_awards (void)
{
  g_autoptr (LuBattle) battle = counted ();
  g_autoptr (LuBattle) reopened = NULL;

  lu_trial_play (battle, "award red 2½ for the \"bridge", "deduct red 1,5 slow play",
                 "deduct blue 40 a foot on the guns");
  reopened = lu_trial_reopen (battle);
  lu_assert_shows (reopened, "red.points 19", "blue.points -10");
  lu_assert_rejects (battle, "award red 5", "more words");
  lu_assert_rejects (battle, "award red 0.3 why", "in halves");
  lu_assert_rejects (battle, "award red 0 why", "in halves");
  lu_assert_rejects (battle, "award red 1e30 why", "in halves");
  lu_assert_rejects (battle, "deduct red -5 why", "minus");
}

static void
test_photographs_stay_in_the_folder (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("photo a/b.jpg");
  g_autofree char *saved = lu_trial_dup_log (battle);
  g_autoptr (GString) log = g_string_new (saved);
  g_autoptr (GError) error = NULL;

  lu_assert_rejects (battle, "photo /pictures/private.jpg", "not within");
  lu_assert_rejects (battle, "photo a/../../private.jpg", "not within");
  g_assert_cmpuint (g_string_replace (log, "file=\"a/", "file=\"../", 1), ==, 1);
  g_assert_null (lu_trial_read_log (log->str, &error));
  lu_assert_contains (error->message, "not within");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-21/by-count/isolated", test_isolated);
  g_test_add_func ("/clause/LW-21/by-count/supported", test_supported);
  g_test_add_func ("/clause/LW-21/by-count/overwhelmed", test_overwhelmed);
  g_test_add_func ("/clause/LW-22/by-count", test_who_falls);
  g_test_add_func ("/counts/no-melee", test_no_melee);
  g_test_add_func ("/counts/awards", test_awards);
  g_test_add_func ("/counts/photographs-stay-in-the-folder", test_photographs_stay_in_the_folder);
  return g_test_run ();
}
