/* Melees (LW-19 to LW-22). Infantry whose centres are 0.85 in apart are in contact. */
#include "lu-trial.h"

static void
assert_melees (const LuBattle *battle, const char *odds)
{
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, "end");
  g_autoptr (GString) found = g_string_new (NULL);

  LU_FOREACH_PTR (const LuFight, fight, ruling->fights)
    g_string_append_printf (found, "%s%d v %d", found->len > 0 ? ", " : "",
                            fight->sum.men[LU_SIDE_RED], fight->sum.men[LU_SIDE_BLUE]);
  g_assert_cmpstr (found->str, ==, odds);
}

static int
count_support (const LuBattle *battle)
{
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, "end");

  return ((const LuFight *) ruling->fights->pdata[0])->sum.support;
}

static LuBattle *
duel (void)
{
  return lu_trial_new ("put red infantry r at 50 50", "put blue infantry b at 50 50.85",
                       "begin red move 3");
}

/* Two ranks face to face, which begin at the same file. */
static LuBattle *
ranks (int red, int blue)
{
  g_autofree char *reds =
      g_strdup_printf ("put red infantry r %d from 50 50 to %d 50", red, 49 + red);
  g_autofree char *blues =
      g_strdup_printf ("put blue infantry b %d from 50 50.85 to %d 50.85", blue, 49 + blue);

  return lu_trial_new (reds, blues, "begin red move 3");
}

static void
test_contact (void)
{
  g_autoptr (LuBattle) battle = duel ();

  lu_trial_play (battle, "correct b to 50 50.875");
  assert_melees (battle, "1 v 1");
  lu_trial_play (battle, "correct b to 50 50.877");
  assert_melees (battle, "");
  lu_trial_play (battle, "rule contact 1");
  assert_melees (battle, "1 v 1");
}

static void
assert_contact_at (const LuBattle *battle, double x, double y)
{
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, "end");
  LuVec contact = lu_fight_get_centre (ruling->fights->pdata[0]);

  g_assert_cmpfloat_with_epsilon (contact.x, x, 1e-6);
  g_assert_cmpfloat_with_epsilon (contact.y, y, 1e-6);
}

static void
test_point_of_contact (void)
{
  g_autoptr (LuBattle) battle = duel ();

  assert_contact_at (battle, 50, 50.425);
  lu_trial_play (battle, "correct b arm cavalry to 50 51.6");
  assert_contact_at (battle, 50, 50.425);
  lu_trial_play (battle, "correct r arm cavalry", "correct b to 50.85 50");
  assert_contact_at (battle, 50.425, 50);
  lu_trial_play (battle, "correct b by 0 1");
  assert_contact_at (battle, 50.425, 50.5);
}

static void
test_waits_for_the_end (void)
{
  g_autoptr (LuBattle) battle = duel ();

  lu_trial_play (battle, "correct r to 50 40", "move r to 50 50");
  lu_assert_shows (battle, "red.dead 0", "blue.dead 0");
  lu_assert_reminds (battle, "move r to 50 45", "LW-19");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "red.dead 1", "blue.dead 1");
}

static void
test_gun_makes_no_contact (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put blue gun k at 50 50", "put red infantry r at 51.975 50", "begin red move 3");

  assert_melees (battle, "");
}

static void
test_drawn_in (void)
{
  g_autoptr (LuBattle) battle = duel ();

  lu_trial_play (battle, "put red infantry behind at 50 43.25",
                 "put red infantry beyond at 50 57.6");
  assert_melees (battle, "3 v 1");
  lu_trial_play (battle, "correct behind by 0 -0.01");
  assert_melees (battle, "2 v 1");
  lu_trial_play (battle, "rule melee-zone 3");
  assert_melees (battle, "1 v 1");
}

static void
test_drawn_in_draw_in_nobody (void)
{
  g_autoptr (LuBattle) battle = duel ();

  lu_trial_play (battle, "put red infantry near at 56 50", "put red infantry next at 58 50");
  assert_melees (battle, "2 v 1");
}

static void
test_sharing_a_man (void)
{
  g_autoptr (LuBattle) battle = duel ();

  lu_trial_play (battle, "put red infantry r2 at 62 50", "put blue infantry b2 at 62 50.85");
  assert_melees (battle, "1 v 1, 1 v 1");
  lu_trial_play (battle, "put blue infantry between at 56 51");
  assert_melees (battle, "2 v 3");
}

/* One horseman supports both, though the first melee leaves Red nobody else. */
static void
test_judged_as_the_move_left_them (void)
{
  g_autoptr (LuBattle) battle = duel ();

  lu_trial_play (battle, "put blue infantry b2 at 50 53", "put red infantry s at 80 50",
                 "put blue infantry c 2 from 80 50.85 to 80 53", "put red cavalry help at 65 40",
                 "end");
  lu_assert_shows (battle, "red.dead 2", "blue.dead 2", "red.prisoner 0");
}

