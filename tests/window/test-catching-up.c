/* Hook's Farm as an umpire enters it who cannot keep up. What he gets right is typed from the
 * example; each slip is mended by pointer and keys. */
#include "lu-desk.h"
#include "lu-example.h"

#define MOST_TO_START 2

#define UNSEEN "fire RG1 at 54.5 75 fell rifles14"
#define RIGHT "fire RG2 at 65.5 74 fell guards4 guards20"
#define WRONG "fire RG2 at 65.5 74 fell guards4"

typedef struct
{
  LuDesk *desk;
  LuBattle *example;
  guint mark; /* gestures, when the present recovery began */
} Afternoon;

static void
begin_recovery (Afternoon *self)
{
  self->mark = lu_input_count_gestures ();
}

static void
assert_started (Afternoon *self, const char *what)
{
  guint count = lu_input_count_gestures () - self->mark;

  g_test_message ("%s: started in %u", what, count);
  g_assert_cmpuint (count, <=, MOST_TO_START);
}

/* Both sides' moves, from the first number to the second. */
static void
type_moves (Afternoon *self, int first, int last)
{
  g_autoptr (GPtrArray) orders = g_ptr_array_new ();

  LU_FOREACH (const LuLine, line, self->example->lines)
    {
      const char *order = line->entry->order;

      if (line->move >= first && line->move <= last && !g_str_has_prefix (order, "note")
          && !g_str_has_prefix (order, "move fusiliers") && !g_str_equal (order, UNSEEN))
        g_ptr_array_add (orders, (gpointer) (g_str_equal (order, RIGHT) ? WRONG : order));
    }
  lu_desk_give_all (self->desk, orders);
}

static void
stop_mirroring_flank (Afternoon *self)
{
  begin_recovery (self);
  lu_desk_click (self->desk, lu_desk_locate_tag (self->desk, "fusiliers1"));
  lu_input_press ("Delete");
  lu_desk_await_save (self->desk, 1);
  assert_started (self, "A flank that is not mirrored");
  lu_desk_await_label (self->desk, "73 armed · 13 not mirrored");
}

static void
book_unseen_shot (Afternoon *self)
{
  begin_recovery (self);
  lu_desk_click_piece (self->desk, "rifles14");
  lu_input_press ("x");
  lu_desk_await_save (self->desk, 1);
  assert_started (self, "A shot that was not seen");
  lu_assert_shows (self->desk->battle, "rifles14.state dead");
}

static void
amend_third_move (Afternoon *self)
{
  LuDesk *desk = self->desk;

  lu_assert_shows (desk->battle, "move 5", "guards20.state armed");
  begin_recovery (self);
  lu_desk_point (desk, lu_desk_locate (desk, "RG2"));
  lu_input_click_secondary ();
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM, "Mend an Entry of Theirs");
  self->mark--; /* that was a click too */
  lu_widgets_await (desk->program, ATSPI_ROLE_MENU_ITEM,
                    "Move 3: RG2 fires. Blue’s guards4 falls.");
  assert_started (self, "Move 3, amended at move 5");
  lu_widgets_activate (desk->program, ATSPI_ROLE_MENU_ITEM,
                       "Move 3: RG2 fires. Blue’s guards4 falls.");
  lu_widgets_await_text (desk->program, "Order", WRONG);
  lu_input_enter (" guards20");
  lu_desk_await_save (desk, 1);
  lu_assert_shows (desk->battle, "guards20.state dead");
}

static void
skip_two_moves (Afternoon *self)
{
  LuDesk *desk = self->desk;

  lu_assert_shows (desk->battle, "move 6", "to_move red");
  begin_recovery (self);
  lu_input_press ("u");
  lu_desk_await_label (desk, "The players have gone on");
  lu_input_press ("Return");
  lu_desk_await_save (desk, 1);
  assert_started (self, "Two moves skipped");
  lu_desk_await_label (desk, "Move 7: Red");
  lu_desk_await_label (desk, "Pale pieces are stale*");
}

static void
call_the_roll (Afternoon *self)
{
  g_autoptr (LuBattle) floor = lu_example_play_until (7, LU_SIDE_RED, FALSE);
  LuCensus red = lu_table_count (floor->table, LU_SIDE_RED);
  LuDesk *desk = self->desk;

  begin_recovery (self);
  lu_input_press ("h");
  lu_desk_await_label (desk, "These are the log’s counts*");
  assert_started (self, "The roll call");
  lu_widgets_set_value (desk->program, "Infantry on the field, red side",
                        red.pieces[LU_KIND_INFANTRY][LU_STATE_ARMED]);
  lu_widgets_set_value (desk->program, "Cavalry on the field, red side",
                        red.pieces[LU_KIND_CAVALRY][LU_STATE_ARMED]);
  lu_desk_await_label (desk, "*1 Red cavalryman*missing at the roll call*");
  lu_widgets_activate (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Book the Difference");
  lu_desk_await_save (desk, 1);
  lu_desk_await_no_label (desk, "Roll call");
}

/* The gun is dragged twice as far as it could move. */
static void
retreat_and_finish (Afternoon *self)
{
  LuDesk *desk = self->desk;
  g_autoptr (GPtrArray) orders = g_ptr_array_new ();

  lu_desk_drag (desk, lu_desk_locate (desk, "RG1"), (LuVec){ 11, 10 });
  lu_desk_await_legal_order (desk);
  lu_assert_stands (desk, "RG1", ((LuVec){ 11, 10 }));
  g_ptr_array_add (orders, (gpointer) "end");
  g_ptr_array_add (orders, (gpointer) "end");
  g_ptr_array_add (orders, (gpointer) "retire RG1 hussars lancers grenadiers fusiliers");
  lu_desk_give_all (desk, orders);
  lu_desk_click_button (desk, "Close the Battle");
  lu_desk_await_legal_order (desk);
}

static void
test_falling_behind (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autoptr (LuBattle) example = lu_example_play ();
  Afternoon afternoon = { desk, example };

  lu_desk_open (desk, lu_example_play_until (1, LU_SIDE_RED, FALSE));
  stop_mirroring_flank (&afternoon);
  type_moves (&afternoon, 1, 4);
  book_unseen_shot (&afternoon);
  amend_third_move (&afternoon);
  type_moves (&afternoon, 5, 5);
  skip_two_moves (&afternoon);
  call_the_roll (&afternoon);
  retreat_and_finish (&afternoon);

  lu_desk_await_label (desk, "194½");
  lu_assert_shows (desk->battle, "result blue", "blue.points 194.5", "red.points 26");
  lu_assert_shows (example, "result blue", "blue.points 194.5", "red.points 26");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/falling-behind", test_falling_behind);
  return g_test_run ();
}
