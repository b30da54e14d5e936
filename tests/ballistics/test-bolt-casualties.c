/* Who dies (LW-18). The gun is piece 0, so the men count from 1 as they are put down. */
#include "lu-butts.h"

static const char *
list_dead (const LuTable *table, double x, double y)
{
  g_autoptr (LuShot) shot = lu_butts_fire (table, x, y);

  return lu_shot_list_dead (shot);
}

static LuTable *
make_file (double spacing, guint n_men)
{
  LuTable *table = lu_butts_new ();

  lu_butts_put_row (table, (LuVec){ 0, 12 }, (LuVec){ 0, spacing }, n_men);
  return table;
}

/* The bolt grazes man 1, and is given a second mark ten inches farther on its way. */
static LuTable *
make_graze (double bolt_mass, LuKind kind)
{
  LuTable *table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;
  const LuBoltPoint *beyond;

  lu_butts_set (table, "bolt-mass", bolt_mass);
  lu_butts_put_man (table, 0.48, 6);
  shot = lu_butts_fire (table, 0, 24);
  beyond = lu_shot_get_point_at (shot, 16.0 / 400);
  lu_butts_put (table, kind, LU_SIDE_BLUE, (LuVec){ beyond->x, beyond->y }, 0);
  return table;
}

static void
test_knocked_over (void)
{
  g_autoptr (LuTable) table = make_graze (0.5, LU_KIND_INFANTRY);

  g_assert_cmpstr (list_dead (table, 0, 24), ==, "1 2");
  g_assert_cmpstr (list_dead (table, 4, 24), ==, "");
}

static void
test_only_touched (void)
{
  g_autoptr (LuTable) table = make_graze (0.02, LU_KIND_INFANTRY);
  g_autoptr (LuShot) shot = lu_butts_fire (table, 0, 24);

  /* It came back off the second man, who lives. */
  g_assert_cmpfloat (lu_shot_get_rest (shot)->y, <, 12);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1");
}

static void
test_touched_on_head (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;
  const LuBoltPoint *impact;

  lu_butts_set (table, "aim-share", (2.125 + LU_BUTTS_BOLT_RADIUS) / 2.125);
  lu_butts_put_man (table, 0, 200);
  shot = lu_butts_fire (table, 0, 200);
  impact = lu_shot_get_first_impact (shot);
  g_assert_cmpfloat_with_epsilon (impact->y, 200, 1e-6);
  g_assert_cmpfloat (impact[1].z, >, impact->z);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1");
}

static void
test_horse_is_steadier (void)
{
  g_autoptr (LuTable) light = make_graze (0.5, LU_KIND_CAVALRY);
  g_autoptr (LuTable) heavy = make_graze (5, LU_KIND_CAVALRY);

  g_assert_cmpstr (list_dead (light, 0, 24), ==, "1");
  g_assert_cmpstr (list_dead (heavy, 0, 24), ==, "1 2");
}

static void
test_friend_or_foe (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  lu_butts_put (table, LU_KIND_INFANTRY, LU_SIDE_RED, (LuVec){ 0, 12 }, 0);
  lu_butts_change (table, lu_butts_put_man (table, 0, 13.5), LU_STATE_PRISONER);
  lu_butts_put_man (table, 0, 15);
  g_assert_cmpstr (list_dead (table, 0, 15), ==, "1 2 3");
}

static void
test_falling_neighbour (void)
{
  g_autoptr (LuTable) near = make_file (1.5, 2);
  g_autoptr (LuTable) far = make_file (3, 2);
  g_autoptr (LuShot) shot = lu_butts_fire (near, 0, 12);

  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1 2");
  g_assert_cmpfloat (g_array_index (shot->dead, LuCasualty, 0).time, ==,
                     lu_shot_get_first_impact (shot)->time);
  g_assert_cmpfloat (g_array_index (shot->dead, LuCasualty, 1).time, >,
                     lu_shot_get_first_impact (shot)->time);
  g_assert_cmpstr (list_dead (far, 0, 12), ==, "1");
}

static void
test_no_fall_through_wall (void)
{
  g_autoptr (LuTable) table = make_file (2, 2);

  g_assert_cmpstr (list_dead (table, 0, 12), ==, "1 2");
  lu_butts_build (table, LU_FEATURE_WALL, (LuVec){ -5, 13.3 }, (LuVec){ 5, 13.3 }, 2);
  g_assert_cmpstr (list_dead (table, 0, 12), ==, "1");
}

static void
test_propped (void)
{
  g_autoptr (LuTable) table = make_file (0.875, 8);

  g_assert_cmpstr (list_dead (table, 0, 12), ==, "1");
}

static void
test_rebound_counts (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  lu_butts_put_man (table, 0, -10);
  g_assert_cmpstr (list_dead (table, 0, 12), ==, "");
  lu_butts_build (table, LU_FEATURE_WALL, (LuVec){ -5, 12 }, (LuVec){ 5, 12 }, 3);
  g_assert_cmpstr (list_dead (table, 0, 12), ==, "1");
}

static void
test_rolling_counts (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;
  const LuBoltPoint *impact;

  lu_butts_put_man (table, 0, 200);
  shot = lu_butts_fire (table, 0, 12);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1");
  impact = lu_shot_get_point_at (shot, g_array_index (shot->dead, LuCasualty, 0).time);
  g_assert_cmpint (impact[-1].phase, ==, LU_BOLT_ROLLING);
}

static void
test_lying_down (void)
{
  g_autoptr (LuTable) table = make_file (6, 2);
  g_autoptr (GPtrArray) lying = g_ptr_array_new ();
  g_autoptr (LuGunnery) gunnery = NULL;
  g_autoptr (LuShot) shot = NULL;

  lu_pieces_add (lying, lu_table_get (table, 1));
  gunnery = lu_gunnery_new (table, lu_table_get (table, 0), lying);
  shot = lu_gunnery_fire (gunnery, (LuVec){ 0, 18 }, NULL);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "2");
  g_assert_cmpstr (list_dead (table, 0, 18), ==, "1");
}

static void
test_not_there (void)
{
  g_autoptr (LuTable) table = make_file (4, 4);

  lu_butts_change (table, 1, LU_STATE_DEAD);
  lu_butts_change (table, 2, LU_STATE_RETIRED);
  lu_butts_place (table, 3, LU_NOWHERE);
  g_assert_cmpstr (list_dead (table, 0, 24), ==, "4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-18/knocked-over", test_knocked_over);
  g_test_add_func ("/clause/LW-18/friend-or-foe", test_friend_or_foe);
  g_test_add_func ("/clause/LW-18/falling-neighbour", test_falling_neighbour);
  g_test_add_func ("/clause/LW-18/no-fall-through-wall", test_no_fall_through_wall);
  g_test_add_func ("/clause/LW-18/propped", test_propped);
  g_test_add_func ("/clause/LW-18/horse-is-steadier", test_horse_is_steadier);
  g_test_add_func ("/clause/LW-18/only-touched", test_only_touched);
  g_test_add_func ("/clause/LW-18/touched-on-head", test_touched_on_head);
  g_test_add_func ("/clause/LW-18/rebound-counts", test_rebound_counts);
  g_test_add_func ("/clause/LW-18/rolling-counts", test_rolling_counts);
  g_test_add_func ("/clause/LW-18/lying-down", test_lying_down);
  g_test_add_func ("/clause/LW-18/not-there", test_not_there);
  return g_test_run ();
}
