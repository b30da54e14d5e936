/* A battle from putting down to its score, with the pointer never used. */
#include "lu-desk.h"

static void
choose (LuDesk *desk, const char *search, const char *row)
{
  lu_input_press ("ctrl+f");
  lu_input_type (search);
  lu_widgets_await (desk->program, ATSPI_ROLE_LIST_ITEM, row);
  lu_input_press ("Return");
}

static void
press_for_order (LuDesk *desk, const char *keys)
{
  lu_input_press (keys);
  lu_desk_await_legal_order (desk);
}

/* The tool that puts men down is left by the toss, or Enter would put down more of them. */
static void
set_up (LuDesk *desk)
{
  lu_desk_open (desk, lu_trial_new ("floor 96 72", "house barn 10 30 20 40 height 6"));
  lu_desk_give (desk, "put red gun g at 30 0");
  lu_desk_give (desk, "put red infantry crew 4 from 27 5 to 33 5");
  lu_desk_give (desk, "put red cavalry horse 8 from 60 0 to 74 0");
  lu_desk_give (desk, "put blue infantry foot 6 from 62 44 to 72 44");
  lu_desk_await_label (desk, "Drag out the line on which the men stand*");
  lu_desk_give (desk, "begin red move 2");
  lu_desk_await_label (desk, "Click a gun or a man*");
}

static void
advance (LuDesk *desk)
{
  LuVec start = lu_desk_locate (desk, "horse1");
  LuVec way;

  choose (desk, "hor", "8 Red cavalry (horse)");
  lu_desk_await_label (desk, "8 Red cavalry (horse): *");
  /* The arrows are the field's again once a menu has closed. */
  lu_input_press ("F10");
  lu_widgets_await (desk->program, ATSPI_ROLE_MENU_ITEM, "Danger Map*");
  lu_input_press ("Escape");
  lu_widgets_await_none (desk->program, ATSPI_ROLE_MENU_ITEM, "Danger Map*");
  press_for_order (desk, "ctrl+Up ctrl+Up ctrl+Up Up Up Up Right Left Return");
  way = lu_vec_sub (lu_desk_locate (desk, "horse1"), start);
  g_assert_cmpfloat_with_epsilon (way.x, 0, 0.01);
  g_assert_cmpfloat_with_epsilon (way.y, 21, 0.01);
  press_for_order (desk, "e");
  press_for_order (desk, "e");
}

static void
shoot (LuDesk *desk)
{
  choose (desk, "g", "Red’s g");
  lu_desk_await_label (desk, "g: *");
  choose (desk, "foot2", "Blue’s foot2");
  lu_desk_await_label (desk, "Click the men who really fell*");
  choose (desk, "foot3", "Blue’s foot3");
  press_for_order (desk, "Return");
  lu_assert_shows (desk->battle, "foot3.state dead", "blue.armed 5");
  lu_input_press ("Escape");
}

static void
charge (LuDesk *desk)
{
  choose (desk, "hor", "8 Red cavalry (horse)");
  lu_desk_await_label (desk, "8 Red cavalry (horse): *");
  choose (desk, "foot4", "Blue’s foot4");
  lu_desk_await_legal_order (desk);
  lu_input_press ("e");
  lu_desk_await_label (desk, "Melee: *");
  press_for_order (desk, "Return");
  lu_assert_shows (desk->battle, "blue.armed 0", "blue.dead 3", "red.armed 10");
}

/* Tab comes into the log at its newest entry, and Enter there opens it to be mended. */
static void
mend (LuDesk *desk)
{
  lu_input_press ("slash shift+Tab Return");
  lu_widgets_await_text (desk->program, "Order", "finish");
  lu_input_press ("Escape");
}

static void
test_battle (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  set_up (desk);
  advance (desk);
  shoot (desk);
  charge (desk);
  lu_desk_give (desk, "finish");
  lu_assert_shows (desk->battle, "result red");
  lu_widgets_await (desk->program, ATSPI_ROLE_PUSH_BUTTON, "Battle Report…");
  mend (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/keyboard/battle", test_battle);
  return g_test_run ();
}