static void
test_half_supports (void)
{
  g_autoptr (LuBattle) battle = ranks (7, 5);

  lu_trial_play (battle, "put blue infantry help 2 from 50 60 to 51 60", "end");
  lu_assert_shows (battle, "blue.dead 3", "blue.prisoner 2");
  lu_trial_play (battle, "undo", "put blue infantry third at 52 60", "end");
  lu_assert_shows (battle, "blue.dead 5", "blue.prisoner 0");
  lu_trial_play (battle, "undo", "undo", "correct b5 remove", "end");
  lu_assert_shows (battle, "blue.dead 4", "blue.prisoner 0");
}

static void
test_support_by_his_own_move (void)
{
  g_autoptr (LuBattle) battle = ranks (2, 1);

  lu_trial_play (battle, "put blue infantry foot at 50 62.425",
                 "put blue cavalry horse at 26 50.425");
  g_assert_cmpint (count_support (battle), ==, 2);
  lu_trial_play (battle, "correct foot by 0 0.01");
  g_assert_cmpint (count_support (battle), ==, 1);
  lu_trial_play (battle, "correct horse by -0.01 0");
  g_assert_cmpint (count_support (battle), ==, 0);
}

static void
test_support_from_any_contact (void)
{
  g_autoptr (LuBattle) battle = ranks (11, 9);

  lu_trial_play (battle, "put blue infantry left at 38 50.425",
                 "put blue infantry right at 70 50.425");
  g_assert_cmpint (count_support (battle), ==, 2);
}

static void
test_support_by_the_string (void)
{
  g_autoptr (LuBattle) battle = ranks (2, 1);

  lu_trial_play (battle, "put blue infantry help at 50 60");
  g_assert_cmpint (count_support (battle), ==, 1);
  lu_trial_play (battle, "wall w 40 55 60 55");
  g_assert_cmpint (count_support (battle), ==, 0);
}

static void
test_no_support_from_a_melee (void)
{
  g_autoptr (LuBattle) battle = ranks (2, 1);

  lu_trial_play (battle, "put blue infantry help at 50 60", "put red infantry foe at 50 60.85");
  g_assert_cmpint (count_support (battle), ==, 0);
}

static void
test_equal_numbers (void)
{
  g_autoptr (LuBattle) battle = ranks (4, 4);

  lu_trial_play (battle, "put blue cavalry help 4 from 50 65 to 53 65", "end");
  lu_assert_shows (battle, "red.dead 4", "blue.dead 4", "red.prisoner 0", "blue.prisoner 0");
}

static void
test_horse_and_foot_alike (void)
{
  g_autoptr (LuBattle) battle = duel ();

  lu_trial_play (battle, "correct b arm cavalry to 50 51.6", "end");
  lu_assert_shows (battle, "r.state dead", "b.state dead");
}

static void
test_at_most_all_are_taken (void)
{
  g_autoptr (LuBattle) battle = ranks (2, 7);

  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "red.prisoner 2", "red.dead 0", "blue.dead 0");
}

static void
test_eleven_against_nine (void)
{
  g_autoptr (LuBattle) battle = ranks (11, 9);

  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "red.dead 7", "blue.dead 7", "blue.prisoner 2", "red.armed 4");
}

static void
test_nineteen_then_fourteen (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 19 from 50 40 to 68 40",
                                              "put blue infantry b 13 from 53 50.85 to 65 50.85",
                                              "put blue infantry five 5 from 63 60 to 67 60",
                                              "put blue infantry nine 9 from 60 64 to 68 64",
                                              "begin red move 3", "move r by 0 10");

  g_assert_cmpint (count_support (battle), ==, 5);
  lu_trial_play (battle, "end dead r1-r7 b7-b13 prisoners b1-b6");
  lu_assert_shows (battle, "red.dead 7", "blue.dead 7", "blue.prisoner 6", "red.armed 12");

  lu_trial_play (battle, "move five by -2 -9.15", "move nine by 0 -10");
  assert_melees (battle, "12 v 14");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "red.dead 17", "red.prisoner 2", "red.armed 0", "blue.dead 17",
                   "blue.freed 6", "blue.prisoner 0", "blue.armed 4");
}

static void
test_twenty_one_against_eighteen (void)
{
  g_autoptr (LuBattle) battle = ranks (18, 21);
  g_autoptr (LuRuling) ruling = NULL;
  g_autofree char *sum = NULL;

  lu_trial_play (battle, "put red cavalry tail 2 from 58 30 to 60 30");
  ruling = lu_trial_preview (battle, "end");
  sum = lu_book_explain_melee (battle->book, &((LuFight *) ruling->fights->pdata[0])->sum,
                               battle->table);
  g_assert_cmpstr (sum, ==,
                   "18 Red against 21 Blue. Red is isolated: 2 in support, 9 needed. "
                   "15 fall on each side. 3 Red are taken.");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "red.dead 15", "blue.dead 15", "red.prisoner 3", "blue.armed 6");
}

static void
test_nine_against_six (void)
{
  g_autoptr (LuBattle) battle = ranks (6, 9);

  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "red.dead 3", "blue.dead 3", "red.prisoner 3", "blue.armed 6");
}

