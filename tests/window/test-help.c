/* F1, a fault's link, and the reader, in the real window. */
#include "lu-desk.h"
#include "lu-wait.h"

#include <glib/gstdio.h>

#define READER "^Help$"
#define FLAG "⚑ *LW-11: *<i>&amp;*"
#define THE_CLAUSE "LW-11 The length of a move"

static void
write_home (LuDesk *desk, const char *name, const char *text)
{
  g_autofree char *path = lu_scratch_dup_path (desk->home, name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  lu_scratch_write (desk->home, name, text);
}

/* In the place of Yelp, a script that writes down what it is asked to show. */
static void
install_viewer (LuDesk *desk)
{
  g_autofree char *script =
      g_strdup_printf ("cd '%s' && echo \"$1\" >.asked && mv .asked asked\n", desk->home->path);
  g_autofree char *entry = g_strdup_printf (
      "[Desktop Entry]\nType=Application\nName=Viewer\nExec=sh %s/viewer %%u\n", desk->home->path);

  write_home (desk, "viewer", script);
  write_home (desk, "applications/viewer.desktop", entry);
  write_home (desk, "mimeapps.list",
              "[Default Applications]\nx-scheme-handler/help=viewer.desktop\n");
}

/* The reader has scrolled to it. */
static void
await_heading (LuDesk *desk, const char *heading)
{
  gint64 deadline = lu_wait_begin ();

  lu_input_focus_window (READER);
  while (fabs (lu_widgets_measure (desk->program, ATSPI_ROLE_LABEL, heading).corner.y - 75) > 50)
    g_assert_true (lu_wait_more (deadline));
}

static void
press_f1_and_search (LuDesk *desk)
{
  lu_input_press ("F1");
  lu_input_focus_window (READER);
  lu_desk_await_label (desk, "Put down and toss");
  lu_input_press ("Tab ctrl+f"); /* from a link */
  lu_input_type ("dead GROUND find a read");
  lu_widgets_await (desk->program, ATSPI_ROLE_LIST_ITEM, "Find the dead ground");
  lu_input_press ("Down Return");
  lu_desk_await_label (desk, "What is left out");
  lu_input_press ("alt+Left");
  lu_desk_await_label (desk, "Put down and toss");
  lu_input_press ("Escape");
  lu_widgets_await (desk->program, ATSPI_ROLE_LIST_ITEM, "Enter positions");
  lu_desk_close_dialog (desk, READER);
}

static void
follow_a_preview_by_keyboard (LuDesk *desk)
{
  lu_input_press ("slash");
  lu_input_type ("move \"<i>&amp;\" by 0 20");
  lu_desk_await_label (desk, "LW-11: *");
  lu_input_press ("shift+Tab Return");
  await_heading (desk, THE_CLAUSE);
  lu_desk_close_dialog (desk, READER);
}

/* The name looks like markup, and must stay as it is beside the link. */
static void
follow_a_flag_by_pointer (LuDesk *desk)
{
  /* GTK 4.8 does not tell where a label's links are. */
  static const LuVec within_link = { 76, 8 };
  LuExtents flag;

  lu_input_press ("slash Return Escape");
  lu_desk_await_save (desk, 1);
  flag = lu_widgets_measure (desk->program, ATSPI_ROLE_LABEL, FLAG);
  lu_input_click (lu_vec_add (desk->origin, lu_vec_add (flag.corner, within_link)));
  await_heading (desk, THE_CLAUSE);
  lu_desk_close_dialog (desk, READER);
}

/* A dialog has none of the application's accelerators. */
static void
press_f1_for_yelp (LuDesk *desk)
{
  g_autofree char *page = NULL;
  g_autofree char *asked = NULL;
  gint64 deadline = lu_wait_begin ();

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "../help/C/score.page", NULL), &page, NULL,
                       NULL);
  write_home (desk, "help/C/little-umpire/score.page", page);
  lu_input_press ("ctrl+m");
  lu_input_focus_window ("Calculator");
  lu_desk_await_label (desk, "In support of the fewer");
  lu_input_press ("F1");
  while (!lu_scratch_has (desk->home, "asked"))
    g_assert_true (lu_wait_more (deadline));
  asked = lu_scratch_read (desk->home, "asked");
  g_assert_cmpstr (asked, ==, "help:little-umpire/score#calculator\n");
  lu_desk_close_dialog (desk, "Calculator");
}

static void
test_help (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  /* These two are another release's pages, so they are not sent to Yelp. */
  install_viewer (desk);
  write_home (desk, "help/C/little-umpire/first-battle.page", "<page/>");
  write_home (desk, "help/C/little-umpire/little-wars.page", "<page/>");

  lu_desk_open (desk, lu_trial_new ("put red infantry \"<i>&amp;\" at 10 10",
                                    "put blue infantry b at 10 100", "begin red move 2"));
  press_f1_and_search (desk);
  follow_a_preview_by_keyboard (desk);
  follow_a_flag_by_pointer (desk);
  press_f1_for_yelp (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/window/help", test_help);
  return g_test_run ();
}
