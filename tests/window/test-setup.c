/* Two armies raised on an empty floor by the window alone, and kept as a scenario. */
#include "lu-desk.h"

#define SET_UP "^Set Up$"
#define BATTLE "^Red against Blue$"

static double
get_number (LuDesk *desk, const char *name)
{
  return lu_numbers_get (desk->battle->table->numbers,
                         lu_book_find_number (desk->battle->book, name));
}

static void
press (LuDesk *desk, const char *button, int steps)
{
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, button);
  lu_desk_await_save (desk, steps);
}

static void
open_empty_floor (LuDesk *desk)
{
  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Battle");
  lu_input_press ("End Return");
  lu_desk_await_label (desk, "Width*");
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Draw the Country");
  lu_desk_await_label (desk, "When the country is drawn*");
  lu_input_press ("p");
  lu_desk_await_label (desk, "Drag out the line*");
  lu_desk_await_new_battle (desk);
  lu_desk_click_button (desk, "Forces…");
  lu_input_focus_window (SET_UP);
}

static void
raise_armies (LuDesk *desk)
{
  press (desk, "Add Infantry to Red", 1);
  press (desk, "Add a Gun to Red", 1);
  press (desk, "Add Cavalry to Blue", 1);
  lu_widgets_set_value (desk->program, "Strength of cavalry", 20);
  lu_desk_await_save (desk, 2);
  lu_assert_shows (desk->battle, "blue.armed 20");
  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -2);
  lu_assert_shows (desk->battle, "red.armed 12", "blue.armed 12", "G1.in_action true",
                   "cavalry1.y 108");
}

/* What is no length gives no order, and what is typed last is taken as the window closes. */
static void
make_house_rule (LuDesk *desk)
{
  lu_input_press ("alt+h");
  lu_desk_await_label (desk, "Move of infantry");
  lu_input_type ("infantry-move");
  lu_input_press ("Return ctrl+a");
  lu_input_type ("far");
  lu_input_press ("Return ctrl+a");
  lu_input_type ("1 ft 6 in");
  lu_desk_close_dialog (desk, SET_UP);
  lu_desk_await_save (desk, 1);
  g_assert_cmpfloat (get_number (desk, "infantry-move"), ==, 18);
}

static void
make_first_move (LuDesk *desk)
{
  lu_desk_click_button (desk, "Red Won It");
  lu_desk_await_save (desk, 1);
  lu_desk_drag_piece (desk, "infantry12", (LuVec){ 0, 16 });
  lu_desk_await_save (desk, 1);
  g_assert_cmpfloat (lu_piece_centre (lu_table_find (desk->battle->table, "infantry12")).y, >, 15);
  LU_FOREACH (const LuLine, line, desk->battle->lines)
    g_assert_cmpuint (line->entry->faults->len, ==, 0);
}

static void
save_scenario (LuDesk *desk)
{
  lu_input_press ("F10");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, "Save as a Scenario…");
  lu_input_focus_window ("^Save as a Scenario$");
  lu_input_type ("The <Raid> & After");
  lu_input_press ("Return");
  lu_input_await_no_window ("^Save as a Scenario$");
  lu_input_focus_window (BATTLE);
  lu_input_press ("ctrl+n");
  lu_desk_click_label (desk, "Battle");
  lu_input_press ("End Up Return");
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Put Down the Men");
  lu_input_focus_window ("^The <Raid> & After$");
}

static void
test_setup (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  open_empty_floor (desk);
  raise_armies (desk);
  make_house_rule (desk);
  make_first_move (desk);
  save_scenario (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/setup", test_setup);
  return g_test_run ();
}
