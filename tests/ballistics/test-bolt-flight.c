/* Laying, flight, bounce and roll on a bare floor, against the textbook. */
#include "lu-butts.h"

#define G LU_BUTTS_GRAVITY
#define RADIUS LU_BUTTS_BOLT_RADIUS

static double
measure_speed (const LuBoltPoint *from, const LuBoltPoint *to)
{
  return hypot (to->x - from->x, to->y - from->y) / (to->time - from->time);
}

/* The upward speed at the first of two points of one flight. */
static double
measure_climb (const LuBoltPoint *from, const LuBoltPoint *to)
{
  double time = to->time - from->time;

  return (to->z - from->z) / time + G * time / 2;
}

static void
test_parabola (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = lu_butts_fire (table, 0, 120);
  const LuBoltPoint *muzzle = lu_shot_get_point (shot, 0);
  const LuBoltPoint *landing = lu_shot_get_first_impact (shot);
  double speed = measure_speed (muzzle, landing);
  double climb = measure_climb (muzzle, landing);
  double arrival = 120 / speed;

  g_assert_cmpfloat_with_epsilon (muzzle->y, 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (muzzle->z, 2, 1e-9);
  g_assert_cmpfloat_with_epsilon (hypot (speed, climb), 400, 1e-6);
  g_assert_cmpfloat (climb, <, speed);
  g_assert_cmpfloat_with_epsilon (2 + climb * arrival - G * arrival * arrival / 2, 1.5, 1e-6);
  g_assert_cmpfloat_with_epsilon (landing->z, RADIUS, 1e-9);

  for (const LuBoltPoint *point = muzzle; point < landing; point++)
    {
      double time = point->time;

      g_assert_cmpint (point->phase, ==, LU_BOLT_FLYING);
      g_assert_cmpfloat_with_epsilon (point->y, speed * time, 1e-6);
      g_assert_cmpfloat_with_epsilon (point->z, 2 + climb * time - G * time * time / 2, 1e-6);
      g_assert_cmpfloat (point[1].time - time, <, 0.02);
    }
}

static void
test_bounce (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;
  const LuBoltPoint *landing;
  double sink;

  lu_butts_set (table, "tumble-drag", 0);
  lu_butts_set (table, "floor-bounce", 0.5);
  lu_butts_set (table, "floor-friction", 0.2);
  shot = lu_butts_fire (table, 0, 60);
  landing = lu_shot_get_first_impact (shot);
  sink = -measure_climb (landing, landing - 1);

  g_assert_cmpint (landing->phase, ==, LU_BOLT_BOUNCING);
  g_assert_cmpfloat_with_epsilon (measure_climb (landing, landing + 1), 0.5 * sink, 1e-6);
  g_assert_cmpfloat_with_epsilon (measure_speed (landing, landing + 1),
                                  measure_speed (landing - 1, landing) - 0.2 * 1.5 * sink, 1e-6);
}

static const LuBoltPoint *
find_roll (const LuShot *shot)
{
  const LuBoltPoint *start = lu_shot_get_point (shot, 0);

  while (start->phase != LU_BOLT_ROLLING)
    start++;
  return start;
}

static void
test_roll (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;
  const LuBoltPoint *rest;

  lu_butts_set (table, "tumble-drag", 0);
  shot = lu_butts_fire (table, 0, 24);
  rest = lu_shot_get_rest (shot);
  g_assert_cmpfloat (rest->y, >, lu_country_size (table->country).y);
  for (const LuBoltPoint *point = find_roll (shot); point <= rest; point++)
    {
      double left = rest->time - point->time;

      g_assert_cmpfloat_with_epsilon (rest->y - point->y, 0.3 * G * left * left / 2, 1e-6);
      g_assert_cmpfloat_with_epsilon (point->z, RADIUS, 1e-9);
    }
}

/* The law of the roll is integrated in small steps, backwards from rest. */
static void
test_roll_in_air (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = lu_butts_fire (table, 0, 24);
  const LuBoltPoint *start = find_roll (shot);
  double y = lu_shot_get_rest (shot)->y;
  double speed = 0;

  for (const LuBoltPoint *point = lu_shot_get_rest (shot); point > start; point--)
    {
      double step = (point->time - point[-1].time) / 10000;

      for (int i = 0; i < 10000; i++)
        {
          speed += (0.3 * G + 0.04 / 12 * speed * speed) * step;
          y -= speed * step;
        }
      g_assert_cmpfloat_with_epsilon (point[-1].y, y, 0.01);
    }
  g_assert_cmpfloat (speed, >, 200);
}

static void
test_by_hand (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuGunnery) gunnery = lu_butts_dup_gunnery (table);

  for (int degrees = -80; degrees <= 80; degrees += 20)
    {
      LuAim aim = lu_aim_by_hand ((LuVec){ 0, 24 }, degrees);
      g_autoptr (LuShot) shot = lu_gunnery_shoot (gunnery, aim, NULL);
      double climb = 400 * sin (degrees * G_PI / 180);
      double time = (climb + sqrt (climb * climb + 2 * G * (2 - RADIUS))) / G;

      g_assert_cmpfloat_with_epsilon (lu_gunnery_find_elevation (gunnery, aim), degrees, 1e-9);
      g_assert_cmpfloat_with_epsilon (lu_shot_get_first_impact (shot)->y,
                                      400 * cos (degrees * G_PI / 180) * time, 1e-6);
    }
  g_assert_cmpfloat_with_epsilon (
      lu_gunnery_find_elevation (gunnery, lu_aim_by_hand ((LuVec){ 0, 24 }, 400)), 90, 1e-9);
}

