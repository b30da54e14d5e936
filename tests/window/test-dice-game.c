/* Games under the basic rules, by pointer and keys. */
#include "draw/lu-overlays.h"
#include "lu-desk.h"

#define MOST_GESTURES 20

static LuBattle *
set_up (const char *const *options)
{
  LuBattle *battle = lu_trial_new (
      "rules basic", "floor 72 30", "wall fence 40 16 43 16 height 0.7",
      "put red infantry foot 12 from 3 7 to 11 7", "put red infantry marines 12 from 15 7 to 23 7",
      "put red infantry guards 12 from 27 7 to 35 7", "put red gun RG1 at 42 5",
      "put red gun RG2 at 50 5", "put red infantry first 4 from 40 1 to 43 1",
      "put red infantry second 4 from 48 1 to 51 1", "crew RG1 with first", "crew RG2 with second",
      "put red cavalry horse 6 from 63 7 to 68 7",
      "put blue infantry rifles 12 from 3 22.5 to 11 22.5",
      "put blue infantry militia 12 from 15 22.5 to 23 22.5",
      "put blue infantry yeomen 12 from 27 22.5 to 35 22.5",
      "put blue infantry reserve 10 from 47 22.5 to 53 22.5",
      "put blue infantry picket 8 from 63 22.5 to 68 22.5");

  lu_trial_play_at (G_STRLOC, battle, options);
  return battle;
}

/* Presses @keys, which give one order. */
static void
judge (LuDesk *desk, const char *keys, const char *order)
{
  lu_input_press (keys);
  lu_desk_await_legal_order (desk);
  if (!g_pattern_match_simple (order, lu_desk_get_last_line (desk)->entry->order))
    g_error ("“%s” gave “%s”, not “%s”", keys, lu_desk_get_last_line (desk)->entry->order, order);
}

static void
charge (LuDesk *desk)
{
  lu_desk_click (desk, lu_desk_locate_tag (desk, "horse1"));
  lu_desk_click_piece (desk, "picket4");
  lu_desk_await_legal_order (desk);
}

static void
assert_pace (guint mark, const char *what)
{
  guint count = lu_input_count_gestures () - mark;

  g_test_message ("%s: %u gestures", what, count);
  g_assert_cmpuint (count, <=, MOST_GESTURES);
}

static void
fight_first_move (LuDesk *desk)
{
  guint mark = lu_input_count_gestures ();

  judge (desk, "e", "end");
  lu_desk_await_label (desk, "Melee: horse against picket");
  judge (desk, "Return", "melee *");
  lu_desk_await_label (desk, "Retreat of picket, 8 in");
  judge (desk, "Return", "retreat *");
  judge (desk, "Return", "end");

  lu_desk_await_label (desk, "12 fire on 12. Expect 7.0 to fall*");
  lu_widgets_await (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Volley: guards on yeomen");
  judge (desk, "3 4", "volley foot against rifles dice 3 4");
  judge (desk, "1 2", "volley marines against militia dice 1 2");
  lu_desk_click_piece (desk, "militia12");
  judge (desk, "1 1", "volley guards against militia dice 1*");
  judge (desk, "Return", "end");

  lu_desk_await_label (desk, "Gun: RG1");
  lu_desk_click_piece (desk, "yeomen6");
  judge (desk, "2", "burst RG1 at * dice 2");
  lu_input_press ("c");
  lu_desk_click_piece (desk, "reserve5");
  judge (desk, "3", "canister RG2 at * dice 3");
  judge (desk, "Return", "end");
  assert_pace (mark, "Alternate, with every die typed and three aims changed");
}

static void
test_whole_game (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, set_up (LU_LIST ("rule last-move 1")));
  lu_desk_click_button (desk, "Red Won It");
  lu_desk_await_legal_order (desk);
  lu_desk_drag (desk, lu_desk_locate_tag (desk, "guards1"),
                lu_vec_add (lu_desk_locate_tag (desk, "guards1"), (LuVec){ 0, 5 }));
  lu_desk_await_legal_order (desk);
  charge (desk);
  fight_first_move (desk);

  /* Sachs, 12 points against 8: Blue loses 4 and 2, and Red 6. Then 7, 3, 2, 2 and 3 are shot. */
  lu_assert_shows (desk->battle, "red.dead 3", "blue.dead 23", "phase move");
  lu_desk_await_label (desk, "Move 1: Blue");
  judge (desk, "e", "end");
  judge (desk, "Return", "volley rifles against foot");
  judge (desk, "h", "hold militia");
  judge (desk, "e", "end");
  lu_desk_click_button (desk, "Close the Battle");
  lu_desk_await_legal_order (desk);
  lu_assert_shows (desk->battle, "result red");
}

