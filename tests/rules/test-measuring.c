/* Distances, outlines, and who counts (LW-1 to LW-3). */
#include "lu-trial.h"

#include "measure/lu-crowd.h"

static double
gap (const LuBattle *battle, const char *a, const char *b)
{
  return lu_pieces_gap (battle->table, lu_table_find (battle->table, a),
                        lu_table_find (battle->table, b));
}

#define assert_gap(battle, a, b, inches)                                                           \
  g_assert_cmpfloat_with_epsilon (gap (battle, a, b), inches, 1e-4)

/* The gun's trail ends at 30,16, and it needs one man more. */
static LuBattle *
gun_with_three (void)
{
  return lu_trial_new ("put red gun g at 30 20", "put red infantry crew 3 from 26 18 to 26 22");
}

static void
test_outline_to_outline (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry a at 10 10", "put red infantry b at 19 22");

  assert_gap (battle, "a", "b", 15 - 0.75);
  lu_trial_play (battle, "hill h 15 15 25 25 height 9");
  assert_gap (battle, "a", "b", 15 - 0.75);
}

static void
test_within_includes_the_limit (void)
{
  g_autoptr (LuBattle) battle = gun_with_three ();

  lu_trial_play (battle, "put red infantry fourth at 30 9.625");
  lu_assert_shows (battle, "g.in_action true");
  lu_trial_play (battle, "correct fourth by 0 -0.001");
  lu_assert_shows (battle, "g.in_action true");
  lu_trial_play (battle, "correct fourth by 0 -0.0002");
  lu_assert_shows (battle, "g.in_action false");
}

static void
test_true_curves (void)
{
  g_autoptr (LuBattle) battle = gun_with_three ();

  lu_trial_play (battle, "put red infantry fourth at 40 20");
  for (int degrees = 39; degrees < 90; degrees += 7)
    for (int past = 0; past <= 1; past++)
      {
        LuVec from_corner = lu_vec_from_heading ((90 + degrees) * LU_DEGREE);
        LuVec at = lu_vec_step ((LuVec){ 30.375, 16 }, from_corner, 6.375 + 0.002 * past);
        g_autofree char *order = g_strdup_printf ("correct fourth to %.5f %.5f", at.x, at.y);

        lu_trial_play (battle, order);
        lu_assert_shows (battle, past ? "g.in_action false" : "g.in_action true");
      }
}

static void
test_turned_through_a_right_angle (void)
{
  g_autoptr (LuBattle) battle = gun_with_three ();

  lu_trial_play (battle, "put red infantry fourth at 30 9.725");
  assert_gap (battle, "g", "fourth", 5.9);
  lu_trial_play (battle, "correct g facing 100 20", "correct crew to 30 24",
                 "correct fourth to 19.725 20");
  assert_gap (battle, "g", "fourth", 5.9);
  lu_assert_shows (battle, "g.in_action true");
}

static void
test_dead_are_picked_up (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry a at 10 10",
                                              "put red infantry b at 10 15", "begin red move 2");

  lu_assert_faults (battle, "move a to 10 15", "too-close");
  lu_trial_play (battle, "fell b");
  lu_assert_legal (battle, "move a to 10 15");
}

static void
test_outlines (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red cavalry horse at 20 20", "put red gun g at 60 20", "put red infantry a at 20 30");

  assert_gap (battle, "a", "horse", 10 - 1.125 - 0.375);
  lu_trial_play (battle, "correct a to 30 20");
  assert_gap (battle, "a", "horse", 10 - 0.75);
  lu_trial_play (battle, "correct a to 23 24.75");
  assert_gap (battle, "a", "horse", 5 - 0.75);

  lu_trial_play (battle, "correct a to 60 30");
  assert_gap (battle, "a", "g", 10 - 4 - 0.375);
  lu_trial_play (battle, "correct a to 70 20");
  assert_gap (battle, "a", "g", 10 - 1.5 - 0.375);
  lu_trial_play (battle, "correct a to 61.375 23.5");
  assert_gap (battle, "a", "g", 1 - 0.375);
  lu_trial_play (battle, "correct a to 61.25 21.5");
  assert_gap (battle, "a", "g", 0.5 - 0.375);

  g_assert_cmpfloat (battle->table->figures.infantry_height, ==, 2.125);
  g_assert_cmpfloat (battle->table->figures.cavalry_height, ==, 2.75);
}

