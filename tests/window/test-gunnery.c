/* The prediction, the lob, the danger map and calibration. */
#include "lu-desk.h"

#define GUN_WINDOW "^Gun and Floor$"

/* One enemy is in the open two feet from the muzzle, and one is behind a house. */
static LuBattle *
butts (void)
{
  return lu_trial_new ("house h 90 40 110 46 height 6", "put red gun g at 70 20",
                       "put red infantry crew 4 from 66 14 to 74 14",
                       "put blue infantry open at 70 48", "put blue infantry hidden at 110 54",
                       "begin red move 2");
}

static void
test_prediction_and_lob (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  const LuEvent *shot;

  lu_desk_open (desk, butts ());
  lu_desk_click_button (desk, "g");
  lu_desk_await_label (desk, "The standard gun’s figures*");
  lu_desk_point (desk, lu_desk_locate (desk, "open"));
  lu_desk_await_label (desk, "open 48%");
  lu_desk_click_piece (desk, "hidden");
  lu_desk_await_label (desk, "Expect 0.0 down; 0% that anyone falls");
  lu_input_press ("l");
  lu_desk_await_label (desk, "hidden *%");
  lu_input_press ("Return");
  lu_desk_await_save (desk, 1);
  shot = &g_array_index (lu_battle_find_line (desk->battle, 7)->entry->events, LuEvent, 0);
  g_assert_true (shot->by_hand);
  g_assert_cmpfloat (shot->elevation, >, 80);
}

/* The letter is the umpire's next order, typed a moment too soon. */
static void
test_by_hand (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, butts ());
  lu_desk_click_button (desk, "g");
  lu_desk_click_piece (desk, "open");
  lu_desk_await_label (desk, "open 48%");
  lu_desk_click_label (desk, "By Hand");
  lu_desk_click_widget (desk, ATSPI_ROLE_SPIN_BUTTON, "Elevation in degrees");
  lu_input_press ("ctrl+a 3 0");
  lu_desk_await_label (desk, "Expect 0.0 down*");
  lu_input_press ("s s");
  lu_desk_await_save (desk, 1);
  lu_assert_contains (lu_battle_find_line (desk->battle, 7)->entry->order, "elevation 30");
}

static void
test_danger_map (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, butts ());
  lu_input_press ("d");
  lu_desk_await_label (desk, "Blue has no gun in the mirror.");
  lu_input_press ("o");
  lu_desk_await_label (desk, "For your eyes only: danger from Red’s guns.*");
  lu_desk_give (desk, "note The players are coming over.");
  lu_desk_await_no_label (desk, "For your eyes only*");
}

static void
test_calibration (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, butts ());
  lu_desk_click_button (desk, "g");
  lu_desk_click_label (desk, "The standard gun’s figures*");
  lu_input_focus_window (GUN_WINDOW);
  lu_desk_await_label (desk, "No real shot has been logged*");
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "*Calibrate…");
  lu_widgets_set_value (desk->program, "Hits, row 2", 6);
  lu_widgets_set_value (desk->program, "Misses, row 2", 34);
  lu_desk_await_label (desk, "6 of 40 shots hit.*");
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Save and Use It");
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "Fitted to 40 shots.*");
  g_assert_true (lu_scratch_has (desk->home, "little-umpire/guns/My gun.gun"));

  /* Another day's shots are added to the same gun. */
  lu_desk_await_label (desk, "No real shot has been logged*");
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "*Calibrate…");
  lu_widgets_set_value (desk->program, "Misses, row 4", 10);
  lu_desk_await_label (desk, "6 of 50 shots hit.*");
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Save and Use It");
  lu_desk_await_save (desk, 1);
  lu_desk_close_dialog (desk, GUN_WINDOW);

  lu_desk_await_label (desk, "My gun, calibrated on 50 shots");
  lu_desk_point (desk, lu_desk_locate (desk, "open"));
  lu_desk_await_label (desk, "open 1?%");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/prediction-and-lob", test_prediction_and_lob);
  g_test_add_func ("/window/by-hand", test_by_hand);
  g_test_add_func ("/window/danger-map", test_danger_map);
  g_test_add_func ("/window/calibration", test_calibration);
  return g_test_run ();
}
