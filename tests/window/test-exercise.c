/* A Kriegsspiel in the real window. Places are in yards. */
#include "lu-desk.h"
#include "lu-example.h"
#include "lu-screenshot.h"

#define UMPIRE "^The Bridge at Harle$"
#define ROOM "^The Room of Red$"
#define RULING "^Ruling$"
#define PREPARE "^Prepare$"

static LuVec
yards (double east, double north)
{
  return (LuVec){ east * LU_YARD, north * LU_YARD };
}

static const LuExercise *
get_exercise (LuDesk *desk)
{
  return desk->battle->table->exercise;
}

static const LuBody *
find (LuDesk *desk, const char *name)
{
  return lu_exercise_find_body (get_exercise (desk), name);
}

static void
choose (LuDesk *desk, const char *name)
{
  g_autofree char *label = g_strconcat (name, ": * *; *", NULL);

  lu_input_press ("Escape");
  lu_desk_click (desk, lu_body_centre (find (desk, name)));
  lu_desk_await_label (desk, label);
}

static void
drag (LuDesk *desk, const char *name, LuVec to)
{
  lu_desk_drag (desk, lu_body_centre (find (desk, name)), to);
  lu_desk_await_legal_order (desk);
}

static void
press (LuDesk *desk, const char *key)
{
  lu_input_press (key);
  lu_desk_await_legal_order (desk);
}

static void
run_until_stopped (LuDesk *desk, const char *name, const char *enemy)
{
  for (int i = 0; i < 20 && find (desk, name)->met == NULL; i++)
    press (desk, "space");
  g_assert_cmpstr (find (desk, name)->met, ==, enemy);
}

static void
open_ruling (LuDesk *desk, const char *reason)
{
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Rule…");
  lu_input_focus_window (RULING);
  lu_desk_await_label (desk, reason);
}

static const LuFinding *
close_ruling (LuDesk *desk)
{
  GArray *findings;

  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "_Rule Rule");
  lu_input_await_no_window (RULING);
  lu_input_focus_window (UMPIRE);
  lu_desk_await_legal_order (desk);
  findings = get_exercise (desk)->findings;
  return &g_array_index (findings, LuFinding, findings->len - 1);
}

static void
try_the_bridge (LuDesk *desk)
{
  drag (desk, "hussars", yards (2000, 1450));
  drag (desk, "battery", yards (2750, 760));
  run_until_stopped (desk, "hussars", "picket");
  open_ruling (desk, "*(KS-9)*The attack fails*");
  g_assert_false (close_ruling (desk)->success);

  choose (desk, "hussars");
  lu_input_press ("m");
  lu_input_focus_window ("^Message$");
  lu_desk_await_label (desk, "The messenger has * to ride*");
  lu_input_enter ("The bridge is held.");
  lu_input_await_no_window ("^Message$");
  lu_input_focus_window (UMPIRE);
  lu_desk_await_legal_order (desk);
  lu_assert_shows (desk->battle, "messages.3.from Scouts", "messages.3.to Vanguard",
                   "messages.3.state riding");
  lu_desk_await_label (desk, "Vanguard receives*The bridge is held*");
  drag (desk, "hussars", yards (2900, 300));
}

static void
force_the_bridge (LuDesk *desk)
{
  drag (desk, "1st Foot", yards (2000, 1500));
  run_until_stopped (desk, "1st Foot", "picket");
  open_ruling (desk, "*The attack succeeds*The attackers lose 167*");
  lu_widgets_set_value (desk->program, "Attackers lost", 12);
  lu_desk_await_label (desk, "*The attackers lose 12,*");
  g_assert_cmpint (close_ruling (desk)->attacker_loss, ==, 12);
  lu_assert_shows (desk->battle, "red.dead 12", "messages.3.state delivered");
  lu_desk_give (desk, "march picket to 2030 2600");
}

static void
storm_the_trench (LuDesk *desk)
{
  const LuFinding *finding;

  drag (desk, "battery", lu_body_centre (find (desk, "rifles")));
  g_assert_cmpstr (find (desk, "battery")->target, ==, "rifles");
  drag (desk, "2nd Foot", yards (2000, 1540));
  for (int i = 0; i < 4; i++)
    press (desk, "e");
  drag (desk, "1st Foot", yards (2000, 1900));
  run_until_stopped (desk, "1st Foot", "rifles");

  open_ruling (desk, "1988 attack 500*");
  lu_desk_click_widget (desk, ATSPI_ROLE_CHECK_BOX, "2nd Foot");
  lu_desk_await_label (desk, "988 attack 500*which counts*The attack fails*");
  lu_desk_click_widget (desk, ATSPI_ROLE_CHECK_BOX, "2nd Foot");
  lu_desk_await_label (desk, "1988 attack 500*The attack succeeds*");
  finding = close_ruling (desk);
  g_assert_cmpint (finding->position, ==, LU_POSITION_ENTRENCHED);
  g_assert_cmpint (finding->attacker_loss, ==, 497);
  g_assert_cmpint (find (desk, "1st Foot")->held_until, ==, get_exercise (desk)->now + 20);
}