static void
test_morale (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  guint mark;

  lu_desk_open (desk, set_up (LU_LIST ("game simultaneous", "begin red",
                                       "hold guards yeomen militia reserve")));
  charge (desk);
  mark = lu_input_count_gestures ();
  judge (desk, "e", "end");
  judge (desk, "Return", "melee *");
  judge (desk, "Return", "retreat *");
  judge (desk, "Return", "end");
  judge (desk, "3 4", "volley foot against rifles dice 3 4");
  judge (desk, "1 2", "volley marines against militia dice 1 2");

  /* BR-6: the seven who have fallen still fire. */
  judge (desk, "1 1", "volley rifles against foot dice 1 1");
  judge (desk, "4 2", "morale foot against rifles dice 4 2");
  judge (desk, "Return", "retreat *");
  judge (desk, "1 6", "morale marines against militia dice 1 6");
  judge (desk, "Return", "retreat *");
  judge (desk, "Return", "end");
  judge (desk, "2", "burst RG1 *");
  judge (desk, "2", "burst RG2 *");
  judge (desk, "Return", "end");
  assert_pace (mark, "Simultaneous, with every die typed and two tests of morale");
  lu_assert_shows (desk->battle, "move 2");
}

/* A finger on the faces, a slip of the keys, the owner's choice, and going back a phase. */
static void
test_second_thoughts (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (GPtrArray) rifles = NULL;
  LuView whole;

  lu_desk_open (desk, set_up (LU_LIST ("begin red", "end")));
  lu_input_press ("7");
  lu_desk_await_label (desk, "A die shows from 1 to 6, not 7.");
  lu_input_press ("5 BackSpace");
  lu_desk_click_button (desk, "1");
  lu_desk_await_label (desk, "Thrown: 1. Die 2 of 2");
  judge (desk, "1", "volley foot against rifles dice 1 1");
  lu_assert_shows (desk->battle, "rifles1.state armed", "blue.dead 2");

  lu_input_press ("x");
  lu_desk_await_label (desk, "Crossed men fall.*");
  whole = desk->view;
  rifles = g_ptr_array_new ();
  LU_FOREACH (const LuPiece, man, desk->battle->table->pieces)
    if (g_strcmp0 (man->body, "rifles") == 0)
      lu_pieces_add (rifles, man);
  lu_view_close_in_on_men (&desk->view, desk->battle->table, rifles);
  lu_desk_click_piece (desk, "rifles1");
  lu_desk_await_save (desk, 0);
  lu_desk_click_piece (desk, "rifles12");
  lu_desk_await_save (desk, 0);
  lu_assert_shows (desk->battle, "rifles1.state dead", "rifles12.state dead", "blue.dead 2");
  lu_input_press ("Return");
  desk->view = whole;

  lu_desk_click_button (desk, "Artillery");
  lu_desk_await_legal_order (desk);
  lu_input_press ("g");
  lu_desk_click (desk, (LuVec){ 41.5, 16 });
  judge (desk, "4", "batter RG1 fence dice 4");
  g_assert_cmpuint (desk->battle->table->country->ruins->len, ==, 1);
  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -1);
  g_assert_cmpuint (desk->battle->table->country->ruins->len, ==, 0);

  judge (desk, "Page_Up", "phase volleys");
  lu_desk_click_button (desk, "Volley: guards on yeomen");
  judge (desk, "t 6", "volley guards against militia dice 6");
}

/* BR-21: the reserve stands 15.5 in from the muzzle, and no figure of that is shown first. */
static void
test_guess (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk,
                set_up (LU_LIST ("rule cannon guess", "begin red", "phase artillery", "hold RG1")));
  lu_desk_await_label (desk, "Gun: RG2");
  lu_desk_click_piece (desk, "reserve5");
  lu_desk_await_label (desk, "The guess: _ in");
  lu_desk_await_no_label (desk, "*covers*");
  lu_input_press ("2 5 Return");
  lu_desk_await_label (desk, "The gun’s die");
  judge (desk, "1", "burst RG2 at * guess 25 dice 1");
  lu_assert_shows (desk->battle, "blue.dead 1");

  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -1);
  lu_desk_click_piece (desk, "reserve5");
  judge (desk, "1 5 period 5 Return Return", "burst RG2 at * guess 15.5");
  lu_assert_shows (desk->battle, "blue.dead 5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/dice/whole-game", test_whole_game);
  g_test_add_func ("/window/dice/morale", test_morale);
  g_test_add_func ("/window/dice/second-thoughts", test_second_thoughts);
  g_test_add_func ("/window/dice/guess", test_guess);
  return g_test_run ();
}
