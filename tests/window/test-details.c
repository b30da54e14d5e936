/* The parts of the window that the battle in test-battle.c does not reach. */
#include "lu-desk.h"

/* For one press of + or -, and one notch of the wheel. */
#define KEY_ZOOM 1.4
#define WHEEL_ZOOM 1.2

static void
test_example (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Example: Hook’s Farm");
  lu_desk_await_label (desk, "Blue has won");
  lu_desk_await_label (desk, "26");
  lu_desk_await_label (desk, "194½");
}

static void
start_empty_floor (LuDesk *desk)
{
  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Battle");
  lu_desk_await_label (desk, "An empty floor");
  lu_input_press ("End Return");
  lu_desk_click_label (desk, "Width*");
  lu_input_press ("ctrl+a");
  lu_input_type ("8 ft");
  lu_desk_click_button (desk, "Draw the Country");
  lu_desk_await_label (desk, "When the country is drawn*");
  lu_input_press ("p");
  lu_desk_await_label (desk, "Drag out the line*");
  lu_desk_await_new_battle (desk);
  g_assert_cmpfloat (lu_country_size (desk->battle->table->country).x, ==, 96);
  g_assert_cmpuint (desk->battle->table->pieces->len, ==, 0);
}

static void
put_down_line_and_reserve (LuDesk *desk)
{
  LuVec left = { 60, 0 };
  LuVec right = { 82, 0 };

  lu_desk_drag (desk, left, right);
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "12 armed");
  lu_assert_stands (desk, "infantry1", left);
  lu_assert_stands (desk, "infantry12", right);

  lu_desk_click_widget (desk, ATSPI_ROLE_TEXT, "Name of the body");
  lu_input_type ("reserve");
  lu_desk_click_button (desk, "Count Only");
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "24 armed · 12 not mirrored");
  lu_assert_shows (desk->battle, "reserve12.state armed", "reserve12.x null");
}

static void
count_casualties (LuDesk *desk)
{
  lu_input_press ("k");
  lu_desk_await_label (desk, "Red: 12, of whom 12 not mirrored");
  lu_input_press ("Down");
  lu_widgets_set_value (desk->program, "How many", 3);
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Fell");
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "21 armed · 3 dead · 9 not mirrored");
  lu_assert_shows (desk->battle, "red.dead 3", "infantry1.state armed", "infantry12.state armed");
}

static void
vouch_for_crew (LuDesk *desk)
{
  lu_desk_give (desk, "fire g at 20 60 fell none");
  lu_desk_await_label (desk, "Are 4 Red within 6 in of g?");
  lu_assert_shows (desk->battle, "g.in_action false");

  /* It is still asked when the order comes back. */
  lu_desk_click_button (desk, "Undo");
  lu_desk_await_save (desk, -1);
  lu_desk_await_no_label (desk, "Are 4 Red *");
  lu_desk_click_button (desk, "Redo");
  lu_desk_await_save (desk, 1);
  lu_desk_click_button (desk, "Yes");
  lu_desk_await_save (desk, 0);
  lu_desk_await_no_label (desk, "Are 4 Red *");
  lu_assert_shows (desk->battle, "g.in_action true");
}

static void
test_empty_floor (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  start_empty_floor (desk);
  put_down_line_and_reserve (desk);
  lu_input_press ("v");
  lu_desk_give (desk, "put red gun g at 20 0");
  lu_desk_give (desk, "put blue infantry b at 20 108");
  lu_desk_give (desk, "begin red move 3");
  vouch_for_crew (desk);
  count_casualties (desk);
}

/* The pointer is a little off each man, so only a ruler that has found them both reads 15 in. */
static void
measure (LuDesk *desk)
{
  LuVec aside = { 0, 4 / desk->view.scale };

  lu_input_press ("r");
  lu_desk_await_no_label (desk, "The ruler reads *");
  lu_desk_drag (desk, lu_vec_sub (lu_desk_locate (desk, "a"), aside),
                lu_vec_add (lu_desk_locate (desk, "b"), aside));
  lu_desk_await_label (desk, "The ruler reads 15 in.");
}

static void
test_ruler (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  LuView *view = &desk->view;
  LuVec between = { 4.5, 6 };

  lu_desk_open (desk, lu_trial_new ("put red infantry a at 0 0", "put red infantry b at 9 12"));
  measure (desk);

  lu_input_press ("minus minus minus");
  lu_view_zoom (view, pow (KEY_ZOOM, -3), (LuVec){ view->width / 2, view->height / 2 });
  measure (desk);

  lu_input_press ("ctrl+r");
  view->turns++;
  measure (desk);

  lu_desk_point (desk, between);
  lu_input_scroll (LU_WHEEL_UP, 10);
  lu_view_zoom (view, pow (WHEEL_ZOOM, 10), lu_view_to_pixels (view, between));
  measure (desk);
}

static void
test_drag_at_scale (gconstpointer scale)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  LuVec goal = { 134, 10 };

  desk->scale = GPOINTER_TO_INT (scale);
  lu_desk_open (desk, lu_trial_new ("put red infantry r 3 from 139 2 to 141 2", "begin red"));
  lu_desk_drag_piece (desk, "r2", (LuVec){ -6, 8 });
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "Red’s r2 moves *");
  lu_assert_stands (desk, "r2", goal);
  lu_assert_shows (desk->battle, "r1.y 2", "r3.y 2");
}

static char *
keep_lines (const char *text, int count)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", count + 1);

  g_assert_cmpuint (g_strv_length (lines), ==, count + 1);
  g_clear_pointer (&lines[count], g_free);
  return g_strjoinv ("\n", lines);
}

