/* A campaign begun from a battle in play, and followed until that battle is closed. */
#include "lu-desk.h"

#include <glib/gstdio.h>

static void
begin_from_battle (LuDesk *desk)
{
  lu_desk_open (
      desk, lu_trial_new ("put red infantry foot 40", "put blue cavalry horse 21", "begin red"));
  lu_input_press ("ctrl+g");
  lu_input_focus_window ("^Add to a Campaign$");
  lu_input_type ("War & <Peace>");
  lu_input_press ("Return");
  lu_input_await_no_window ("^Add to a Campaign$");
  lu_input_focus_window ("^Red against Blue$");
  lu_input_press ("ctrl+n");
  lu_desk_click_label (desk, "War & <Peace>");
  lu_desk_await_label (desk, "In play");
  lu_desk_await_label (desk, "The sides are level; 200 up wins");
}

static void
close_battle (LuDesk *desk)
{
  lu_desk_click_label (desk, "Red 40, Blue 31½ so far");
  lu_desk_await_label (desk, "Move 1: Red");
  lu_desk_give (desk, "finish red");
  lu_input_press ("ctrl+n");
  lu_desk_await_label (desk, "Red is 108½ up, of the 200 needed");
}

static void
change_battle (LuDesk *desk)
{
  lu_desk_click_button (desk, "Swap Sides in This Battle");
  lu_desk_await_label (desk, "Blue 108½ up");
  lu_desk_click_button (desk, "Remove from the Campaign");
  lu_desk_await_label (desk, "The sides are level; 200 up wins");
  lu_input_press ("ctrl+z");
  lu_desk_await_label (desk, "Blue 108½ up");
  lu_desk_click_button (desk, "Remove from the Campaign");
  lu_desk_click_label (desk, "Red has won · *");
  lu_desk_await_label (desk, "Red 108½ up");
}

static void
test_campaign (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  begin_from_battle (desk);
  close_battle (desk);
  change_battle (desk);
  lu_desk_quit (desk);

  g_assert_no_errno (g_remove (desk->log_path));
  g_clear_pointer (&desk->log, lu_document_free);
  lu_desk_start (desk, NULL);
  lu_desk_click_label (desk, "War & <Peace>");
  lu_desk_await_label (desk, "Red 140, Blue 31½: 108½ to Red\nIts file has gone *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/campaign", test_campaign);
  return g_test_run ();
}
