/* The battle report, its photographs, and exports that go wrong. */
#include "lu-example.h"
#include "lu-files.h"
#include "lu-proof.h"

#include "document/lu-document.h"
#include "paper/lu-drawing.h"
#include "paper/lu-photo.h"
#include "paper/lu-press-job.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static const LuRequest report = { LU_SUBJECT_REPORT, lu_papers };

static void
test_example (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();

  lu_assert_reports (
      battle,
      LU_LIST (
          "Blue won, with 194½ points against Red’s 26.", "48: fusiliers (13) and grenadiers (35)",
          "3: RG1, RG2 and RG3", "Move 7: Blue",
          "Gun RG2 fired 4 shots, and brought down 3 Blue infantry and 2 Blue cavalry.",
          "The lancers charged.", "There was a melee near Hook’s Farm, 18 Red against 21 Blue.",
          "Red was isolated, with 2 in support where it needed 9.",
          "Each side lost 15 men. Red gave up 3 prisoners.", "Blue captured gun RG3.",
          "He decides to retreat.", "Gun RG2 lay abandoned, and fell to Blue.", "The final score"),
      LU_LIST ("Move 8: Blue", "{who}", "(null)"));
}

static void
test_size (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_example_play ();

  for (const char *const *name = LU_LIST ("report.pdf", "report.html"); *name != NULL; name++)
    {
      g_autofree char *path = lu_scratch_dup_path (scratch, *name);
      GStatBuf status;

      lu_proof_export (scratch, battle, &report, *name);
      g_assert_cmpint (g_stat (path, &status), ==, 0);
      g_assert_cmpint (status.st_size, <, 3000000);
    }
}

static void
test_rulings (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "players red the home team", "put red infantry r 2 from 10 10 to 11 10",
      "put blue infantry b 3", "begin red", "allow move r1 by 0 13", "allow move r2 by 0 14",
      "uphold 5", "dismiss 6", "award blue 1½ for good sportsmanship", "melee r b", "undo",
      "note Struck out.", "strike 10", "allow move r2 by 0 1", "rule gun-points 20",
      "put blue cavalry cavalry-B 7", "put red infantry scout");

  lu_assert_reports (
      battle,
      LU_LIST ("Red was played by the home team.", "The umpire upheld a fault under LW-11: r1 goes",
               "Blue is awarded 1½ points: for good sportsmanship", "The battle is not over.",
               "The umpire waived LW-11, and let this stand: r2 goes 25",
               "House rule: gun-points is 20.", "3: r (2) and 1 other"),
      LU_LIST ("r2 goes 24", "cavalry-B", "was a melee", "Struck out."));
}

static void
test_empty (void)
{
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], 0);

  lu_assert_reports (battle, LU_LIST ("Red against Blue", "The score so far"),
                     LU_LIST ("Putting down"));
}

static void
test_names (gconstpointer name)
{
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], 0);
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (GString) quoted = g_string_new (name);
  g_autoptr (LuPdf) pdf = NULL;
  g_autofree char *title = NULL;
  g_autofree char *said =
      g_strdup_printf ("%s was played by %s.", (const char *) name, (const char *) name);
  g_autofree char *force = g_strdup_printf ("3: %s (3)", (const char *) name);

  g_string_replace (quoted, "\"", "\\\"", 0);
  for (const char *const *pattern =
           LU_LIST ("title @", "name red @", "players red @", "house @ 30 30 40 40",
                    "put red infantry @ 3 from 10 0 to 12 0", "begin red", "move @ by 0 9");
       *pattern != NULL; pattern++)
    {
      g_autoptr (GString) order = g_string_new (*pattern);
      g_autofree char *word = g_strdup_printf ("\"%s\"", quoted->str);

      g_string_replace (order, "@", word, 1);
      lu_trial_play (battle, order->str);
    }
  lu_assert_reports (battle, LU_LIST (said, force), LU_LIST ("&amp;", "&lt;"));

  lu_proof_export (scratch, battle,
                   &(LuRequest){ LU_SUBJECT_REGION, lu_papers, .correction = { 1, 1 },
                                 .feature = g_intern_string (name) },
                   "house.pdf");
  pdf = lu_proof_open (scratch, "house.pdf");
  title = poppler_document_get_title (pdf);
  g_assert_cmpstr (title, ==, name);
}

