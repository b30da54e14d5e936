/* Games against the computer: on the screen, beside a floor, and the guided first battle. */
#include "lu-desk.h"
#include "lu-wait.h"

/* Blue's gun has a mark, and his hussars have three isolated guards to charge. */
static LuBattle *
lay_out (const char *solo)
{
  return lu_trial_new ("floor 72 60", "rule small-draw-below 1", "rule gun-shots 2",
                       "put red infantry guards 3 from 55 35 to 57 35",
                       "put red infantry foot 12 from 10 20 to 21 20", "put blue gun BG at 15 45",
                       "put blue infantry crew 6 from 12.5 50 to 17.5 50",
                       "put blue cavalry hussars 8 from 52 50 to 59 50", "begin red move 2", solo);
}

static guint
count_orders (LuDesk *desk, const char *glob)
{
  guint count = 0;

  LU_FOREACH (const LuLine, line, desk->battle->lines)
    count += g_pattern_match_simple (glob, line->entry->order);
  return count;
}

/* For when the number of the computer's steps is not known. */
static void
await_order (LuDesk *desk, const char *glob, guint count)
{
  gint64 deadline = lu_wait_begin ();

  while (count_orders (desk, glob) != count)
    {
      if (!lu_wait_more (deadline))
        g_error ("The log never had %u of “%s”", count, glob);
      lu_document_free (desk->log);
      desk->log = lu_document_open (desk->log_path, NULL);
      desk->battle = lu_document_get_battle (desk->log);
    }
}

static void
begin_from_start_page (LuDesk *desk)
{
  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Battle");
  lu_input_press ("Home Down Return");
  lu_desk_await_label (desk, "A first battle: 20 men*");
  lu_desk_click_widget (desk, ATSPI_ROLE_CHECK_BOX, "Against the computer");
  lu_desk_await_label (desk, "Works his guns*");
  lu_desk_click_label (desk, "The enemy’s temper");
  lu_input_press ("End Return");
  lu_desk_await_label (desk, "Comes straight on*");
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Put Down the Men");
  lu_desk_await_new_battle (desk);
}

static void
test_start (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  begin_from_start_page (desk);
  g_assert_cmpuint (count_orders (desk, "solo blue screen rash"), ==, 1);
  LU_FOREACH (const LuPiece, piece, desk->battle->table->pieces)
    g_assert_cmpint (lu_piece_is_mirrored (piece), ==, piece->side == LU_SIDE_RED);

  lu_desk_click_button (desk, "Red Won It");
  lu_desk_await_label (desk, "The computer’s order");
  lu_input_press ("s");
  await_order (desk, "begin red", 1);
  LU_FOREACH (const LuPiece, piece, desk->battle->table->pieces)
    g_assert_true (lu_piece_is_mirrored (piece));

  lu_input_press ("ctrl+z");
  await_order (desk, "place *", 0);
  lu_input_press ("F10");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, "Take Blue from It");
  await_order (desk, "solo blue off", 1);
}

static void
be_refused (LuDesk *desk)
{
  lu_desk_drag_piece (desk, "hussars1", (LuVec){ 0, -5 });
  lu_desk_await_label (desk, "LW-7: *");
  lu_desk_drag_piece (desk, "foot1", (LuVec){ 0, -17 });
  lu_desk_await_label (desk, "LW-11: *");
  lu_input_press ("o");
  lu_desk_await_save (desk, 1);
  g_assert_true (lu_desk_get_last_line (desk)->entry->overruled);
  g_assert_cmpuint (count_orders (desk, "*hussars1*"), ==, 0);
}

static void
test_screen (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  guint before, after;

  lu_desk_open (desk, lay_out ("solo blue screen steady"));
  be_refused (desk);
  before = desk->battle->cursor;

  lu_input_press ("e");
  await_order (desk, "fire BG*", 1);
  lu_input_press ("space");
  lu_desk_await_label (desk, "The computer waits for you.");
  lu_input_press ("s");
  await_order (desk, "end*", 2);
  lu_assert_shows (desk->battle, "guards1.state prisoner");
  after = desk->battle->cursor;

  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, (int) before - (int) after);
  lu_desk_await_label (desk, "Move 2: Red");
  lu_input_press ("ctrl+y");
  lu_desk_await_save (desk, (int) after - (int) before);

  /* It is still at work when the window closes. */
  lu_desk_await_label (desk, "Move 3: Red");
  lu_input_press ("e");
}