static void
test_cut_off_log (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 9 at 10 0", "begin red");
  g_autofree char *whole = lu_trial_dup_log (battle);
  g_autofree char *cut = keep_lines (whole, 12);
  g_autofree char *path = lu_scratch_dup_path (desk->home, "cut.xml");
  g_autofree char *left = NULL;

  lu_scratch_write (desk->home, "cut.xml", cut);
  lu_desk_start (desk, path);
  lu_desk_await_label (desk, "The Battle Could Not Be Opened");
  lu_desk_await_label (desk, "*cut.xml:12:*");
  lu_desk_close_dialog (desk, "The Battle Could Not Be Opened");

  lu_desk_click_button (desk, "Put Down the Men");
  lu_desk_await_new_battle (desk);
  lu_desk_give (desk, "begin red");
  lu_desk_quit (desk);
  left = lu_scratch_read (desk->home, "cut.xml");
  g_assert_cmpstr (left, ==, cut);
}

static void
test_order_bar_keeps_keys (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, lu_trial_new ("put red infantry r at 10 0", "put blue infantry b at 10 108",
                                    "begin red"));
  lu_desk_click_piece (desk, "r");
  lu_desk_await_label (desk, "Red’s r: *");

  /* The entry has nothing of its own to undo at the first Ctrl+Z, and has at the second. */
  lu_input_press ("slash ctrl+z e ctrl+z ctrl+a");
  lu_input_type ("note expect very wet work");
  lu_widgets_await_text (desk->program, "Order", "note expect very wet work");
  lu_desk_await_label (desk, "Red’s r: *");
  lu_input_press ("Return");
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "Note: expect very wet work");
  g_assert_cmpuint (desk->battle->journal->len, ==, desk->battle->cursor);
  lu_assert_shows (desk->battle, "move 1", "to_move red", "r.state armed");

  lu_input_press ("Escape ctrl+z");
  lu_desk_await_save (desk, -1);
}

static void
test_shortcuts_window (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, lu_trial_new ("begin red"));
  lu_input_press ("ctrl+question");
  lu_desk_await_label (desk, "Simulate the shot");

  /* It has no title of its own, and takes the program's name. */
  lu_desk_close_dialog (desk, "^Little Umpire$");
}

static void
test_about_window (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_start (desk, NULL);
  lu_input_press ("F10");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, "About Little Umpire");
  lu_desk_await_label (desk, PACKAGE_VERSION);
  lu_desk_close_dialog (desk, "About");
}

static void
test_next_run (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (GBookmarkFile) recent = g_bookmark_file_new ();
  g_autofree char *list = lu_scratch_dup_path (desk->home, "recently-used.xbel");
  g_autofree char *uri = NULL;
  g_autofree char *type = NULL;
  LuVec corner, size, next_size;

  lu_desk_open (desk, lu_trial_new ("begin red"));
  lu_desk_resize (desk, (LuVec){ 1100, 700 });
  lu_input_measure_window ("^Red against Blue$", &corner, &size);

  /* The key is heard in a modal dialog too. */
  lu_input_press ("ctrl+question");
  lu_input_focus_window ("^Little Umpire$");
  lu_desk_quit (desk);

  uri = g_filename_to_uri (desk->log_path, NULL, NULL);
  g_assert_true (g_bookmark_file_load_from_file (recent, list, NULL));
  type = g_bookmark_file_get_mime_type (recent, uri, NULL);
  g_assert_cmpstr (type, ==, "application/x-little-umpire-battle+xml");

  lu_desk_reopen (desk);
  lu_input_measure_window ("^Red against Blue$", &corner, &next_size);
  g_assert_cmpfloat (lu_vec_distance (next_size, size), ==, 0);
}

/* Ending the move with casualties clicked but not yet entered must not drop them. */
static void
test_unfinished_shot (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (
      desk, lu_trial_new ("put red gun g at 30 30", "put red infantry crew 4 from 27 24 to 33 24",
                          "put blue infantry b 5 from 30 60 to 50 60", "begin red move 2"));
  lu_desk_click_piece (desk, "g");
  lu_desk_await_label (desk, "g: *click to lay the gun.");
  lu_desk_click_piece (desk, "b1");
  lu_desk_await_label (desk, "Click the men who really fell*");
  lu_desk_click_piece (desk, "b2");
  lu_widgets_await (desk->program, ATSPI_ROLE_PUSH_BUTTON, "1 Fell*");
  lu_input_press ("e");
  lu_desk_await_save (desk, 2);
  lu_assert_shows (desk->battle, "b2.state dead", "to_move blue");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/example", test_example);
  g_test_add_func ("/window/empty-floor", test_empty_floor);
  g_test_add_func ("/window/ruler", test_ruler);
  g_test_add_data_func ("/window/drag-at-scale-1", GINT_TO_POINTER (1), test_drag_at_scale);
  g_test_add_data_func ("/window/drag-at-scale-2", GINT_TO_POINTER (2), test_drag_at_scale);
  g_test_add_func ("/window/cut-off-log", test_cut_off_log);
  g_test_add_func ("/window/order-bar-keeps-keys", test_order_bar_keeps_keys);
  g_test_add_func ("/window/about", test_about_window);
  g_test_add_func ("/window/shortcuts", test_shortcuts_window);
  g_test_add_func ("/window/next-run", test_next_run);
  g_test_add_func ("/window/unfinished-shot", test_unfinished_shot);
  return g_test_run ();
}
