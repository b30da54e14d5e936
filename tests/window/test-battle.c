/* The first three moves of Hook's Farm, from the start page to reopening, by pointer and keys. */
#include "io/lu-json.h"
#include "lu-desk.h"

#define BLUE_SHOT "fire BG1 at 38 0 fell fusiliers7"

static void
end_move (LuDesk *desk, const char *next)
{
  lu_input_press ("e");
  lu_desk_await_legal_order (desk);
  lu_desk_await_label (desk, next);
}

static void
show_whole_field (void)
{
  lu_input_press ("0");
}

/* Drags by @handle, and asserts that @follower has kept his place beside it. */
static void
drag_together (LuDesk *desk, const char *handle, const char *follower, LuVec by)
{
  LuVec handle_goal = lu_vec_add (lu_desk_locate (desk, handle), by);
  LuVec follower_goal = lu_vec_add (lu_desk_locate (desk, follower), by);

  lu_desk_drag_piece (desk, handle, by);
  lu_desk_await_legal_order (desk);
  lu_assert_stands (desk, handle, handle_goal);
  lu_assert_stands (desk, follower, follower_goal);
}

static void
select_lancers (LuDesk *desk)
{
  lu_desk_click_piece (desk, "lancers10");
  lu_desk_await_label (desk, "Red’s lancers10: *");
  lu_desk_click_piece (desk, "lancers10");
  lu_desk_await_label (desk, "20 Red cavalry (lancers): *");
}

static void
put_down_and_toss (LuDesk *desk)
{
  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Name of the blue side");
  lu_input_press ("ctrl+a");
  lu_input_type ("Wells");
  lu_desk_click_button (desk, "Put Down the Men");
  lu_desk_await_new_battle (desk);
  lu_desk_await_label (desk, "Putting down");
  g_assert_cmpstr (lu_table_get_side_name (desk->battle->table, LU_SIDE_BLUE), ==, "Wells");
  lu_assert_shows (desk->battle, "red.armed 73", "blue.armed 73");

  lu_desk_click_button (desk, "Red Won It");
  lu_desk_await_legal_order (desk);
  lu_desk_await_label (desk, "Move 1: Red");
}

static void
drag_gun (LuDesk *desk)
{
  drag_together (desk, "RG1", "hussars1", (LuVec){ 0, 10 });
  lu_desk_await_label (desk, "RG1 moves *4 Red cavalry (hussars)*");
  lu_assert_shows (desk->battle, "RG1.in_action true", "hussars5.y 0");
}

static void
send_man (LuDesk *desk)
{
  LuVec goal = { 46, 9 };

  lu_desk_click_piece (desk, "fusiliers13");
  lu_desk_await_label (desk, "Red’s fusiliers13: *");
  lu_desk_click (desk, goal);
  lu_desk_await_legal_order (desk);
  lu_desk_await_label (desk, "Red’s fusiliers13 moves *");
  lu_assert_stands (desk, "fusiliers13", goal);
}

/* The label of a body on its back line stands just before its middle. */
static void
drag_body (LuDesk *desk)
{
  LuVec flank = lu_desk_locate (desk, "lancers20");
  LuVec label = lu_vec_mix (lu_desk_locate (desk, "lancers1"), flank, 0.5);
  LuVec by = { 0, 18 };

  label.y += desk->battle->table->figures.cavalry_length / 2 + 14 / desk->view.scale;
  lu_desk_drag (desk, label, lu_vec_add (label, by));
  lu_desk_await_legal_order (desk);
  lu_assert_stands (desk, "lancers20", lu_vec_add (flank, by));
  lu_desk_await_label (desk, "20 Red cavalry (lancers) move *");
}

static void
drag_boxed_men (LuDesk *desk)
{
  lu_desk_drag (desk, (LuVec){ 29.5, -3 }, (LuVec){ 34.5, 2 });
  lu_desk_await_label (desk, "4 Red infantry (fusiliers): *");
  drag_together (desk, "fusiliers1", "fusiliers4", (LuVec){ 0, 8 });
  lu_assert_shows (desk->battle, "fusiliers5.y 0");
}

/* No gun may fire before the third move. */
static void
pass_to_third_move (LuDesk *desk)
{
  lu_desk_click_button (desk, "End the Move*");
  lu_desk_await_legal_order (desk);
  lu_desk_await_label (desk, "Move 1: Wells");
  end_move (desk, "Move 2: Red");
  end_move (desk, "Move 2: Wells");
  lu_desk_give (desk, "correct dragoons1-dragoons15 to 85.5 30");
  end_move (desk, "Move 3: Red");
  lu_assert_shows (desk->battle, "move 3", "to_move red");
}

/* The dice differ at every run, so the gun is laid where its bolt can hurt no one. */
static void
simulate_shot (LuDesk *desk)
{
  const LuEvent *shot;

  lu_desk_click_piece (desk, "RG1");
  lu_desk_await_label (desk, "RG1: *click to lay the gun.");
  lu_desk_click (desk, (LuVec){ 2, 14 });
  lu_desk_click_button (desk, "Simulate*");
  lu_desk_await_legal_order (desk);
  lu_desk_await_label (desk, "RG1 fires a simulated shot*");
  shot = &g_array_index (lu_desk_get_last_line (desk)->entry->events, LuEvent, 0);
  g_assert_cmpint (shot->type, ==, LU_EVENT_SHOT);
  g_assert_true (lu_point_exists (shot->rest));
  g_assert_cmpfloat (lu_vec_from_point (shot->rest).x, <, lu_desk_locate (desk, "RG1").x);
}

