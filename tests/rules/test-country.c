/* What the country does to men, and to a shot that the rules leave to the bolt (LW-4, LW-5). */
#include "lu-trial.h"

#include "measure/lu-ground.h"

static LuBattle *
man_before (const char *feature)
{
  return lu_trial_new (feature, "put red infantry a at 50 45", "begin red move 2");
}

static void
test_barrier (gconstpointer feature)
{
  g_autoptr (LuBattle) battle = man_before (feature);

  lu_assert_legal (battle, "move a to 50 48");
  lu_assert_faults (battle, "move a to 50 49.9", "blocked");
  lu_assert_faults (battle, "move a to 50 55", "blocked");
  lu_assert_faults (battle, "put red infantry b at 60 50", "blocked");
}

static void
test_crossing (gconstpointer crossing)
{
  g_autoptr (LuBattle) battle = man_before ("stream s 0 50 144 50");

  lu_trial_play (battle, crossing);
  lu_assert_legal (battle, "move a to 50 50");
  lu_assert_legal (battle, "move a to 50 57");
  lu_assert_faults (battle, "move a to 53 50", "blocked");
  lu_trial_play (battle, "correct a to 60 45");
  lu_assert_faults (battle, "move a to 60 55", "too-far");
}

static void
test_slanting_stream (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("stream s 0 40 70 50 144 90", "put red cavalry a at 2 35", "begin red move 2");

  lu_assert_faults (battle, "move a to 2 46", "blocked");
}

static void
test_no_bridge_over_a_wall (void)
{
  g_autoptr (LuBattle) battle = man_before ("wall w 0 50 144 50");

  lu_trial_play (battle, "bridge b 48 47 52 53");
  lu_assert_faults (battle, "move a to 50 55", "blocked");
}

static void
test_walkable (gconstpointer feature)
{
  g_autoptr (LuBattle) battle = man_before (feature);

  lu_assert_legal (battle, "move a to 50 49");
  lu_assert_legal (battle, "move a to 50 57");
}

static void
test_boards_stack (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("hill low 10 10 40 40", "hill top 20 20 30 30 height 0.5");
  const LuGround *ground = lu_ground_get (battle->table);

  g_assert_cmpfloat (lu_ground_get_height (ground, (LuVec){ 5, 5 }), ==, 0);
  g_assert_cmpfloat (lu_ground_get_height (ground, (LuVec){ 15, 15 }), ==, 1);
  g_assert_cmpfloat (lu_ground_get_height (ground, (LuVec){ 25, 25 }), ==, 1.5);
}

static void
assert_size (const LuBattle *battle, const char *name, double width, double height)
{
  const LuFeature *feature = lu_country_find (battle->table->country, name);

  g_assert_cmpfloat (lu_inches (feature->width), ==, width);
  g_assert_cmpfloat (lu_inches (feature->height), ==, height);
}

static void
test_sizes (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "wall wall 1 1 9 1", "house house 11 1 19 9", "wood wood 21 1 29 9", "hill hill 31 1 39 9",
      "stream stream 0 50 144 50", "wall dyke 1 20 9 20 height 3 width 1");

  assert_size (battle, "wall", 0.5, 2);
  assert_size (battle, "house", 0, 6);
  assert_size (battle, "wood", 0, 8);
  assert_size (battle, "hill", 0, 1);
  assert_size (battle, "stream", 3, 0);
  assert_size (battle, "dyke", 1, 3);
}

static void
test_any_outline (void)
{
  g_autoptr (LuBattle) battle =
      man_before ("house h 46 42 48 42 48 48 52 48 52 42 54 42 54 50 46 50");

  lu_assert_legal (battle, "move a to 50 47");
  lu_assert_legal (battle, "move a to 45 43");
  lu_assert_faults (battle, "move a to 50 51", "too-far");
}

static void
test_senseless_features (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("house h 1 1 5 5");

  lu_assert_rejects (battle, "wood H 10 10 20 20", "already");
  lu_assert_rejects (battle, "house flat 10 10 20 10", "cover no ground");
  lu_assert_rejects (battle, "house flat 10 10 20 20 30 30", "cover no ground");
  lu_assert_rejects (battle, "wall dot 10 10", "two points");
  lu_assert_rejects (battle, "wall thin 10 10 20 20 width 0", "width");
  lu_assert_rejects (battle, "floor 0 9ft", "at least an inch");
}

static void
assert_point (const LuBattle *battle, const char *name, guint index, LuVec at)
{
  const LuFeature *feature = lu_country_find (battle->table->country, name);

  g_assert_cmpuint (index, <, feature->points->len);
  g_assert_cmpfloat (
      lu_vec_distance (lu_vec_from_point (g_array_index (feature->points, LuPoint, index)), at), <,
      LU_TOLERANCE);
}

static void
test_alter (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("house h 10 10 20 14 height 3", "wall w 0 50 9 50");
  g_autoptr (LuBattle) reopened = NULL;

  lu_trial_play (battle, "alter H by 5 -2");
  assert_point (battle, "h", 1, (LuVec){ 25, 12 });
  lu_trial_play (battle, "alter h turn 90 called Farm");
  assert_point (battle, "farm", 0, (LuVec){ 18, 15 });
  assert_point (battle, "farm", 2, (LuVec){ 22, 5 });
  assert_size (battle, "farm", 0, 3);
  g_assert_null (lu_country_find (battle->table->country, "h"));

  lu_trial_play (battle, "alter w 0 50 9 50 9 60 width 1");
  assert_point (battle, "w", 2, (LuVec){ 9, 60 });
  assert_size (battle, "w", 1, 2);
  reopened = lu_trial_reopen (battle);
  g_assert_true (lu_country_equal (reopened->table->country, battle->table->country));

  lu_trial_play (battle, "undo", "undo");
  assert_point (battle, "h", 1, (LuVec){ 25, 12 });
  assert_size (battle, "w", 0.5, 2);
}

