/* Completion and preview in the real window. */
#include "lu-desk.h"

static void
complete_a_move (LuDesk *desk)
{
  lu_input_press ("slash m Tab k");
  lu_desk_click_button (desk, "\"King’s Own\"");
  lu_input_press ("t Down Down Down Tab");
  lu_widgets_await_text (desk->program, "Order", "move \"King’s Own\" to ");
  lu_desk_await_label (desk, "The order ends where it needs a length");
}

static void
preview_the_move (LuDesk *desk)
{
  lu_input_type ("12 23");
  lu_desk_await_label (desk, "LW-11: *");
  lu_input_press ("BackSpace 0");
  lu_desk_await_no_label (desk, "LW-11: *");
  lu_desk_await_label (desk, "3 Red infantry (King’s Own) *10 in*");
  lu_input_press ("Return");
  lu_desk_await_save (desk, 1);
  lu_assert_stands (desk, "King’s Own2", ((LuVec){ 12, 20 }));
}

/* The entry is judged as things stood before it, when it was still Red's move. */
static void
preview_an_amendment (LuDesk *desk)
{
  lu_input_press ("Escape e");
  lu_desk_await_save (desk, 1);
  lu_desk_click_button (desk, "Mend Entry 4");
  lu_widgets_await_text (desk->program, "Order", "move \"King’s Own\" to 12 20");
  lu_input_press ("BackSpace 1");
  lu_desk_await_label (desk, "3 Red infantry (King’s Own) *11 in*");
  lu_desk_await_no_label (desk, "LW-*");
}

static void
test_typing (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk,
                lu_trial_new ("put red infantry \"King’s Own\" 3 from 10 10 to 14 10",
                              "put blue infantry b 5 from 10 100 to 18 100", "begin red move 2"));
  complete_a_move (desk);
  preview_the_move (desk);
  preview_an_amendment (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/order-bar/typing", test_typing);
  return g_test_run ();
}
