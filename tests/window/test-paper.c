/* The score sheet, the replay, and printing. */
#include "lu-desk.h"
#include "lu-proof.h"

#define PRINT_WINDOW "^Print and Export$"

static LuBattle *
skirmish (void)
{
  return lu_trial_new ("put red infantry r 6 from 40 30 to 45 30", "put red cavalry h 4",
                       "put blue infantry b 9 from 40 60 to 48 60", "begin red move 2",
                       "move r by 0 10", "end", "fell r1");
}

static void
test_counts (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();

  lu_desk_open (desk, skirmish ());
  lu_input_press ("ctrl+t");
  lu_desk_click_button (desk, "Keep by Counts Alone");
  lu_desk_await_save (desk, 1);
  lu_desk_click_button (desk, "Blue Infantry: Shot");
  lu_desk_await_save (desk, 1);
  lu_desk_await_label (desk, "Infantry: 8");

  lu_widgets_set_value (desk->program, "How many", 2);
  lu_desk_click_button (desk, "Red Cavalry: Taken");
  lu_desk_await_save (desk, 1);
  lu_desk_click_button (desk, "Red Cavalry: Freed");
  lu_desk_await_save (desk, 1);
  lu_assert_shows (desk->battle, "blue.dead 1", "red.prisoner 1", "red.freed 1");

  lu_widgets_set_value (desk->program, "Red in the melee: Infantry", 4);
  lu_widgets_set_value (desk->program, "Red in the melee: Cavalry", 2);
  lu_widgets_set_value (desk->program, "Blue in the melee: Infantry", 6);
  lu_widgets_set_value (desk->program, "Blue in the melee: Infantry", 8);
  lu_desk_await_label (desk, "6 Red against 8 Blue. Red is isolated*");
  lu_widgets_set_value (desk->program, "Red in the melee: Cavalry among the dead", 1);
  lu_desk_click_button (desk, "Book the Melee");
  lu_desk_await_save (desk, 1);
  lu_assert_shows (desk->battle, "red.dead 5", "red.prisoner 3", "blue.dead 5", "red.points 4");

  lu_desk_click_widget (desk, LU_ANY_ROLE, "Reason");
  lu_input_type ("very <gallant>");
  lu_desk_click_button (desk, "Award");
  lu_desk_await_save (desk, 1);
  lu_assert_shows (desk->battle, "red.points 5");
  lu_desk_await_label (desk, "Umpire’s awards");
}

static void
test_replay (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  lu_desk_open (desk, skirmish ());
  before = lu_scratch_read (desk->home, "battle.xml");
  lu_input_press ("F5");
  lu_desk_await_label (desk, "How things stood (12 to 9)*");
  lu_input_press ("period e ctrl+z");
  lu_desk_await_label (desk, "Move 2: Red (12 to 9). 6 Red infantry (r) move 10 in.");
  lu_desk_click_button (desk, "Play");
  lu_desk_await_label (desk, "Move 2: Blue (11 to 9). Red’s r1 falls.");
  lu_desk_click_button (desk, "Previous Order");
  lu_desk_await_label (desk, "Move 2: Red (12 to 9). Blue begins move 2.");
  lu_input_press ("Escape");
  lu_desk_await_label (desk, "Move 2: Blue");
  lu_desk_quit (desk);
  after = lu_scratch_read (desk->home, "battle.xml");
  g_assert_cmpstr (after, ==, before);
}

static void
test_export (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autofree char *path = lu_scratch_dup_path (desk->home, "report.html");
  g_autofree char *html = NULL;

  lu_desk_open (desk, skirmish ());
  lu_input_press ("ctrl+p");
  lu_input_focus_window (PRINT_WINDOW);
  lu_desk_await_label (desk, "4 sheets of A4.");
  lu_input_press ("Down Down");
  lu_desk_await_label (desk, "7 sheets of A4.");
  lu_input_press ("End");
  lu_desk_await_label (desk, "Sheet 1 of *");

  lu_input_press ("ctrl+e");
  lu_input_focus_window ("^Export$");
  lu_input_press ("ctrl+a");
  lu_input_type (path);
  lu_input_press ("Return");
  lu_desk_await_label (desk, "Saved as “*/report.html”.");
  html = lu_scratch_read (desk->home, "report.html");
  lu_assert_contains (html, "The guns brought down 1 Red infantryman.");
  lu_desk_close_dialog (desk, PRINT_WINDOW);
}

