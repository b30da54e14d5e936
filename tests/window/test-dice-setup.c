/* A game with dice, set up by the window alone, and then fought with nothing mirrored. */
#include "lu-desk.h"

#define SET_UP "^Set Up$"
#define BATTLE "^Red against Blue$"

/* Waits for one more entry, which must be @order and have no fault. */
static void
await_order (LuDesk *desk, const char *order)
{
  lu_desk_await_legal_order (desk);
  g_assert_cmpstr (lu_desk_get_last_line (desk)->entry->order, ==, order);
}

static void
press (LuDesk *desk, const char *button)
{
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, button);
}

static void
choose_item (LuDesk *desk, const char *item)
{
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, item);
}

static void
open_empty_table (LuDesk *desk)
{
  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Rules");
  lu_input_press ("End Up Return");
  lu_desk_await_label (desk, "Muskets and dice*");
  lu_desk_click_label (desk, "Battle");
  lu_input_press ("End Return");
  lu_desk_await_label (desk, "Width*");
  press (desk, "Draw the Country");
  lu_desk_await_new_battle (desk);
  g_assert_cmpstr (desk->battle->book->id, ==, "basic");
  g_assert_cmpstr (lu_desk_get_last_line (desk)->entry->order, ==, "floor 96 72");
}

static void
choose_game (LuDesk *desk)
{
  lu_desk_click_button (desk, "Choose the Game…");
  lu_input_focus_window (SET_UP);
  lu_desk_await_label (desk, "30 mm");
  lu_desk_click_label (desk, "Move and Countermove");
  await_order (desk, "game countermove");
  lu_desk_click_label (desk, "Period");
  lu_input_press ("End Return");
  await_order (desk, "rule period modern");
  lu_widgets_activate (desk->program, ATSPI_ROLE_CHECK_BOX, "A gun may be pushed*");
  await_order (desk, "rule push-and-fire yes");
}

/* What is no number gives no order. */
static void
define_troops (LuDesk *desk)
{
  lu_input_press ("alt+a");
  lu_desk_click_widget (desk, LU_ANY_ROLE, "Name of a new type");
  lu_input_enter ("Scouts & <Guides>");
  await_order (desk, "troop \"Scouts & <Guides>\"");
  lu_input_enter ("far");
  lu_desk_await_label (desk, "Move, for “Scouts & <Guides>”: *");
  lu_input_enter ("1 ft");
  await_order (desk, "troop \"Scouts & <Guides>\" set move 12");
}

static void
write_cards (LuDesk *desk)
{
  lu_input_press ("alt+s");
  await_order (desk, "deck");
  lu_input_enter ("Fog");
  lu_input_enter ("Card #11: \"nobody\" fires");
  lu_desk_await_legal_order (desk);
  g_assert_cmpstr (((const LuChance *) lu_kit_find (desk->battle->table->deck, "Fog"))->text, ==,
                   "Card #11: \"nobody\" fires");
  lu_desk_click_widget (desk, LU_ANY_ROLE, "Text of All quiet");
  lu_input_press ("ctrl+a");
  lu_input_enter ("Tea.");
  await_order (desk, "chance \"All quiet\" Tea.");
  press (desk, "Discard Hotheads");
  await_order (desk, "discard Hotheads");
}

/* Recruits are of their comrades' type. */
static void
enrol_a_body (LuDesk *desk)
{
  lu_input_press ("alt+f");
  press (desk, "Add Infantry to Red");
  lu_desk_await_legal_order (desk);
  lu_desk_click_widget (desk, LU_ANY_ROLE, "More for infantry");
  choose_item (desk, "Enrol As");
  choose_item (desk, "Scouts & <Guides>");
  await_order (desk, "enrol \"Scouts & <Guides>\" infantry");
  lu_widgets_set_value (desk->program, "Strength of infantry", 13);
  lu_desk_await_save (desk, 3);
  g_assert_cmpstr (lu_table_find (desk->battle->table, "infantry13")->troop, ==,
                   "Scouts & <Guides>");
  lu_desk_close_dialog (desk, SET_UP);
}

