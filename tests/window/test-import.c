/* Importing a spreadsheet through the real file chooser. */
#include "lu-desk.h"

static void
import (LuDesk *desk, const char *name, const char *text)
{
  g_autofree char *path = lu_scratch_dup_path (desk->home, name);

  lu_scratch_write (desk->home, name, text);
  lu_input_press ("ctrl+i");
  lu_input_choose_file ("Import from a Spreadsheet", path);
}

static void
test_import (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, lu_trial_new ("put red gun g"));
  import (desk, "bad.csv", "side;kind;name;x;y\nred;foot;a;10;5\nred;<b>;b;20;5\n");
  lu_desk_await_label (desk, "bad.csv:3: “<b>” is not a kind*");
  lu_desk_close_dialog (desk, "Nothing Was Imported");

  import (desk, "good.csv", "side;kind;name;x;y\nred;foot;a;10,5;5\nred;foot;b;10,6;5\n;;g;40;8\n");
  lu_desk_await_save (desk, 3);
  lu_assert_stands (desk, "a", ((LuVec){ 10.5, 5 }));
  lu_assert_stands (desk, "g", ((LuVec){ 40, 8 }));
  lu_desk_await_label (desk, "2 pieces are imported.*1 row is flagged in the log.");

  lu_input_focus_window ("Red against Blue");
  lu_input_press ("ctrl+z");
  lu_desk_await_save (desk, -3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/import", test_import);
  return g_test_run ();
}