/* The folder is the home, which has no folder of documents. */
static void
export_by_title (LuDesk *desk)
{
  lu_input_press ("ctrl+e");
  lu_input_focus_window ("^Export$");
  lu_input_press ("Return");
  lu_desk_await_label (desk, "Saved as *");
  g_assert_true (
      lu_scratch_has (desk->home, "Hook's \"Farm\" & <Mêlée> 1-2␇ - Cards for Photographs.pdf"));
  lu_input_focus_window (PRINT_WINDOW);
}

static void
assert_same_sheets (LuPdf *printed, LuPdf *exported)
{
  g_assert_cmpint (poppler_document_get_n_pages (printed), ==,
                   poppler_document_get_n_pages (exported));
  for (int page = 0; page < poppler_document_get_n_pages (printed); page++)
    {
      g_autoptr (cairo_surface_t) a = lu_proof_render (printed, page);
      g_autoptr (cairo_surface_t) b = lu_proof_render (exported, page);
      gsize size = (gsize) cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);
      int most = 0;

      g_assert_cmpint (cairo_image_surface_get_width (a), ==, cairo_image_surface_get_width (b));
      g_assert_cmpint (cairo_image_surface_get_height (a), ==, cairo_image_surface_get_height (b));
      for (gsize i = 1; i < size; i += 4)
        most = MAX (
            most, ABS (cairo_image_surface_get_data (a)[i] - cairo_image_surface_get_data (b)[i]));

      /* A pixel is 0.12 mm, so no line has moved by half of that. */
      g_assert_cmpint (most, <, 128);
    }
}

/* What goes through the print dialog is what ../paper/test-sheets.c measures in a file. */
static void
print_ring (LuDesk *desk, const char *paper)
{
  g_autofree char *path = lu_scratch_dup_path (desk->home, "output.pdf");
  LuRequest request = LU_REQUEST_INIT;
  g_autoptr (LuPdf) printed = NULL;
  g_autoptr (LuPdf) exported = NULL;

  lu_input_press ("ctrl+p");
  lu_input_focus_window ("^Print$");
  lu_desk_click_label (desk, "Print to File");
  lu_input_press ("alt+p");
  lu_desk_await_label (desk, "Sent to the printer.");
  lu_input_focus_window (PRINT_WINDOW);

  request.paper = lu_paper_find (paper, NULL);
  lu_proof_export (desk->home, desk->battle, &request, "ring.pdf");
  printed = lu_proof_open (desk->home, "output.pdf");
  exported = lu_proof_open (desk->home, "ring.pdf");
  assert_same_sheets (printed, exported);
  g_assert_no_errno (unlink (path));
}

static void
test_cards (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  LuBattle *battle = skirmish ();

  lu_trial_play (battle, "title Hook's \"Farm\" & <Mêlée> 1/2\a");
  lu_desk_open (desk, battle);
  lu_desk_await_label (desk, "Hook's \"Farm\" & <Mêlée> 1/2␇");
  lu_input_press ("ctrl+p");
  lu_input_focus_window (PRINT_WINDOW);
  lu_desk_await_label (desk, "4 sheets of A4.");
  print_ring (desk, "a4");
  lu_input_press ("Down Down Down Down");
  lu_desk_await_label (desk, "6 sheets of A4.");
  export_by_title (desk);

  lu_desk_click_label (desk, "Six-Inch Zone");
  lu_desk_click_label (desk, "A4");
  lu_desk_click_label (desk, "Letter");
  lu_desk_await_label (desk, "4 sheets of Letter.");
  print_ring (desk, "letter");
  lu_desk_close_dialog (desk, PRINT_WINDOW);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* No real printer is looked for. */
  g_setenv ("GTK_PRINT_BACKENDS", "file", TRUE);

  g_test_add_func ("/window/counts", test_counts);
  g_test_add_func ("/window/replay", test_replay);
  g_test_add_func ("/window/export", test_export);
  g_test_add_func ("/window/cards", test_cards);
  return g_test_run ();
}