/* The start page has kept to the book, and lists the scenario last but for the empty floor. */
static void
begin_from_scenario (LuDesk *desk)
{
  lu_input_press ("F10");
  choose_item (desk, "Save as a Scenario…");
  lu_input_focus_window ("^Save as a Scenario$");
  lu_input_enter ("The Patrol");
  lu_input_await_no_window ("^Save as a Scenario$");
  lu_input_focus_window (BATTLE);
  lu_desk_quit (desk);
  g_clear_pointer (&desk->log, lu_document_free);

  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Battle");
  lu_input_press ("End Up Return");
  lu_desk_await_label (desk, "The Patrol");
  press (desk, "Put Down the Men");
  lu_input_focus_window ("^The Patrol$");
  lu_desk_click_button (desk, "Red Won It");
  lu_desk_await_label (desk, "Move 1");
  lu_desk_await_label (desk, "Red moves. A gun that is only pushed may still fire.");
  lu_input_press ("F4");
  lu_input_focus_window (SET_UP);
  lu_desk_await_label (desk, "Infantry · Scouts &* <Guides>*");
  lu_input_press ("alt+a");
  lu_widgets_await_text (desk->program, "Scouts & <Guides>: Move", "12 in");
  lu_widgets_await_text (desk->program, "Text of All quiet", "Tea.");
  lu_input_press ("alt+g");
  lu_desk_await_label (desk, "Modern");
  lu_desk_await_label (desk, "Fixed, now that play has begun");
  lu_desk_close_dialog (desk, SET_UP);
}

static void
test_setting_up (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  open_empty_table (desk);
  choose_game (desk);
  define_troops (desk);
  write_cards (desk);
  enrol_a_body (desk);
  begin_from_scenario (desk);
}

static void
pick (LuDesk *desk, const char *body)
{
  g_autofree char *name = g_strconcat ("Pick ", body, NULL);

  lu_desk_click_button (desk, name);
}

static void
end_phase (LuDesk *desk)
{
  lu_input_press ("e");
  await_order (desk, "end");
}

static void
fight_melee (LuDesk *desk)
{
  pick (desk, "horse");
  pick (desk, "guards");
  lu_input_type ("9");
  lu_desk_await_label (desk, "12 Red against 9 Blue. Chances: *");
  lu_input_press ("Return 3 4");
  lu_desk_await_label (desk, "Still wanted: A tie. *");
  lu_input_enter ("61");
  await_order (desk, "melee horse 9 of guards dice 3 4 6 1");
  lu_assert_shows (desk->battle, "red.dead 1", "blue.dead 5");
}

/* Neither an impossible die nor too few can be booked. */
static void
fire_volley (LuDesk *desk)
{
  guint before = lu_input_count_gestures ();

  pick (desk, "foot");
  pick (desk, "rifles");
  lu_input_press ("Return 3 5 Return");
  await_order (desk, "volley foot against rifles dice 3 5");
  g_assert_cmpuint (lu_input_count_gestures () - before, ==, 6);
  lu_desk_await_label (desk, "*3 + 5 = 8*");

  pick (desk, "rifles");
  pick (desk, "foot");
  lu_desk_await_label (desk, "14 fire on 12. Expect *");
  lu_input_press ("Return 7 Return");
  lu_desk_await_label (desk, "A die shows from 1 to 6, not “7”.");
  lu_input_press ("BackSpace 1 Return 2 3 Return");
  await_order (desk, "volley rifles against foot dice 1 2 3");
  lu_assert_shows (desk->battle, "red.dead 5", "blue.dead 13");
}

static void
throw_for_morale (LuDesk *desk)
{
  lu_input_press ("alt+o");
  pick (desk, "foot");
  pick (desk, "rifles");
  lu_input_press ("Return Return");
  await_order (desk, "morale foot against rifles");
}

static void
fire_guns (LuDesk *desk)
{
  pick (desk, "RG");
  pick (desk, "rifles");
  lu_input_press ("2 Return 5 Return");
  await_order (desk, "burst RG against 2 of rifles dice 5");
  lu_input_press ("alt+a");
  pick (desk, "BG");
  pick (desk, "RG");
  lu_input_press ("6 Return");
  await_order (desk, "batter BG RG dice 6");
  lu_assert_shows (desk->battle, "blue.dead 15", "RG.state dead");
}

static void
calculate (LuDesk *desk)
{
  lu_input_press ("ctrl+m");
  lu_input_focus_window ("^Melee Calculator$");
  lu_input_press ("1 1 Tab 9");
  lu_desk_await_label (desk, "loses 6");
  lu_desk_await_label (desk, "loses 5");
  lu_desk_click_button (desk, "Delabar");
  lu_desk_await_label (desk, "11 Red against 9 Blue. Chances: *");
  lu_input_press ("Tab 2 5");
  lu_desk_await_label (desk, "*11 × 2 = 22*9 × 5 = 45*");
  lu_desk_await_label (desk, "loses 3");
  lu_desk_close_dialog (desk, "^Melee Calculator$");
}