static void
test_map_files (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_example_play ();

  /* By the finish, Red has nobody left to draw. */
  lu_battle_seek (battle, 150);
  for (const char *const *name = LU_LIST ("map.png", "map.svg"); *name != NULL; name++)
    for (int i = 0; i < 2; i++)
      {
        g_autofree char *path = lu_scratch_dup_path (scratch, *name);
        g_autoptr (GError) error = NULL;
        g_autoptr (GdkPixbuf) picture = NULL;
        int n_red = 0;

        lu_proof_export (
            scratch, battle,
            &(LuRequest){ i == 0 ? LU_SUBJECT_CHAPTER : LU_SUBJECT_PLAN, lu_papers, .chapter = 5 },
            *name);
        picture = gdk_pixbuf_new_from_file (path, &error);
        g_assert_no_error (error);
        for (gsize y = 0; y < (gsize) gdk_pixbuf_get_height (picture); y++)
          for (gsize x = 0; x < (gsize) gdk_pixbuf_get_width (picture); x++)
            n_red +=
                memcmp (gdk_pixbuf_read_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture)
                            + x * gdk_pixbuf_get_n_channels (picture),
                        "\xb0\x18\x22", 3)
                == 0;
        g_assert_cmpint (n_red, >, 100);
      }
}

static void
test_trail_on_map (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "floor 60 48", "put red gun g at 30 0", "put red infantry crew 4 from 33 0 to 36 0",
      "put blue infantry foot 4 from 33 48 to 36 48", "begin red", "move crew by 0 3", "end");
  g_autoptr (LuChronicle) chronicle = lu_chronicle_new (battle);
  LuOutline gun = lu_piece_outline (lu_table_find (battle->table, "g"), &battle->table->figures);

  g_assert_cmpuint (chronicle->chapters->len, >=, 2);
  LU_FOREACH_PTR (const LuChapter, chapter, chronicle->chapters)
    {
      LuDrawing *map = lu_drawing_new_for_chapter (chapter);

      g_assert_cmpfloat (lu_view_to_pixels (&map->view, (LuVec){ 30, -gun.extent }).y, <,
                         map->view.height);
      lu_drawing_free (map);
    }
}

/* A landscape JPEG whose Exif block says to turn it upright, and holds a secret. */
static char *
take_photograph (const LuScratch *scratch)
{
  static const char exif[] =
      "\xff\xe1\x00\x28"
      "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0SECRET";
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 2800, 2100);
  g_autoptr (GString) file = NULL;
  g_autofree char *jpeg = NULL;
  char *path = lu_scratch_dup_path (scratch, "camera.jpg");
  gsize length = 0;

  gdk_pixbuf_fill (pixbuf, 0x336699ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &length, "jpeg", NULL, NULL));
  file = g_string_insert_len (g_string_new_len (jpeg, (gssize) length), 2, exif, sizeof exif - 1);
  g_assert_true (g_file_set_contents (path, file->str, (gssize) file->len, NULL));
  return path;
}

static void
test_photograph (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuScratch) elsewhere = lu_scratch_new ();
  g_autofree char *log = lu_scratch_dup_path (scratch, "battle.xml");
  g_autofree char *new_log = lu_scratch_dup_path (elsewhere, "battle.xml");
  g_autofree char *camera = take_photograph (scratch);
  g_autofree char *order = lu_photo_attach (log, camera, "No \"quarter\" <asked>", NULL);
  g_autoptr (LuDocument) document = lu_document_new (lu_trial_new (order), log);
  const LuBattle *battle = lu_document_get_battle (document);
  g_autofree char *kept = lu_scratch_dup_path (
      scratch, g_array_index (lu_battle_find_line (battle, 1)->entry->events, LuEvent, 0).file);
  g_autofree char *contents = NULL;
  g_autofree char *text = NULL;
  g_autofree char *html = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (kept, &contents, &length, NULL));
  g_assert_null (memmem (contents, length, "SECRET", 6));

  g_assert_true (lu_document_save_as (document, new_log, NULL));
  text = lu_proof_dup_pdf_report (elsewhere, battle);
  lu_assert_contains (text, "No \"quarter\" <asked>");
  lu_proof_export (elsewhere, battle, &report, "report.html");
  html = lu_scratch_read (elsewhere, "report.html");
  lu_assert_contains (html, "<img width=\"1050\" height=\"1400\" alt=\"No &quot;quarter&quot; "
                            "&lt;asked&gt;\" src=\"data:image/jpeg");
}

