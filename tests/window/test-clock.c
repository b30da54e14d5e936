/* The clock in the real window. Nothing here depends on how long anything takes. */
#include "lu-desk.h"

static LuBattle *
two_armies (void)
{
  return lu_trial_new ("put red infantry r 110", "put red gun g 3", "put blue cavalry b 31",
                       "begin red");
}

static void
test_a_move (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, two_armies ());
  lu_desk_await_label (desk, "7:00");
  lu_desk_await_label (desk, "110 men and 3 guns");
  lu_input_press ("space");
  lu_desk_await_label (desk, "Red’s move");
  lu_desk_click_button (desk, "Pause");
  lu_desk_await_label (desk, "Paused");

  lu_input_press ("slash");
  lu_input_type ("clock resume 0:01");
  lu_input_press ("Return Escape");
  lu_desk_await_label (desk, "Time!");
  lu_input_press ("e");
  lu_desk_await_label (desk, "Blue is next, with 2:00");
  lu_input_press ("space");
  lu_desk_await_label (desk, "Blue’s move");

  lu_desk_quit (desk);
  lu_assert_shows (desk->battle, "clock.phase move", "clock.side blue", "clock.running false");
}

/* The trial's orders were given long ago. */
static void
test_left_running (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  LuBattle *battle = two_armies ();

  lu_trial_play (battle, "clock start", "clock set 2:10");
  lu_desk_open (desk, battle);
  lu_desk_await_label (desk, "2:10");
  lu_desk_await_label (desk, "The clock was paused when *");

  lu_input_press ("F6");
  lu_input_focus_window ("^Clock$");
  lu_input_press ("i");
  lu_desk_await_label (desk, "Blue is next, with 2:00");
  lu_input_press ("space");
  lu_desk_await_label (desk, "Move 1, ahead of the log");
  lu_desk_close_dialog (desk, "^Clock$");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/clock/a-move", test_a_move);
  g_test_add_func ("/window/clock/left-running", test_left_running);
  return g_test_run ();
}