static void
fire_real_gun (LuDesk *desk)
{
  lu_desk_await_label (desk, "Do this for the computer: shot 1");
  lu_desk_await_label (desk, "The mark: ? *.? ? *.?");
  lu_desk_click_piece (desk, "foot12");
  lu_input_press ("Return");
  lu_desk_await_legal_order (desk);
  lu_assert_shows (desk->battle, "foot12.state dead", "red.dead 1");

  lu_desk_await_label (desk, "Do this for the computer: shot 2");
  lu_input_press ("c");
  lu_desk_drag_piece (desk, "hussars1", (LuVec){ -3, 0 });
  lu_desk_await_legal_order (desk);
  lu_assert_stands (desk, "hussars1", ((LuVec){ 49, 50 }));
  lu_input_press ("Escape Escape");
  lu_desk_await_label (desk, "Fire its gun at the mark*");
  lu_input_press ("x");
}

static void
test_floor (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  LuBattle *battle = lay_out ("solo blue floor steady");

  lu_trial_play (battle, "end");
  lu_desk_open (desk, battle);
  fire_real_gun (desk);

  lu_desk_await_label (desk, "Charge the guards with the hussars.");
  lu_desk_await_label (desk, "One end: *");
  lu_input_press ("Return");
  lu_desk_await_legal_order (desk);
  g_assert_cmpuint (count_orders (desk, "fire BG*"), ==, 1);

  lu_desk_await_label (desk, "End the move, and settle 1 melee.");
  lu_input_press ("Return");
  lu_desk_await_label (desk, "*as the computer chooses.");
  lu_input_press ("Return");
  lu_desk_await_legal_order (desk);
  lu_assert_shows (desk->battle, "guards1.state prisoner");

  lu_input_press ("ctrl+BackSpace");
  await_order (desk, "end*", 0);
  lu_desk_await_label (desk, "Move 2: Red");
}

static void
test_lesson (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "Learn the Game");
  lu_desk_await_label (desk, "1 of 7: Putting down");
  lu_desk_await_new_battle (desk);
  lu_desk_drag (desk, (LuVec){ 42, 0 }, (LuVec){ 60, 0 });
  lu_desk_await_legal_order (desk);

  lu_desk_click_button (desk, "Red Won It");
  lu_desk_await_label (desk, "The computer’s order");
  lu_input_press ("s");
  await_order (desk, "begin red", 1);
  lu_desk_await_label (desk, "2 of 7: Guns first");
  lu_desk_drag_piece (desk, "RG", (LuVec){ 0, 6 });
  lu_desk_await_legal_order (desk);

  lu_desk_await_label (desk, "3 of 7: Moving under cover");
  lu_desk_click_button (desk, "Show Me");
  await_order (desk, "move guards*", 1);
  lu_input_press ("e");
  lu_desk_await_label (desk, "The computer’s order");
  lu_input_press ("s");
  lu_desk_await_label (desk, "4 of 7: Laying a gun");
  await_order (desk, "end", 2);

  lu_desk_click_piece (desk, "RG");
  lu_desk_click_piece (desk, "pickets1");
  lu_desk_await_label (desk, "Click the mark again*");
  lu_desk_click_piece (desk, "pickets1");
  lu_desk_await_legal_order (desk);
  g_assert_cmpuint (count_orders (desk, "fire RG at *"), ==, 1);
  g_assert_cmpuint (count_orders (desk, "* fell *"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/solo/start", test_start);
  g_test_add_func ("/window/solo/screen", test_screen);
  g_test_add_func ("/window/solo/floor", test_floor);
  g_test_add_func ("/window/solo/lesson", test_lesson);
  return g_test_run ();
}