static void
test_other_scales (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("figures 27", "put red gun g at 20 20", "put red infantry a at 20 30");

  g_assert_cmpfloat_with_epsilon (gap (battle, "a", "g"), 10 - 2 - 0.1875, LU_TOLERANCE);
  lu_trial_play (battle, "rule infantry-width 1", "rule gun-length 6");
  assert_gap (battle, "a", "g", 10 - 3 - 0.5);
}

static char *
correct_state (const char *who, gconstpointer state)
{
  return g_strdup_printf ("correct %s state %s", who, (const char *) state);
}

static void
test_serve_no_gun (gconstpointer state)
{
  g_autoptr (LuBattle) battle = gun_with_three ();
  g_autofree char *disarm = correct_state ("fourth", state);

  lu_trial_play (battle, "put red infantry fourth at 34 20", disarm);
  lu_assert_shows (battle, "g.in_action false");
}

static void
test_fight_no_melee (gconstpointer state)
{
  g_autofree char *disarm = correct_state ("b", state);
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry a at 10 50", "put blue infantry b at 10 50.85", disarm,
                    "begin blue move 2");

  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "red.dead 0", "blue.dead 0");
  lu_trial_play (battle, "put blue infantry c at 10 49.15", "end");
  lu_assert_shows (battle, "a.state dead", "c.state dead", "blue.dead 1");
}

static void
test_give_no_support (gconstpointer state)
{
  g_autofree char *disarm = correct_state ("friend", state);
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 2 from 10 50 to 11 50", "put blue infantry b at 10 50.85",
                    "put blue infantry friend at 10 60", disarm, "begin red move 2", "end");

  lu_assert_shows (battle, "b.state prisoner");
}

static void
test_escort_nobody (gconstpointer state)
{
  g_autofree char *disarm = correct_state ("guard", state);
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry guard at 10 50", "put blue infantry b at 10 52", disarm,
                    "capture b", "begin red move 2", "end");

  lu_assert_shows (battle, "b.state freed");
}

static void
test_take_and_defend_no_gun (gconstpointer state)
{
  g_autofree char *disarm_taker = correct_state ("r4", state);
  g_autofree char *disarm_defender = correct_state ("b", state);
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put blue gun k at 60 50", "put red infantry r 4 from 63 52 to 66 52",
      "put blue infantry b at 57 50", disarm_taker, disarm_defender, "begin red move 2", "end");

  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "correct r4 state armed", "end");
  lu_assert_shows (battle, "k.side red");
}

static void
add_for_the_unarmed (const char *what, GTestDataFunc test)
{
  g_autofree char *prisoners = g_strconcat ("/clause/LW-3/prisoners-", what, NULL);
  g_autofree char *freed = g_strconcat ("/clause/LW-3/freed-men-", what, NULL);

  g_test_add_data_func (prisoners, "prisoner", test);
  g_test_add_data_func (freed, "freed", test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-1/outline-to-outline", test_outline_to_outline);
  g_test_add_func ("/clause/LW-1/within-includes-the-limit", test_within_includes_the_limit);
  g_test_add_func ("/clause/LW-1/true-curves", test_true_curves);
  g_test_add_func ("/clause/LW-1/turned-through-a-right-angle", test_turned_through_a_right_angle);
  g_test_add_func ("/clause/LW-1/dead-are-picked-up", test_dead_are_picked_up);
  g_test_add_func ("/clause/LW-2/outlines", test_outlines);
  g_test_add_func ("/clause/LW-2/other-scales", test_other_scales);
  add_for_the_unarmed ("serve-no-gun", test_serve_no_gun);
  add_for_the_unarmed ("fight-no-melee", test_fight_no_melee);
  add_for_the_unarmed ("give-no-support", test_give_no_support);
  add_for_the_unarmed ("escort-nobody", test_escort_nobody);
  add_for_the_unarmed ("take-and-defend-no-gun", test_take_and_defend_no_gun);
  return g_test_run ();
}
