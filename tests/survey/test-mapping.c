/* The mapping between a picture and the floor, and the order that stores one. */
#include "lu-film.h"
#include "lu-trial.h"
#include "survey/lu-vantage.h"

#define SQUARE "underlay a.jpg 10 90 at 0 0 90 90 at 144 0 "

static GArray *
pin_corners (const LuCamera *camera)
{
  static const LuVec corners[] = { { 0, 0 }, { 108, 0 }, { 108, 72 }, { 0, 72 } };
  GArray *pins = lu_array_new (LuPin);

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    g_array_append_vals (pins,
                         &(LuPin){ lu_pixel_to_per_cent (lu_camera_project (camera, corners[i], 0),
                                                         (LuVec){ 4000, 3000 }),
                                   corners[i] },
                         1);
  return pins;
}

static void
test_finds_the_camera (void)
{
  LuDice dice = lu_dice_new (LU_TRIAL_SEED);

  for (int i = 0; i < 200; i++)
    {
      LuVec away = lu_vec_from_heading (lu_dice_roll (&dice, 360) * LU_DEGREE);
      LuCamera camera = { lu_vec_step ((LuVec){ 54, 36 }, away, 70 + 60 * lu_dice_uniform (&dice)),
                          50 + 40 * lu_dice_uniform (&dice),
                          { 54, 36 },
                          360 * lu_dice_uniform (&dice),
                          4000,
                          0 };
      g_autoptr (GArray) pins = pin_corners (&camera);
      LuVec place = { 108 * lu_dice_uniform (&dice), 72 * lu_dice_uniform (&dice) };
      LuVantage vantage = { 0 };
      LuVec found = { 0, 0 };

      g_assert_true (lu_vantage_init (&vantage, (LuVec){ 4000, 3000 }, pins, 0, NULL));
      g_assert_cmpfloat (lu_vec_distance (vantage.eye, camera.at), <, 0.05);
      g_assert_cmpfloat_with_epsilon (vantage.height, camera.height, 0.05);
      g_assert_true (
          lu_vantage_to_floor (&vantage, lu_camera_project (&camera, place, 3), 3, &found));
      g_assert_cmpfloat (lu_vec_distance (found, place), <, 0.01);
    }
}

static void
test_from_straight_above (void)
{
  LuCamera camera = { { 54, 36 }, 90, { 54, 36.01 }, 0, 4000, 0 };
  g_autoptr (GArray) pins = pin_corners (&camera);
  LuVantage vantage = { 0 };

  g_assert_true (lu_vantage_init (&vantage, (LuVec){ 4000, 3000 }, pins, 0, NULL));
  g_assert_cmpfloat (lu_vec_distance (vantage.eye, camera.at), <, 0.1);
  g_assert_cmpfloat_with_epsilon (vantage.height, 90, 1);
}

static void
test_pins_keep_the_vantage (void)
{
  LuCamera camera = LU_CAMERA (54, -70, 54, 30);
  g_autoptr (GArray) corners = pin_corners (&camera);
  g_autoptr (GArray) pins = NULL;
  LuVantage first = { 0 };
  LuVantage second = { 0 };
  LuVec pixel = { 0, 0 };
  LuVec back = { 0, 0 };

  g_assert_true (lu_vantage_init (&first, (LuVec){ 4000, 3000 }, corners, -0.05, NULL));
  pins = lu_vantage_list_pins (&first, (LuVec){ 10, 3 });
  LU_FOREACH (const LuPin, pin, pins)
    g_assert_true (pin->picture.x >= 0 && pin->picture.x <= 100);
  g_assert_true (lu_vantage_init (&second, (LuVec){ 2000, 1500 }, pins, -0.05, NULL));
  g_assert_true (lu_vantage_to_picture (&first, (LuVec){ 105, 4 }, 0, &pixel));
  g_assert_true (lu_vantage_to_floor (&second, lu_vec_scale (pixel, 0.5), 0, &back));
  g_assert_cmpfloat (lu_vec_distance (back, (LuVec){ 105, 4 }), <, 1e-4);
}

static void
test_order (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "mark m 144 108", SQUARE "70,5 20 at tape A 180 B 108 30 20 at 0 9ft lens -0.01");
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  const LuEvent *event =
      &g_array_index (lu_battle_find_line (reopened, 2)->entry->events, LuEvent, 0);
  g_autoptr (GArray) pins = lu_event_list_pins (event);

  g_assert_cmpstr (event->file, ==, "a.jpg");
  g_assert_cmpfloat (event->lens, ==, -0.01);
  g_assert_cmpuint (pins->len, ==, 4);
  g_assert_cmpfloat (g_array_index (pins, LuPin, 2).picture.x, ==, 70.5);
  g_assert_cmpfloat_with_epsilon (g_array_index (pins, LuPin, 2).floor.y, 108, 0.001);
}

static void
test_refusals (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry foot 3");

  lu_assert_rejects (battle, SQUARE "70 20 at 144 108", "not 3");
  lu_assert_rejects (battle, SQUARE "50 90 at 72 0 30 20 at 0 108", "1, 2 and 3 lie in a line");
  lu_assert_rejects (battle, SQUARE "70 20 at 144 108 50 90.5 at 0 108",
                     "1, 2 and 4 lie in a line");
  lu_assert_rejects (battle, SQUARE "90 90 at 144 108 30 20 at 0 108", "lie in a line");
  lu_assert_rejects (battle, SQUARE "30 20 at 144 108 70 20 at 0 108", "crossed");
  lu_assert_rejects (battle, SQUARE "50 70 at 144 108 30 20 at 0 108", "crossed");
  lu_assert_rejects (battle,
                     "underlay a.jpg 90 90 at 0 0 10 90 at 144 0 30 20 at 144 108 70 20 at 0 108",
                     "wrong way");
  lu_assert_rejects (battle, SQUARE "70 20 at 144 108 30 120 at 0 108", "per cent");
  lu_assert_rejects (battle, SQUARE "70 20 at 144 108 30 20 0 108", "“at”");
  lu_assert_rejects (battle, SQUARE "70 20 at 144 108 30 20 at 0 108 lens 3", "lens");
  lu_assert_rejects (
      battle, "underlay ../a.jpg 10 90 at 0 0 90 90 at 144 0 70 20 at 144 108 30 20 at 0 108",
      "not within");
  lu_assert_rejects (battle, "cards horse 0 at 1 1", "no body or gun");
  lu_assert_legal (battle, "cards FOOT -90 at 1 1");

  /* A line among more than four does no harm. */
  lu_assert_legal (battle, SQUARE "50 90 at 72 0 70 20 at 144 108 30 20 at 0 108");
}

static void
test_damaged_log (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (SQUARE "70 20 at 144 108 30 20 at 0 108");
  g_autofree char *text = lu_trial_dup_log (battle);
  g_autoptr (GString) log = g_string_new (text);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_string_replace (log, " 30,20\"", "\"", 0), ==, 1);
  g_assert_null (lu_trial_read_log (log->str, &error));
  lu_assert_contains (error->message, "Each pin");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mapping/finds-the-camera", test_finds_the_camera);
  g_test_add_func ("/mapping/from-straight-above", test_from_straight_above);
  g_test_add_func ("/mapping/pins-keep-the-vantage", test_pins_keep_the_vantage);
  g_test_add_func ("/mapping/order", test_order);
  g_test_add_func ("/mapping/refusals", test_refusals);
  g_test_add_func ("/mapping/damaged-log", test_damaged_log);
  return g_test_run ();
}