static void
test_bad_photographs (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *log = lu_scratch_dup_path (scratch, "battle.xml");
  g_autofree char *path = lu_scratch_dup_path (scratch, "report.pdf");
  g_autofree char *album = lu_scratch_dup_path (scratch, "photographs");
  g_autoptr (LuBattle) battle =
      lu_trial_new ("photo gone.jpg", "photo words.jpg", "photo empty.png");
  g_autoptr (LuPress) press = lu_press_new (battle, log);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  g_assert_no_errno (g_mkdir (album, 0700));
  lu_scratch_write (scratch, "photographs/words.jpg", "This is no picture.");
  lu_scratch_write (scratch, "photographs/empty.png", "");
  g_assert_true (lu_press_export (press, &report, path, warnings, NULL, NULL));
  g_assert_cmpuint (warnings->len, ==, 3);
  lu_assert_contains (warnings->pdata[0], "gone.jpg: No such file");
  lu_assert_contains (warnings->pdata[1], "words.jpg: This cannot be read as a picture");
  lu_assert_contains (warnings->pdata[2], "empty.png: This cannot be read as a picture");
}

static void
test_too_many_photographs (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *path = lu_scratch_dup_path (scratch, "report.html");
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], 0);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (LuPress) press = NULL;

  for (int i = 0; i < 510; i++)
    lu_trial_play (battle, "photo gone.jpg");
  press = lu_press_new (battle, path);
  g_assert_true (lu_press_export (press, &report, path, warnings, NULL, NULL));
  g_assert_cmpuint (warnings->len, ==, 501);
  lu_assert_contains (warnings->pdata[500], "after the first 500");
}

/* XML allows them, and Cairo does not. */
static void
test_noncharacters (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle =
      lu_trial_new ("title Farm\xef\xb7\x90", "house h\xf0\x9f\xbf\xbe 30 30 40 40");
  g_autofree char *text = lu_proof_dup_pdf_report (scratch, battle);

  lu_assert_contains (text, "Farm");
}

static void
test_brackets_in_title (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_trial_new ("title a) /Author (b \\ c");
  g_autoptr (LuPdf) pdf = NULL;
  g_autofree char *title = NULL;

  lu_proof_export (scratch, battle, &report, "report.pdf");
  pdf = lu_proof_open (scratch, "report.pdf");
  title = poppler_document_get_title (pdf);
  g_assert_cmpstr (title, ==, battle->table->title);
}

/* The wood's edge would have millions of dashes, and take more than a gigabyte. */
static void
test_absurd_country (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_trial_new (
      "floor 1 1", "wood f -10000000 -10000000 10000000 10000000", "allow stream s 0 0 10000000 1");
  g_autofree char *svg = NULL;

  lu_proof_export (scratch, battle, &(LuRequest){ LU_SUBJECT_CHAPTER, lu_papers }, "map.svg");
  svg = lu_scratch_read (scratch, "map.svg");
  lu_assert_contains (svg, " 4000000 ");
  g_assert_false (g_regex_match_simple ("dasharray.* 4000000 ", svg, 0, 0));
}

static void
test_too_many_readings (void)
{
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], 0);
  g_autoptr (LuPress) press = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 11; i++)
    {
      g_autoptr (GString) order = g_string_new (NULL);

      g_string_printf (order, "hill h%d 50 50", i);
      for (int corner = 0; corner < 799; corner++)
        g_string_append_printf (order, " %d %d", corner, corner % 2);
      lu_trial_play (battle, order->str);
    }
  press = lu_press_new (battle, "battle.xml");
  g_assert_false (lu_press_export (press, &(LuRequest){ LU_SUBJECT_PLAN, lu_papers }, "map.png",
                                   NULL, NULL, &error));
  lu_assert_contains (error->message, "4400 rows of readings");
}