static void
test_nearest_die_first (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 4 from 50 47 to 50 50",
                    "put blue infantry b 3 from 50 52.85 to 50 50.85", "begin red move 3", "end");

  lu_assert_shows (battle, "r4.state dead", "r3.state dead", "r2.state armed", "b3.state dead",
                   "b2.state dead", "b1.state prisoner");
}

static void
test_prisoners_left_with_an_escort (void)
{
  for (int blue = 2; blue <= 26; blue += 4)
    for (int more = 1; more <= 5; more += 2)
      {
        g_autoptr (LuBattle) battle = ranks (blue + more, blue);
        g_autofree char *held = g_strdup_printf ("blue.prisoner %d", MIN (more, blue));

        lu_trial_play (battle, "end", "end", "end");
        lu_assert_shows (battle, held, "blue.freed 0");
      }
}

static void
test_charger_chooses (void)
{
  g_autoptr (LuBattle) battle = ranks (5, 4);

  lu_trial_play (battle, "end dead r3-r5 b1 b2 b4 prisoners b3");
  lu_assert_shows (battle, "r1.state armed", "r2.state armed", "b3.state prisoner", "blue.dead 3");
  lu_trial_play (battle, "undo", "end prisoners b2");
  lu_assert_shows (battle, "b2.state prisoner", "red.dead 3", "blue.dead 3");
  lu_trial_play (battle, "undo", "end dead b2-b4");
  lu_assert_shows (battle, "b1.state prisoner", "red.dead 3");
  lu_trial_play (battle, "undo", "end dead 3 of r 3 of b prisoners 1 of b");
  lu_assert_shows (battle, "blue.prisoner 1", "red.dead 3", "blue.dead 3");
}

static void
test_wrong_count (void)
{
  g_autoptr (LuBattle) battle = ranks (5, 4);

  lu_trial_play (battle, "put red infantry far at 10 10");
  lu_assert_faults (battle, "end dead r1 r2", "wrong-count");
  lu_assert_faults (battle, "end dead r1-r4", "wrong-count");
  lu_assert_faults (battle, "end prisoners b1 b2", "wrong-count");
  lu_assert_faults (battle, "end prisoners r1", "wrong-count");
  lu_assert_faults (battle, "end dead r1-r3 far", "wrong-count");
  lu_assert_faults (battle, "end dead b1-b3 prisoners b3", "wrong-count");
}

static void
test_none_is_a_count (void)
{
  g_autoptr (LuBattle) bloody = ranks (5, 4);
  g_autoptr (LuBattle) bloodless = ranks (5, 2);

  lu_assert_faults (bloody, "end prisoners none", "wrong-count");
  lu_assert_faults (bloody, "end dead none", "wrong-count wrong-count");
  lu_assert_legal (bloodless, "end dead none prisoners b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-19/contact", test_contact);
  g_test_add_func ("/clause/LW-19/point-of-contact", test_point_of_contact);
  g_test_add_func ("/clause/LW-19/waits-for-the-end", test_waits_for_the_end);
  g_test_add_func ("/clause/LW-19/gun-makes-no-contact", test_gun_makes_no_contact);
  g_test_add_func ("/clause/LW-19/drawn-in", test_drawn_in);
  g_test_add_func ("/clause/LW-19/drawn-in-draw-in-nobody", test_drawn_in_draw_in_nobody);
  g_test_add_func ("/clause/LW-19/sharing-a-man", test_sharing_a_man);
  g_test_add_func ("/clause/LW-19/judged-as-the-move-left-them", test_judged_as_the_move_left_them);
  g_test_add_func ("/clause/LW-20/half-supports", test_half_supports);
  g_test_add_func ("/clause/LW-20/by-his-own-move", test_support_by_his_own_move);
  g_test_add_func ("/clause/LW-20/from-any-contact", test_support_from_any_contact);
  g_test_add_func ("/clause/LW-20/by-the-string", test_support_by_the_string);
  g_test_add_func ("/clause/LW-20/none-from-a-melee", test_no_support_from_a_melee);
  g_test_add_func ("/clause/LW-21/equal-numbers", test_equal_numbers);
  g_test_add_func ("/clause/LW-21/horse-and-foot-alike", test_horse_and_foot_alike);
  g_test_add_func ("/clause/LW-21/at-most-all-are-taken", test_at_most_all_are_taken);
  g_test_add_func ("/clause/LW-21/wells-11-v-9", test_eleven_against_nine);
  g_test_add_func ("/clause/LW-21/wells-19-v-13-then-14-v-12", test_nineteen_then_fourteen);
  g_test_add_func ("/clause/LW-21/wells-21-v-18", test_twenty_one_against_eighteen);
  g_test_add_func ("/clause/LW-21/wells-9-v-6", test_nine_against_six);
  g_test_add_func ("/clause/LW-22/nearest-die-first", test_nearest_die_first);
  g_test_add_func ("/clause/LW-22/prisoners-left-with-an-escort",
                   test_prisoners_left_with_an_escort);
  g_test_add_func ("/clause/LW-22/charger-chooses", test_charger_chooses);
  g_test_add_func ("/clause/LW-22/wrong-count", test_wrong_count);
  g_test_add_func ("/clause/LW-22/none-is-a-count", test_none_is_a_count);
  return g_test_run ();
}