static void
try_chance (LuDesk *desk)
{
  lu_input_press ("F7");
  lu_input_focus_window ("^Chance$");
  press (desk, "Draw for Blue");
  await_order (desk, "draw blue");
  lu_desk_await_label (desk, "The deck will be shuffled");
  lu_input_press ("alt+l");
  lu_input_type ("stand, fall back");
  lu_input_press ("Tab 4 Return");
  await_order (desk, "decide stand \"fall back\" dice 4");
  lu_desk_close_dialog (desk, "^Chance$");
}

static void
test_counts (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, lu_trial_new ("rules basic", "game simultaneous", "rule melee delabar",
                                    "chance Fog Nobody fires.", "put red infantry foot 12",
                                    "put red cavalry horse 6", "put red gun RG",
                                    "put blue infantry rifles 14", "put blue infantry guards 10",
                                    "put blue gun BG", "begin red", "phase melee"));
  lu_input_press ("k");
  press (desk, "Settle a Combat by Count…");
  lu_desk_await_label (desk, "Pick the bodies in the melee*");
  lu_desk_await_no_label (desk, "Rearmed");
  lu_desk_await_no_label (desk, "Melee by Count");
  fight_melee (desk);
  end_phase (desk);
  fire_volley (desk);
  throw_for_morale (desk);
  end_phase (desk);
  fire_guns (desk);
  calculate (desk);
  try_chance (desk);
}

static void
open_menu (LuDesk *desk, const char *piece)
{
  lu_input_press ("Escape");
  lu_desk_point (desk, lu_desk_locate_tag (desk, piece));
  lu_input_click_secondary ();
  lu_widgets_await (desk->program, ATSPI_ROLE_MENU_ITEM, "Fell to a Shot");
}

static void
use_piece_menu (LuDesk *desk)
{
  open_menu (desk, "horse1");
  lu_widgets_await_none (desk->program, ATSPI_ROLE_MENU_ITEM, "Surrendered");
  choose_item (desk, "Dismount");
  await_order (desk, "dismount horse");
  open_menu (desk, "men1");
  choose_item (desk, "Mark as the Crew Of");
  choose_item (desk, "RG");
  await_order (desk, "gunners RG men");
}

static void
fortify (LuDesk *desk)
{
  lu_input_press ("F3");
  lu_desk_await_label (desk, "Choose below what to draw*");
  lu_input_press ("Page_Down");
  lu_desk_await_label (desk, "Drag it to move it*");
  lu_desk_click_button (desk, "Heavy");
  await_order (desk, "works farm heavy");
  lu_input_press ("w");
  await_order (desk, "works farm light");
  lu_input_press ("v");
}

/* The clock's keys do nothing, and the points go to a campaign as those of any battle do. */
static void
play_without_clock (LuDesk *desk)
{
  lu_desk_give (desk, "begin red");
  lu_input_press ("space F6");
  lu_desk_await_no_label (desk, "Go");
  lu_desk_give (desk, "fell rifles1-rifles3");
  lu_desk_give (desk, "finish red");
  lu_input_press ("ctrl+g");
  lu_input_focus_window ("^Add to a Campaign$");
  lu_input_enter ("Dice");
  lu_input_await_no_window ("^Add to a Campaign$");
  lu_input_focus_window (BATTLE);
  lu_desk_click_label (desk, "Show the Campaign");
  lu_desk_await_label (desk, "Red is 3 up, of the 200 needed");
}

static void
test_field (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk,
                lu_trial_new ("rules basic", "house farm 40 30 46 36",
                              "put red cavalry horse 4 from 20 5 to 30 5", "put red gun RG at 76 5",
                              "put red infantry men 4 from 70 3 to 73 3",
                              "put blue infantry rifles 8 from 20 68 to 30 68"));
  use_piece_menu (desk);
  fortify (desk);
  play_without_clock (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/dice/setting-up", test_setting_up);
  g_test_add_func ("/window/dice/counts", test_counts);
  g_test_add_func ("/window/dice/field", test_field);
  return g_test_run ();
}