static void
test_long_strip (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("floor 9000 4");
  g_autoptr (LuPress) press = lu_press_new (battle, "battle.xml");
  g_autoptr (GError) error = NULL;
  g_autoptr (LuPages) pages =
      lu_press_compose (press, &(LuRequest){ LU_SUBJECT_REGION, lu_papers, .correction = { 1, 1 } },
                        NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (pages->count, >, 9000 / 11);
}

static void
test_failed_write (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_trial_new ("title Too large");
  g_autofree char *path = lu_scratch_dup_path (scratch, "report.pdf");
  g_autoptr (LuPress) press = lu_press_new (battle, path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;
  g_autofree char *old = NULL;
  struct rlimit usual;

  lu_scratch_write (scratch, "report.pdf", "last week’s");
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 2000, usual.rlim_max });
  lu_press_export (press, &report, path, NULL, NULL, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_nonnull (error);
  lu_assert_contains (error->message, "report.pdf");
  lu_assert_contains (error->message, "File too large");
  old = lu_scratch_read (scratch, "report.pdf");
  g_assert_cmpstr (old, ==, "last week’s");
  folder = g_dir_open (scratch->path, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "report.pdf");
  g_assert_null (g_dir_read_name (folder));
}

static void
on_done (LuPressJob *job, gpointer done)
{
  *(gboolean *) done = TRUE;
}

/* It is stopped once it has shown some progress; there are a thousand moves still to go. */
static void
test_cancel (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry a at 10 10", "begin red");
  g_autofree char *path = lu_scratch_dup_path (scratch, "report.html");
  g_autoptr (LuPress) press = NULL;
  g_autofree char *old = NULL;
  gboolean done = FALSE;
  LuPressJob *job;

  for (int i = 0; i < 1000; i++)
    lu_trial_play (battle, "end");
  lu_scratch_write (scratch, "report.html", "last week’s");
  press = lu_press_new (battle, path);
  job = lu_press_job_start (press, &report, path, on_done, &done);
  while (g_atomic_int_get (&job->progress.thousandths) == 0)
    g_usleep (100);
  g_cancellable_cancel (job->progress.cancellable);
  while (!done)
    g_main_context_iteration (NULL, TRUE);

  g_assert_error (job->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (job->progress.thousandths, <, 1000);
  lu_press_job_abandon (job);
  old = lu_scratch_read (scratch, "report.html");
  g_assert_cmpstr (old, ==, "last week’s");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/example", test_example);
  g_test_add_func ("/report/size", test_size);
  g_test_add_func ("/report/rulings", test_rulings);
  g_test_add_func ("/report/empty", test_empty);
  g_test_add_data_func ("/report/names/markup", "Hook's \"Farm\" & <b>Mêlée (1/2", test_names);
  g_test_add_data_func ("/report/names/formats", "=%s{who}+1", test_names);
  g_test_add_data_func ("/report/names/greek", "Θερμοπύλαι", test_names);
  g_test_add_data_func ("/report/names/japanese", "関ヶ原の戦い", test_names);
  g_test_add_func ("/report/map-files", test_map_files);
  g_test_add_func ("/report/trail-on-map", test_trail_on_map);
  g_test_add_func ("/report/photograph", test_photograph);
  g_test_add_func ("/report/bad-photographs", test_bad_photographs);
  g_test_add_func ("/report/too-many-photographs", test_too_many_photographs);
  g_test_add_func ("/export/noncharacters", test_noncharacters);
  g_test_add_func ("/export/brackets-in-title", test_brackets_in_title);
  g_test_add_func ("/export/absurd-country", test_absurd_country);
  g_test_add_func ("/export/too-many-readings", test_too_many_readings);
  g_test_add_func ("/export/long-strip", test_long_strip);
  g_test_add_func ("/export/failed-write", test_failed_write);
  g_test_add_func ("/export/cancel", test_cancel);
  return g_test_run ();
}
