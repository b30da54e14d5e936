/* Each thing that can be done with a body, by pointer and keys. */
#include "lu-desk.h"

static void
take_up (LuDesk *desk, const char *man, const char *label)
{
  lu_desk_click (desk, lu_desk_locate_tag (desk, man));
  lu_desk_await_label (desk, label);
}

static void
assert_ordered (LuDesk *desk, const char *pattern)
{
  lu_desk_await_legal_order (desk);
  if (!g_pattern_match_simple (pattern, lu_desk_get_last_line (desk)->entry->order))
    g_error ("“%s” was ordered, not “%s”", lu_desk_get_last_line (desk)->entry->order, pattern);
}

static void
serve_gun (LuDesk *desk)
{
  take_up (desk, "r1", "12 Red infantry (r): *");
  lu_input_press ("4");
  lu_desk_click_piece (desk, "g");
  assert_ordered (desk, "crew g with r1-r4 within 0.5");
  lu_assert_shows (desk->battle, "g.in_action true");
  lu_desk_await_label (desk, "8 Red infantry (r): *");
}

static void
split_and_join (LuDesk *desk)
{
  lu_input_press ("b");
  lu_input_focus_window ("^Make Them a Body$");
  lu_input_press ("ctrl+a");
  lu_input_enter ("rest");
  assert_ordered (desk, "body rest r5-r12");
  lu_input_await_no_window ("^Make Them a Body$");
  lu_input_focus_window ("^Red against Blue$");

  take_up (desk, "r5", "8 Red infantry (rest): *");
  lu_input_press ("i");
  lu_desk_click_piece (desk, "stray");
  lu_input_press ("i j");
  assert_ordered (desk, "body rest *stray");
}

static void
form_and_wheel (LuDesk *desk)
{
  LuVec flank;

  take_up (desk, "r5", "8 Red infantry (rest): *");
  lu_input_press ("s");
  lu_desk_click (desk, (LuVec){ 44, 26 });
  assert_ordered (desk, "move r5-r12 by * form square within 0.5");

  /* A handle stands 18 pixels off each flank. */
  take_up (desk, "h1", "6 Red cavalry (h): *");
  flank = lu_desk_locate (desk, "h6");
  lu_desk_drag (desk, (LuVec){ flank.x + 18 / desk->view.scale, flank.y }, (LuVec){ 80, 30 });
  assert_ordered (desk, "move h turn -4? about 70 20 within 0.5");
}

static void
advance_and_charge (LuDesk *desk)
{
  take_up (desk, "h1", "6 Red cavalry (h): *");
  lu_input_press ("t");
  lu_desk_click (desk, (LuVec){ 72, 70 });
  assert_ordered (desk, "move h towards *");
  lu_desk_await_label (desk, "6 Red cavalry (h) move 24 in.");

  take_up (desk, "h1", "6 Red cavalry (h): *");
  lu_desk_click_piece (desk, "b2");
  assert_ordered (desk, "charge h against b within 0.5");
  lu_desk_await_label (desk, "Melee: 3 Blue against 6 Red.*");
}

static void
place_by_tape (LuDesk *desk)
{
  lu_desk_click_piece (desk, "stray");
  lu_input_press ("m");
  lu_desk_await_label (desk, "Type two tape readings*");
  lu_input_enter ("10");
  lu_input_type ("20");
  lu_desk_await_label (desk, "The tape readings from A and B cannot meet*");
  lu_input_press ("shift+Tab shift+Tab");
  lu_input_type ("4 ft 2 in");
  lu_input_press ("Tab");
  lu_input_enter ("127cm");
  assert_ordered (desk, "move stray to tape A 50 B 50");
  lu_assert_shows (desk->battle, "stray.x 48", "stray.y 14");
}

static void
settle_and_lead_off (LuDesk *desk)
{
  lu_input_press ("e");
  lu_desk_await_label (desk, "*Red chooses*");
  lu_input_press ("Return");
  assert_ordered (desk, "end");
  lu_input_press ("e");
  assert_ordered (desk, "end");

  take_up (desk, "b1", "3 Blue infantry (b): *");
  lu_input_press ("w");
  assert_ordered (desk, "rear b within 0.5");
  lu_assert_shows (desk->battle, "b1.y 29");
}

static void
refuse_to_settle_stale_men (LuDesk *desk)
{
  lu_desk_give (desk, "put blue infantry late at 48 14.85");
  lu_desk_give (desk, "stale late");
  lu_input_press ("e Return");
  lu_desk_await_label (desk, "Stale pieces settle nothing unasked*");
  lu_desk_await_label (desk, "Are 1 Red and 1 Blue in melee 1*");
  lu_input_press ("n");
  lu_input_press ("a Return");
  assert_ordered (desk, "end no stands-1*");
  lu_assert_shows (desk->battle, "late.state armed");
}

static void
test_bodies (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, lu_trial_new ("floor 96 72", "put red gun g at 24 24",
                                    "put red infantry r 12 from 32 20 to 43 20",
                                    "put red infantry stray at 50 12",
                                    "put red cavalry h 6 from 70 20 to 75 20",
                                    "put blue infantry b 3 from 80 41 to 82 41",
                                    "put blue infantry reserve 20 from 10 70 to 29 70",
                                    "begin red move 2"));
  serve_gun (desk);
  split_and_join (desk);
  form_and_wheel (desk);
  advance_and_charge (desk);
  place_by_tape (desk);
  settle_and_lead_off (desk);
  refuse_to_settle_stale_men (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/bodies", test_bodies);
  return g_test_run ();
}