static void
record_real_shot (LuDesk *desk)
{
  lu_desk_click_piece (desk, "rifles3");
  lu_desk_await_label (desk, "Click the men who really fell*");
  lu_desk_click_piece (desk, "rifles3");
  lu_desk_click_piece (desk, "rifles4");
  lu_widgets_await (desk->program, ATSPI_ROLE_PUSH_BUTTON, "2 Fell*");
  lu_input_press ("Return");
  lu_desk_await_legal_order (desk);
  lu_desk_await_label (desk, "71 armed · 2 dead");
  lu_assert_shows (desk->battle, "rifles3.state dead", "rifles4.state dead", "blue.dead 2");

  lu_input_press ("t Escape");
  lu_desk_await_legal_order (desk);
}

static void
charge (LuDesk *desk)
{
  select_lancers (desk);
  lu_desk_drag_piece (desk, "lancers10", (LuVec){ 0, 10.5 });
  lu_desk_await_legal_order (desk);
  lu_desk_await_label (desk,
                       "Melee: 15 Wells against 20 Red. *10 fall on each side. 5 Wells are taken.");
  lu_assert_shows (desk->battle, "to_move red", "red.dead 0", "blue.dead 2");
}

/* The man in the middle is among those who would die, had the charging player no say. */
static void
spare_a_man_and_settle (LuDesk *desk)
{
  g_autoptr (LuBattle) untouched = lu_trial_reopen (desk->battle);

  lu_trial_play (untouched, "end");
  lu_assert_shows (untouched, "dragoons8.state dead");

  lu_input_press ("e");
  lu_desk_await_label (desk, "*Red chooses: click a man*");
  show_whole_field ();
  lu_desk_click_piece (desk, "dragoons8");
  lu_input_press ("Return");
  lu_desk_await_legal_order (desk);
}

static void
assert_settled (LuDesk *desk)
{
  lu_desk_await_label (desk, "Move 3: Wells");
  lu_desk_await_label (desk, "56 armed · 12 dead · 5 taken");
  lu_assert_shows (desk->battle, "red.dead 10", "blue.dead 12", "blue.prisoner 5",
                   "dragoons8.state prisoner");
}

static void
undo_and_redo_melee (LuDesk *desk)
{
  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -1);
  lu_desk_await_label (desk, "Move 3: Red");
  lu_desk_await_label (desk, "71 armed · 2 dead");
  lu_assert_shows (desk->battle, "red.dead 0", "blue.dead 2", "blue.prisoner 0");

  lu_input_press ("ctrl+shift+z");
  lu_desk_await_save (desk, 1);
}

static void
drag_too_far_and_dismiss (LuDesk *desk)
{
  LuVec goal = lu_vec_add (lu_desk_locate (desk, "rifles16"), (LuVec){ 2, -18 });

  show_whole_field ();
  lu_desk_drag (desk, lu_desk_locate (desk, "rifles16"), goal);
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "⚑ *LW-11*");
  lu_assert_stands (desk, "rifles16", goal);
  g_assert_cmpuint (lu_desk_get_last_line (desk)->entry->faults->len, ==, 1);
  g_assert_cmpint (lu_desk_get_last_line (desk)->verdict, ==, LU_VERDICT_OPEN);

  lu_desk_click_button (desk, "Dismiss");
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "⚑ Dismissed*LW-11*");
  lu_assert_stands (desk, "rifles16", goal);
  g_assert_cmpint (lu_desk_get_last_line (desk)->verdict, ==, LU_VERDICT_DISMISSED);
}

static void
amend_shot (LuDesk *desk, int number)
{
  g_autofree char *button = g_strdup_printf ("Mend Entry %d", number);

  lu_desk_await_label (desk, "62 armed · 11 dead");
  lu_desk_click_button (desk, button);
  lu_widgets_await_text (desk->program, "Order", BLUE_SHOT);
  lu_input_type (" fusiliers8");
  lu_input_press ("Return");
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "61 armed · 12 dead");
  lu_assert_shows (desk->battle, "fusiliers7.state dead", "fusiliers8.state dead");
  g_assert_cmpstr (lu_battle_find_line (desk->battle, number)->entry->order, ==,
                   BLUE_SHOT " fusiliers8");
}

static void
reopen_and_undo (LuDesk *desk)
{
  g_autofree char *before = lu_json_battle (desk->battle);
  g_autofree char *after = NULL;

  lu_desk_quit (desk);
  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Move 3: Wells · *");
  lu_desk_await_label (desk, "61 armed · 12 dead");
  lu_desk_await_label (desk, "⚑ Dismissed*LW-11*");

  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -1);
  lu_desk_await_label (desk, "62 armed · 11 dead");
  lu_assert_shows (desk->battle, "fusiliers8.state armed");

  lu_desk_click_button (desk, "Redo");
  lu_desk_await_save (desk, 1);
  after = lu_json_battle (desk->battle);
  g_assert_cmpstr (after, ==, before);
}

static void
test_hooks_farm (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  int shot;

  put_down_and_toss (desk);
  drag_gun (desk);
  send_man (desk);
  drag_body (desk);
  drag_boxed_men (desk);
  pass_to_third_move (desk);

  simulate_shot (desk);
  record_real_shot (desk);
  charge (desk);
  spare_a_man_and_settle (desk);
  assert_settled (desk);
  undo_and_redo_melee (desk);
  assert_settled (desk);

  lu_desk_give (desk, BLUE_SHOT);
  shot = lu_desk_get_last_line (desk)->number;
  drag_too_far_and_dismiss (desk);
  amend_shot (desk, shot);
  reopen_and_undo (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/hooks-farm", test_hooks_farm);
  return g_test_run ();
}