static void
test_whole_exercise (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, lu_example_play_harle (FALSE));
  lu_desk_click_button (desk, "Commence");
  lu_desk_await_legal_order (desk);
  try_the_bridge (desk);
  force_the_bridge (desk);
  storm_the_trench (desk);

  lu_input_press ("F10");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, "Close the Exercise");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, "Red Has Won");
  lu_desk_await_legal_order (desk);
  lu_assert_shows (desk->battle, "result red", "red.dead 509", "blue.dead 130");
  lu_desk_click_label (desk, "Debrief");
  lu_widgets_await (desk->program, LU_ANY_ROLE, "What the blue side believed");
}

static void
pick (LuDesk *desk, const char *line)
{
  lu_input_press ("ctrl+f");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, line);
}

static void
test_keys (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  const LuBody *hussars;
  LuPoint goal;

  lu_desk_open (desk, lu_example_play_harle (FALSE));
  lu_desk_give (desk, "commence");
  pick (desk, "hussars: *");
  lu_desk_await_label (desk, "hussars: *Scouts*");
  press (desk, "t ctrl+Right Return Return");
  hussars = find (desk, "hussars");
  goal = g_array_index (hussars->route, LuPoint, hussars->route->len - 1);
  g_assert_cmpint (goal.x, >, hussars->at.x);
  g_assert_cmpint (goal.y, ==, hussars->at.y);

  pick (desk, "battery: *");
  lu_desk_await_label (desk, "battery: *Brigadier*");
  lu_input_press ("f");
  pick (desk, "guns: *");
  lu_desk_await_legal_order (desk);
  g_assert_cmpstr (find (desk, "battery")->target, ==, "guns");

  lu_input_press ("F10");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, "Prepare");
  lu_widgets_await (desk->program, LU_ANY_ROLE, "Measure in Metres");
  press (desk, "Escape e");
  g_assert_cmpint (desk->battle->table->move, ==, 2);
}

static void
test_room (void)
{
  static const LuVec corner = { 1320, 0 };
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuScreenshot) bare = lu_screenshot_take (corner, (LuVec){ 990, 580 });
  g_autoptr (LuScreenshot) shown = NULL;

  lu_desk_open (desk, lu_example_play_harle (FALSE));
  lu_desk_give (desk, "commence");
  lu_input_press ("F9");
  lu_input_move_window (ROOM, corner);
  lu_input_focus_window (UMPIRE);
  lu_desk_await_label (desk, "Red sights A*");
  shown = lu_screenshot_await (bare, TRUE);

  drag (desk, "reserve", yards (1400, 2800));
  lu_desk_give (desk, "exchange reserve into companies");
  lu_desk_give (desk, "trench second 1500 2500 1700 2500");
  lu_desk_give (desk, "muster blue gun masked 1 at 1200 2900");
  lu_desk_give (desk, "order Colonel Outposts Fall back.");
  choose (desk, "rifles");
  lu_screenshot_free (lu_screenshot_await (shown, FALSE));

  lu_desk_give (desk, "reveal rifles");
  lu_screenshot_free (lu_screenshot_await (shown, TRUE));
  lu_input_press ("ctrl+z");
  lu_screenshot_free (lu_screenshot_await (shown, FALSE));
}

static void
offer_a_letter_as_a_map (LuDesk *desk)
{
  g_autofree char *letter = lu_scratch_dup_path (desk->home, "letter.png");

  lu_scratch_write (desk->home, "letter.png", "Dear Sir");
  lu_desk_click_button (desk, "Scanned Map…");
  lu_input_choose_file ("Choose a Scanned Map", letter);
  lu_desk_await_label (desk, "*letter.png*");
  lu_desk_close_dialog (desk, "^The Map Could Not Be Read$");

  lu_input_press ("slash");
  lu_input_enter ("map letter.png");
  lu_desk_await_label (desk, "*letter.png*picture*");
  lu_input_press ("ctrl+a BackSpace Escape");
}

static void
test_bad_input (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  guint before;

  lu_desk_open (desk, lu_example_play_harle (FALSE));
  before = desk->battle->cursor;
  offer_a_letter_as_a_map (desk);

  lu_desk_click_button (desk, "Detachments…");
  lu_input_focus_window (PREPARE);
  lu_desk_click_widget (desk, LU_ANY_ROLE, "New name for Red");
  lu_input_type ("Guards");
  lu_input_press ("Tab ctrl+a");
  lu_input_enter ("0");
  lu_desk_await_label (desk, "The strength must be*");
  lu_input_enter ("750");
  lu_desk_await_legal_order (desk);
  g_assert_cmpuint (desk->battle->cursor, ==, before + 1);
  lu_assert_shows (desk->battle, "Guards.strength 750", "Guards.command Brigadier");
  lu_desk_close_dialog (desk, PREPARE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/exercise/to-its-end", test_whole_exercise);
  g_test_add_func ("/window/exercise/keys", test_keys);
  g_test_add_func ("/window/exercise/room", test_room);
  g_test_add_func ("/window/exercise/bad-input", test_bad_input);
  return g_test_run ();
}