static void
test_senseless_alterations (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("house h 1 1 5 5", "tree t 9 9");

  lu_assert_rejects (battle, "alter barn by 1 1", "nothing called");
  lu_assert_rejects (battle, "clear barn", "nothing called");
  lu_assert_rejects (battle, "alter h called T", "already");
  lu_assert_rejects (battle, "alter h 1 1 5 1", "cover no ground");
  lu_assert_rejects (battle, "alter t 1 1 5 5", "one point");
  lu_assert_rejects (battle, "alter t width 0", "width");
  lu_assert_legal (battle, "alter h called H");
}

static void
test_changed_in_battle (void)
{
  g_autoptr (LuBattle) battle = man_before ("wall w 0 50 144 50");

  lu_trial_play (battle, "alter w by 0 10");
  lu_assert_legal (battle, "move a to 50 55");
  lu_trial_play (battle, "undo");
  lu_assert_faults (battle, "move a to 50 55", "blocked");
  lu_trial_play (battle, "clear w");
  lu_assert_legal (battle, "move a to 50 55");
}

static void
test_built_on_men (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "stream s 0 50 144 50", "bridge b 48 47 52 53", "house h 10 10 20 20",
      "put red infantry a at 50 50", "put red infantry r 3 from 32 15 to 36 15", "put red gun g");

  lu_assert_reminds (battle, "alter h by 20 0", "“h” is now on top of 3 pieces");
  lu_assert_reminds (battle, "tree t 32.3 15", "“t” is now on top of “r1”");
  lu_assert_reminds (battle, "clear b", "“s” is now on top of “a”");
  lu_assert_reminds (battle, "floor 40 108", "1 piece now stands beyond");
  lu_assert_reminds (battle, "wood w 30 10 40 20", NULL);
  lu_assert_reminds (battle, "alter s width 4", NULL);
  lu_trial_play (battle, "alter h by 20 0");
  lu_assert_reminds (battle, "alter h height 9", NULL);
}

/* A close rank stands eight inches from the muzzle, where no bolt can miss it. */
static LuBattle *
point_blank (void)
{
  return lu_trial_new ("put red gun g at 30 20", "put red infantry crew 4 from 27 14 to 33 14",
                       "put blue cavalry b 5 from 28.3 32 to 31.7 32", "begin red move 2");
}

static guint
count_felled (const LuBattle *battle)
{
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, "fire g at 30 32");

  return ruling->shot->dead->len;
}

static void
test_cover (gconstpointer feature)
{
  g_autoptr (LuBattle) battle = point_blank ();

  g_assert_cmpuint (count_felled (battle), >, 0);
  lu_trial_play (battle, feature, "fire g at 30 32");
  lu_assert_shows (battle, "blue.dead 0");
}

static void
test_real_shot_ignores_cover (void)
{
  g_autoptr (LuBattle) battle = point_blank ();

  lu_trial_play (battle, "house h 20 26 40 29", "fire g at 30 32 fell b3");
  lu_assert_shows (battle, "b3.state dead");
}

static void
test_gun_in_a_wood (void)
{
  g_autoptr (LuBattle) battle = point_blank ();

  lu_trial_play (battle, "wood w 20 10 40 28");
  g_assert_cmpuint (count_felled (battle), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/clause/LW-4/house", "house h 0 49 144 52", test_barrier);
  g_test_add_data_func ("/clause/LW-4/wall", "wall w 0 50 144 50", test_barrier);
  g_test_add_data_func ("/clause/LW-4/pond", "pond p 0 49 144 52", test_barrier);
  g_test_add_data_func ("/clause/LW-4/stream", "stream s 0 50 144 50", test_barrier);
  g_test_add_data_func ("/clause/LW-4/ford", "ford f 48 47 52 53", test_crossing);
  g_test_add_data_func ("/clause/LW-4/bridge", "bridge b 48 47 52 53", test_crossing);
  g_test_add_func ("/clause/LW-4/slanting-stream", test_slanting_stream);
  g_test_add_func ("/clause/LW-4/no-bridge-over-a-wall", test_no_bridge_over_a_wall);
  g_test_add_data_func ("/clause/LW-4/wood", "wood w 0 49 144 52", test_walkable);
  g_test_add_data_func ("/clause/LW-4/hill", "hill h 0 49 144 52", test_walkable);
  g_test_add_func ("/clause/LW-4/boards-stack", test_boards_stack);
  g_test_add_func ("/clause/LW-4/sizes", test_sizes);
  g_test_add_func ("/clause/LW-4/any-outline", test_any_outline);
  g_test_add_func ("/clause/LW-4/senseless-features", test_senseless_features);
  g_test_add_func ("/clause/LW-4/alter", test_alter);
  g_test_add_func ("/clause/LW-4/senseless-alterations", test_senseless_alterations);
  g_test_add_func ("/clause/LW-4/changed-in-battle", test_changed_in_battle);
  g_test_add_func ("/clause/LW-4/built-on-men", test_built_on_men);
  g_test_add_data_func ("/clause/LW-5/house-shelters", "house h 20 26 40 29", test_cover);
  g_test_add_data_func ("/clause/LW-5/wood-shelters", "wood w 20 26 40 29", test_cover);
  g_test_add_func ("/clause/LW-5/real-shot-ignores-cover", test_real_shot_ignores_cover);
  g_test_add_func ("/clause/LW-5/gun-fires-out-of-a-wood", test_gun_in_a_wood);
  return g_test_run ();
}
