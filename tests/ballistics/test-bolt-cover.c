/* The bolt and the country (LW-4, LW-5). */
#include "lu-butts.h"

#define RADIUS LU_BUTTS_BOLT_RADIUS

/* A feature right across the line of fire. A line runs along @near. */
static void
build_across (LuTable *table, LuFeatureKind kind, double near, double far, double height)
{
  gboolean line = lu_feature_traits[kind].form == LU_FORM_LINE;

  lu_butts_build (table, kind, (LuVec){ -20, near }, (LuVec){ 20, line ? near : far }, height);
}

static void
assert_rebounds_from (const LuTable *table, double face)
{
  g_autoptr (LuShot) shot = lu_butts_fire (table, 0, 30);

  g_assert_cmpfloat_with_epsilon (lu_shot_get_first_impact (shot)->y, face - RADIUS, 1e-4);
  g_assert_cmpfloat (lu_shot_get_rest (shot)->y, <, face - 6);
  g_assert_cmpuint (shot->dead->len, ==, 0);
}

static void
test_no_modifier (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  double in_the_open;

  lu_butts_put_man (table, 0, 12);
  in_the_open = lu_butts_measure_down (table, 0, 12, 500);
  build_across (table, LU_FEATURE_WALL, 11, 0, 0.5);
  build_across (table, LU_FEATURE_WOOD, 12.5, 20, 8);
  g_assert_cmpfloat (lu_butts_measure_down (table, 0, 12, 500), ==, in_the_open);
}

static void
test_stopped_by (gconstpointer data)
{
  LuFeatureKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (LuTable) table = lu_butts_new ();

  lu_butts_put_man (table, 0, 30);
  build_across (table, kind, 20, 25, 3);
  assert_rebounds_from (table, kind == LU_FEATURE_WALL ? 19.75 : 20);
}

static void
test_tree (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) beside = NULL;

  lu_butts_put_man (table, 0, 30);
  lu_butts_build (table, LU_FEATURE_TREE, (LuVec){ 0, 20 }, (LuVec){ 0 }, 8);
  assert_rebounds_from (table, 19.875);
  beside = lu_butts_fire (table, 0.4, 30);
  g_assert_cmpstr (lu_shot_list_dead (beside), ==, "1");
}

static void
test_other_gun (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  lu_butts_put_man (table, 0, 30);
  lu_butts_put (table, LU_KIND_GUN, LU_SIDE_BLUE, (LuVec){ 3, 24 }, 90);
  assert_rebounds_from (table, 24 - 0.375);
}

static void
test_flies_over (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  lu_butts_put_man (table, 0, 200);
  build_across (table, LU_FEATURE_WALL, 20, 0, 2);
  build_across (table, LU_FEATURE_HOUSE, 50, 60, 6);
  build_across (table, LU_FEATURE_WOOD, 90, 110, 8);
  build_across (table, LU_FEATURE_HILL, 130, 140, 3);
  shot = lu_butts_fire (table, 0, 200);
  g_assert_cmpfloat (lu_shot_get_first_impact (shot)->y, >, 199);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1");
}

static void
test_rebound_angle (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;
  const LuBoltPoint *impact;
  LuVec away;

  lu_butts_set (table, "obstacle-bounce", 0.5);
  lu_butts_set (table, "obstacle-friction", 0);
  lu_butts_build (table, LU_FEATURE_WALL, (LuVec){ -5, 15 }, (LuVec){ 5, 25 }, 4);
  shot = lu_butts_fire (table, 0, 30);
  impact = lu_shot_get_first_impact (shot);
  away = (LuVec){ impact[1].x - impact->x, impact[1].y - impact->y };
  g_assert_cmpfloat (away.x, >, 0);
  g_assert_cmpfloat_with_epsilon (away.y / away.x, 1.0 / 3, 1e-6);
}

/* The bolt is round: with its centre half its radius above a top, the normal is 30° up. */
static void
test_clips_edge (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuGunnery) gunnery = NULL;
  g_autoptr (LuShot) shot = NULL;
  const LuBoltPoint *impact;

  lu_butts_set (table, "bolt-speed", 3000);
  lu_butts_set (table, "obstacle-bounce", 0);
  lu_butts_set (table, "obstacle-friction", 0);
  lu_butts_set (table, "tumble-drag", 0);
  build_across (table, LU_FEATURE_HILL, 1, 9, 2 - RADIUS / 2);
  gunnery = lu_butts_dup_gunnery (table);
  shot = lu_gunnery_shoot (gunnery, lu_aim_by_hand ((LuVec){ 0, 30 }, 0), NULL);
  impact = lu_shot_get_first_impact (shot);
  g_assert_cmpfloat_with_epsilon (impact->y, 1 - RADIUS * sqrt (0.75), 1e-3);
  g_assert_cmpfloat_with_epsilon ((impact[1].z - impact->z) / (impact[1].y - impact->y), sqrt (3),
                                  0.01);
}

static void
test_barrel_at_wall (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  lu_butts_put_man (table, 0, 30);
  build_across (table, LU_FEATURE_WALL, -2, 0, 3);
  assert_rebounds_from (table, -2.25);
}

static void
test_rolls_off_top (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;
  const LuBoltPoint *point;

  build_across (table, LU_FEATURE_HOUSE, 10, 200, 1);
  shot = lu_butts_fire (table, 0, 24);
  point = lu_shot_get_first_impact (shot);
  g_assert_cmpfloat_with_epsilon (point->z, 1 + RADIUS, 1e-9);

  while (point[1].y < 200)
    point++;
  g_assert_cmpint (point->phase, ==, LU_BOLT_ROLLING);
  g_assert_cmpfloat_with_epsilon (point->z, 1 + RADIUS, 1e-9);
  g_assert_cmpint (point[1].phase, ==, LU_BOLT_BOUNCING);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_rest (shot)->z, RADIUS, 1e-9);
}

