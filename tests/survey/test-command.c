/* "survey", through the real command line. */
#include "document/lu-document.h"
#include "lu-program.h"
#include "lu-studio.h"
#include "survey/lu-mosaic.h"
#include "survey/lu-picture.h"

static const LuCamera camera = { { 36, -14 }, 72, { 36, 20 }, 2, 1200, 0.02 };

/* battle.xml is at Red's move, and floor.jpg shows his foot gone forward by @inches. */
static LuProgram *
start (int inches)
{
  LuProgram *program = lu_program_new ();
  g_autofree char *log = lu_scratch_dup_path (program->scratch, "battle.xml");
  g_autofree char *path = lu_scratch_dup_path (program->scratch, "floor.jpg");
  g_autofree char *shift = g_strdup_printf ("correct foot by 0 %d", inches);
  g_autoptr (LuDocument) document = NULL;
  g_autoptr (LuStudio) studio = NULL;
  LuBattle *battle;

  lu_program_run (program, 0, "play battle.xml",
                  "floor 72 42\nput red infantry foot 4 at 20 8\nput blue infantry enemy 4 at 50 "
                  "40\nbegin red move 2\n");
  document = lu_document_open (log, NULL);
  battle = lu_document_get_battle (document);
  studio = lu_studio_new (battle);
  lu_trial_play (battle, shift);
  lu_studio_lay_marks (studio, 0, 0);
  lu_studio_lay_forces (studio, battle->table);
  lu_studio_take_up (studio, "enemy");
  lu_studio_save (studio, battle->table, camera, path);
  return program;
}

static void
assert_unchanged (LuProgram *program, const char *before)
{
  g_autofree char *after = lu_scratch_read (program->scratch, "battle.xml");

  g_assert_cmpstr (after, ==, before);
  g_assert_false (lu_scratch_has (program->scratch, "photographs"));
}

static void
assert_foot_at (LuProgram *program, double y)
{
  g_autofree char *log = lu_scratch_dup_path (program->scratch, "battle.xml");
  g_autoptr (LuDocument) document = lu_document_open (log, NULL);

  g_assert_cmpfloat_with_epsilon (
      lu_piece_centre (lu_table_find (lu_document_get_battle (document)->table, "foot1")).y, y,
      0.25);
}

static void
test_prints_orders (void)
{
  g_autoptr (LuProgram) program = start (10);
  g_autofree char *before = lu_scratch_read (program->scratch, "battle.xml");
  g_autofree char *orders = NULL;

  lu_scratch_write (program->scratch, "notes.jpg", "Red to move");
  lu_program_run (program, 2, "survey battle.xml floor.jpg notes.jpg --enter", NULL);
  lu_assert_contains (program->err, "notes.jpg: This cannot be read as a picture");
  lu_program_run (program, 0, "survey battle.xml floor.jpg", NULL);
  lu_assert_contains (program->out, "# floor.jpg shows 6 marks");
  lu_assert_contains (program->out, "# Not found, and left alone: enemy.\n");
  assert_unchanged (program, before);

  orders = g_strdup (program->out);
  lu_program_run (program, 0, "play battle.xml", orders);
  assert_foot_at (program, 18);
}

static void
test_enters (void)
{
  g_autoptr (LuProgram) program = start (15);
  g_autofree char *before = lu_scratch_read (program->scratch, "battle.xml");
  g_autofree char *report = NULL;

  lu_program_run (program, 1, "survey battle.xml floor.jpg --enter", NULL);
  lu_assert_contains (program->out, "\n# Fault (too-far, LW-11)");
  assert_unchanged (program, before);

  lu_program_run (program, 0, "survey battle.xml floor.jpg --record", NULL);
  assert_foot_at (program, 23);
  lu_program_run (program, 0, "report battle.xml -o report.html", NULL);
  report = lu_scratch_read (program->scratch, "report.html");
  lu_assert_contains (strstr (report, "Move 2: Red"), "data:image/jpeg");
  lu_program_run (program, 0, "play battle.xml", "undo\n");
  assert_foot_at (program, 8);
}

/* As a phone stores @upright when it is held so that the EXIF tag must be @orientation. */
static void
save_sideways (GdkPixbuf *upright, guint8 orientation, const char *path)
{
  guint8 head[] = "\xff\xd8\xff\xe1\0\x22"
                  "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
  g_autoptr (GdkPixbuf) stored = orientation == 2
                                     ? gdk_pixbuf_flip (upright, TRUE)
                                     : gdk_pixbuf_rotate_simple (upright, orientation == 3   ? 180
                                                                          : orientation == 6 ? 90
                                                                                             : 270);
  g_autoptr (GByteArray) file =
      g_bytes_unref_to_array (lu_picture_encode (stored, LU_PICTURE_WHOLE, NULL));

  head[31] = orientation;
  g_byte_array_prepend (g_byte_array_remove_range (file, 0, 2), head, sizeof head);
  g_assert_true (g_file_set_contents (path, (char *) file->data, file->len, NULL));
}

/* The picture that the battle kept is upright, and its pins are on the marks that it shows. */
static void
assert_pinned (const char *log, GdkPixbuf *upright)
{
  g_autoptr (LuDocument) document = lu_document_open (log, NULL);
  g_autoptr (GPtrArray) underlays =
      lu_battle_list_underlays (lu_document_get_battle (document), NULL);
  const LuEvent *event = underlays->pdata[0];
  g_autoptr (GdkPixbuf) kept = lu_picture_load_kept (log, event->file, LU_PICTURE_WHOLE, NULL);
  g_autoptr (GArray) pins = lu_event_list_pins (event);
  LuVec size = lu_picture_get_size (upright);
  double difference = 0;
  int count = 0;

  g_assert_cmpuint (gdk_pixbuf_get_byte_length (kept), ==, gdk_pixbuf_get_byte_length (upright));
  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (kept); i += 101, count++)
    difference += ABS (gdk_pixbuf_read_pixels (kept)[i] - gdk_pixbuf_read_pixels (upright)[i]);
  g_assert_cmpfloat (difference / count, <, 4);

  g_assert_cmpuint (pins->len, >=, 4);
  LU_FOREACH (const LuPin, pin, pins)
    g_assert_cmpfloat (
        lu_vec_distance (lu_camera_project (&camera, pin->floor, 0),
                         (LuVec){ pin->picture.x * size.x / 100, pin->picture.y * size.y / 100 }),
        <, 2);
}

static void
test_sideways (void)
{
  static const guint8 orientations[] = { 2, 3, 6, 8 };
  g_autoptr (LuProgram) program = start (10);
  g_autofree char *before = lu_scratch_read (program->scratch, "battle.xml");
  g_autofree char *log = lu_scratch_dup_path (program->scratch, "battle.xml");
  g_autofree char *path = lu_scratch_dup_path (program->scratch, "floor.jpg");
  g_autoptr (GdkPixbuf) upright = lu_picture_load (path, LU_PICTURE_WHOLE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (orientations); i++)
    {
      lu_scratch_write (program->scratch, "battle.xml", before);
      save_sideways (upright, orientations[i], path);
      lu_program_run (program, 0, "survey battle.xml floor.jpg --enter", NULL);
      assert_foot_at (program, 18);
      assert_pinned (log, upright);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/survey/prints-orders", test_prints_orders);
  g_test_add_func ("/survey/enters", test_enters);
  g_test_add_func ("/survey/sideways", test_sideways);
  return g_test_run ();
}
