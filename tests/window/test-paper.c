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

  /* A screen reader can reach these before they are shown. */
  lu_widgets_set_value (desk->program, "How many", 2);
  lu_widgets_set_value (desk->program, "How many", 1);
  lu_widgets_set_value (desk->program, "Red in the melee: Infantry", 1);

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

/* GTK then looks for no real printer, and documents go into the home. */
static void
print_to_files (LuDesk *desk)
{
  g_autofree char *folder = lu_scratch_dup_path (desk->home, "gtk-4.0");

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  lu_scratch_write (desk->home, "gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n");
  lu_scratch_write (desk->home, "user-dirs.dirs", "XDG_DOCUMENTS_DIR=\"$HOME/\"\n");
}

static void
export_by_title (LuDesk *desk)
{
  lu_input_press ("ctrl+e");
  lu_input_focus_window ("^Export$");
  lu_input_press ("Return");
  lu_desk_await_label (desk, "Saved as *");
  g_assert_true (lu_scratch_has (desk->home,
                                 "The Hook's \"Farm\" & <Mêlée> 1-2␇ - Cards for Photographs.pdf"));
  lu_input_focus_window (PRINT_WINDOW);
}

static LuVec
measure_page (LuPdf *pdf, int index)
{
  g_autoptr (LuPdfPage) page = poppler_document_get_page (pdf, index);
  LuVec size = { 0, 0 };

  poppler_page_get_size (page, &size.x, &size.y);
  return size;
}

static void
assert_same_page (LuPdf *printed, LuPdf *exported, int page)
{
  g_autoptr (cairo_surface_t) a = lu_proof_render (printed, page);
  g_autoptr (cairo_surface_t) b = lu_proof_render (exported, page);
  int width = MIN (cairo_image_surface_get_width (a), cairo_image_surface_get_width (b));
  int height = MIN (cairo_image_surface_get_height (a), cairo_image_surface_get_height (b));
  int most = 0;

  g_assert_cmpfloat (lu_vec_distance (measure_page (printed, page), measure_page (exported, page)),
                     <, 0.02);
  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *one = cairo_image_surface_get_data (a) + y * cairo_image_surface_get_stride (a);
      const guint8 *other =
          cairo_image_surface_get_data (b) + y * cairo_image_surface_get_stride (b);

      for (int green = 1; green < 4 * width; green += 4)
        most = MAX (most, ABS (one[green] - other[green]));
    }

  /* A pixel is 0.12 mm, so no line has moved by half of that. */
  g_assert_cmpint (most, <, 128);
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
  g_assert_cmpint (poppler_document_get_n_pages (printed), ==, 4);
  for (int page = 0; page < 4; page++)
    assert_same_page (printed, exported, page);
  g_assert_no_errno (unlink (path));
}

static void
test_printer_sample (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  g_autofree char *folder = lu_scratch_dup_path (desk->home, "little-umpire");
  g_autofree char *sample = NULL;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "files", "format-1-printer.ini", NULL),
                           &sample, NULL, NULL));
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  lu_scratch_write (desk->home, "little-umpire/printer.ini", sample);
  lu_desk_open (desk, skirmish ());
  lu_input_press ("ctrl+p");
  lu_desk_await_label (desk, "* sheets of *Letter.");
  lu_desk_await_label (desk, "*102.0*99.0*");
  lu_desk_close_dialog (desk, PRINT_WINDOW);
}

static void
test_cards (void)
{
  g_autoptr (LuDesk) desk = lu_desk_new ();
  LuBattle *battle = skirmish ();

  lu_trial_play (battle, "title \"The Hook's \\\"Farm\\\" & <Mêlée> 1/2\a\"");
  print_to_files (desk);
  lu_desk_open (desk, battle);
  lu_desk_await_label (desk, "The Hook's \"Farm\" & <Mêlée> 1/2␇");
  lu_input_press ("ctrl+p");
  lu_input_focus_window (PRINT_WINDOW);
  lu_desk_await_label (desk, "4 sheets of A4.");
  print_ring (desk, "a4");
  lu_input_press ("Down Down Down Down");
  lu_desk_await_label (desk, "6 sheets of A4.");
  export_by_title (desk);

  lu_desk_click_label (desk, "Six-Inch Zone");
  lu_desk_click_label (desk, "A4");
  lu_desk_click_label (desk, "US Letter");
  lu_desk_await_label (desk, "4 sheets of US Letter.");
  print_ring (desk, "letter");
  lu_desk_close_dialog (desk, PRINT_WINDOW);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/window/counts", test_counts);
  g_test_add_func ("/window/replay", test_replay);
  g_test_add_func ("/window/export", test_export);
  g_test_add_func ("/window/cards", test_cards);
  g_test_add_func ("/window/format-1/printer", test_printer_sample);
  return g_test_run ();
}