static void
test_lob (void)
{
  const LuVec target = { 0, 60 };
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuGunnery) gunnery = NULL;
  g_autoptr (LuShot) flat = NULL;
  g_autoptr (LuShot) lob = NULL;

  lu_butts_put_man (table, target.x, target.y);
  lu_butts_build (table, LU_FEATURE_HOUSE, (LuVec){ -9, 40 }, (LuVec){ 9, 50 }, 9);
  gunnery = lu_butts_dup_gunnery (table);
  flat = lu_gunnery_fire (gunnery, target, NULL);
  lob = lu_gunnery_shoot (gunnery, lu_aim_by_hand (target, lu_gunnery_find_lob (gunnery, target)),
                          NULL);
  g_assert_cmpstr (lu_shot_list_dead (flat), ==, "");
  g_assert_cmpstr (lu_shot_list_dead (lob), ==, "1");
  g_assert_cmpfloat_with_epsilon (lu_shot_get_first_impact (lob)->z, 2.125 + RADIUS, 1e-4);
}

static void
test_swing (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  lu_butts_put_man (table, -30, -44);
  shot = lu_butts_fire (table, -30, -44);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_point (shot, 0)->x, -2.4, 1e-9);
  g_assert_cmpfloat_with_epsilon (lu_shot_get_point (shot, 0)->y, -7.2, 1e-9);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1");
}

static void
test_out_of_range (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = lu_butts_fire (table, 0, 3000);

  g_assert_cmpfloat_with_epsilon (lu_shot_get_first_impact (shot)->y, 400 * 400 / G, 3);
}

static void
test_target_behind_muzzle (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  for (int y = -4; y <= 0; y++)
    {
      g_autoptr (LuShot) shot = lu_butts_fire (table, 0, y);

      g_assert_cmpfloat (lu_shot_get_first_impact (shot)->x, ==, 0);
      g_assert_cmpfloat (lu_shot_get_first_impact (shot)->y, >, 6);
    }
}

static void
test_point_blank (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  lu_butts_put_man (table, 0, -0.2);
  lu_butts_put_man (table, 0, -8);
  lu_butts_set (table, "figure-bounce", 0);
  shot = lu_butts_fire (table, 0, -0.2);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1");
}

static void
test_small_figures (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  lu_butts_set (table, "infantry-height", 1);
  lu_butts_put_man (table, 0, 24);
  shot = lu_butts_fire (table, 0, 24);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "1");
}

/* Laid on a man, the same bolt rolls on for yards. */
static void
test_drop (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuGunnery) gunnery = lu_butts_dup_gunnery (table);

  for (int range = 12; range <= 40; range += 7)
    {
      LuVec target = { 0, range };
      g_autoptr (LuShot) flat = lu_gunnery_fire (gunnery, target, NULL);
      g_autoptr (LuShot) shot = lu_gunnery_shoot (
          gunnery, lu_aim_by_hand (target, lu_gunnery_find_drop (gunnery, target)), NULL);

      g_assert_cmpfloat (lu_shot_get_rest (flat)->y, >, range + 72);
      g_assert_cmpfloat_with_epsilon (lu_shot_get_rest (shot)->y, range, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bolt/flight/parabola", test_parabola);
  g_test_add_func ("/bolt/flight/bounce", test_bounce);
  g_test_add_func ("/bolt/flight/roll", test_roll);
  g_test_add_func ("/bolt/flight/roll-in-air", test_roll_in_air);
  g_test_add_func ("/bolt/laying/by-hand", test_by_hand);
  g_test_add_func ("/bolt/laying/lob", test_lob);
  g_test_add_func ("/bolt/laying/drop", test_drop);
  g_test_add_func ("/bolt/laying/swing", test_swing);
  g_test_add_func ("/bolt/laying/out-of-range", test_out_of_range);
  g_test_add_func ("/bolt/laying/target-behind-muzzle", test_target_behind_muzzle);
  g_test_add_func ("/bolt/laying/point-blank", test_point_blank);
  g_test_add_func ("/bolt/laying/small-figures", test_small_figures);
  return g_test_run ();
}