static void
test_wood_stops (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  lu_butts_put_man (table, 0, 22);
  build_across (table, LU_FEATURE_WOOD, 20, 25, 8);
  shot = lu_butts_fire (table, 0, 22);
  g_assert_cmpuint (shot->dead->len, ==, 0);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_rest (shot)->y, 20, 1e-3);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_rest (shot)->z, RADIUS, 1e-9);
}

static void
test_wood_from_above (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  lu_butts_put_man (table, 0, 200);
  build_across (table, LU_FEATURE_WOOD, 100, 250, 8);
  shot = lu_butts_fire (table, 0, 200);
  g_assert_cmpuint (shot->dead->len, ==, 0);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_first_impact (shot)->z, 8 + RADIUS, 1e-6);
  g_assert_cmpfloat (lu_shot_get_rest (shot)->y, ==, lu_shot_get_first_impact (shot)->y);
}

static void
test_gun_in_wood (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) out = NULL;
  g_autoptr (LuShot) into_next = NULL;

  lu_butts_put_man (table, 0, 30);
  build_across (table, LU_FEATURE_WOOD, -10, 10, 8);
  out = lu_butts_fire (table, 0, 30);
  g_assert_cmpstr (lu_shot_list_dead (out), ==, "1");

  build_across (table, LU_FEATURE_WOOD, 20, 25, 8);
  into_next = lu_butts_fire (table, 0, 30);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_rest (into_next)->y, 20, 1e-3);
}

static void
test_muzzle_in_wood (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  build_across (table, LU_FEATURE_WOOD, -1, 10, 8);
  shot = lu_butts_fire (table, 0, 30);
  g_assert_cmpfloat (lu_shot_get_rest (shot)->y, <=, 0);
}

static void
test_hills_raise (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  build_across (table, LU_FEATURE_HILL, -10, 40, 1);
  build_across (table, LU_FEATURE_HILL, -10, 5, 2);
  build_across (table, LU_FEATURE_HILL, 25, 50, 3);
  lu_butts_put_man (table, 0, 30);
  shot = lu_butts_fire (table, 0, 30);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_point (shot, 0)->z, 3 + 2, 1e-9);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_first_impact (shot)->z, 4 + 1.5, 0.05);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1");

  build_across (table, LU_FEATURE_WALL, 27, 0, 2);
  g_clear_pointer (&shot, lu_shot_free);
  shot = lu_butts_fire (table, 0, 30);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_first_impact (shot)->y, 26.75 - RADIUS, 1e-4);
}

static double
find_rest (const LuTable *table)
{
  g_autoptr (LuShot) shot = lu_butts_fire (table, 0, 24);

  return lu_shot_get_rest (shot)->y;
}

static void
test_water (gconstpointer crossing)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  double dry = find_rest (table);

  build_across (table, LU_FEATURE_STREAM, 10, 0, 0);
  build_across (table, LU_FEATURE_STREAM, 200, 0, 0);
  g_assert_cmpfloat_with_epsilon (find_rest (table), 198.5, 1e-3);
  build_across (table, GPOINTER_TO_UINT (crossing), 198, 202, 0);
  g_assert_cmpfloat_with_epsilon (find_rest (table), dry, 1e-3);
  build_across (table, LU_FEATURE_POND, 250, 260, 0);
  g_assert_cmpfloat_with_epsilon (find_rest (table), 250, 1e-3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-4/hills-raise-what-the-bolt-meets", test_hills_raise);
  g_test_add_func ("/clause/LW-5/no-modifier", test_no_modifier);
  g_test_add_data_func ("/clause/LW-5/house", GUINT_TO_POINTER (LU_FEATURE_HOUSE), test_stopped_by);
  g_test_add_data_func ("/clause/LW-5/wall", GUINT_TO_POINTER (LU_FEATURE_WALL), test_stopped_by);
  g_test_add_data_func ("/clause/LW-5/hill", GUINT_TO_POINTER (LU_FEATURE_HILL), test_stopped_by);
  g_test_add_func ("/clause/LW-5/tree", test_tree);
  g_test_add_func ("/clause/LW-5/other-gun", test_other_gun);
  g_test_add_func ("/clause/LW-5/barrel-at-wall", test_barrel_at_wall);
  g_test_add_func ("/clause/LW-5/flies-over", test_flies_over);
  g_test_add_func ("/clause/LW-5/rolls-off-top", test_rolls_off_top);
  g_test_add_func ("/clause/LW-5/rebound-angle", test_rebound_angle);
  g_test_add_func ("/clause/LW-5/clips-edge", test_clips_edge);
  g_test_add_func ("/clause/LW-5/wood-stops", test_wood_stops);
  g_test_add_func ("/clause/LW-5/wood-from-above", test_wood_from_above);
  g_test_add_func ("/clause/LW-5/gun-in-wood", test_gun_in_wood);
  g_test_add_func ("/clause/LW-5/only-muzzle-in-wood", test_muzzle_in_wood);
  g_test_add_data_func ("/bolt/water/bridge", GUINT_TO_POINTER (LU_FEATURE_BRIDGE), test_water);
  g_test_add_data_func ("/bolt/water/ford", GUINT_TO_POINTER (LU_FEATURE_FORD), test_water);
  return g_test_run ();
}
