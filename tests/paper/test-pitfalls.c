/* Faults that programs of this kind are prone to, each followed through to all that it could spoil.
 */
#include "battle/lu-account.h"
#include "battle/lu-knowledge.h"
#include "draw/lu-field-scene.h"
#include "draw/lu-overlays.h"
#include "io/lu-json.h"
#include "lu-proof.h"

#define SIZE 600
#define HOUR 3600

#define AWKWARD "Hook's \"Farm\" & <Mêlée> 1/2"

static gboolean
has_label (const LuScene *scene, const char *part)
{
  LU_FOREACH (const LuMark, mark, scene->marks)
    if (mark->type == LU_MARK_LABEL && strstr (mark->text, part) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_inked (cairo_surface_t *picture, LuVec pixel)
{
  return cairo_image_surface_get_data (
             picture)[(gsize) pixel.y * cairo_image_surface_get_stride (picture) + (gsize) pixel.x]
         != 0;
}

static void
assert_ruler (const LuTable *table, const LuView *view)
{
  const LuPiece *const men[] = { lu_table_find (table, "a"), lu_table_find (table, "b") };
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (CAIRO_FORMAT_A8, SIZE, SIZE);
  g_autoptr (LuScene) scene = lu_scene_new (table);
  cairo_t *cr = cairo_create (picture);
  LuVec pixels[2], ends[2];

  for (int i = 0; i < 2; i++)
    {
      pixels[i] = lu_view_to_pixels (view, lu_piece_centre (men[i]));
      ends[i] = lu_view_to_floor (view, pixels[i]);
    }
  lu_overlay_ruler (scene, table, ends, men);
  g_assert_true (has_label (scene, "15\u00a0in between centres"));

  /* Its label is not laid out, so there is only the line, with a sight of 9 pixels at each end. */
  lu_painter_paint (cr, scene, view, lu_theme_get (FALSE));
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  for (int i = 0; i < 2; i++)
    {
      LuVec outwards = lu_vec_unit (lu_vec_sub (pixels[i], pixels[1 - i]));

      g_assert_true (is_inked (picture, lu_vec_step (pixels[i], outwards, -12)));
      g_assert_true (is_inked (picture, pixels[i]));
      g_assert_false (is_inked (picture, lu_vec_step (pixels[i], outwards, 12)));
    }
}

static void
test_zoom (void)
{
  static const double zooms[] = { 0.37, 1, 2.5 };
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry a at 0 0", "put red infantry b at 9 12");

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      LuView view = { SIZE, SIZE, { 4.5, 6 }, 10 };

      lu_view_zoom (&view, zooms[i], (LuVec){ 290, 310 });
      assert_ruler (battle->table, &view);
      lu_view_pan (&view, (LuVec){ 73, -41 });
      assert_ruler (battle->table, &view);
    }
}

/* @toe is the point of the fourth man that is nearest to the gun. */
static void
assert_crew (const LuBattle *battle, LuVec toe, gboolean whole)
{
  g_autoptr (LuScene) scene = lu_scene_new (battle->table);
  const LuMark *zone;

  lu_assert_shows (battle, whole ? "g.in_action true" : "g.in_action false");
  lu_overlay_gun_zone (scene, battle->book, battle->table, lu_table_find (battle->table, "g"));
  zone = &g_array_index (scene->marks, LuMark, 0);
  g_assert_cmpint (zone->ink, ==, LU_INK_ZONE);
  g_assert_cmpint (lu_rings_contain (zone->paths, toe), ==, whole);
  g_assert_true (has_label (scene, whole ? "4 men within" : "3 men within"));
}

/* The trail ends 4 in behind the axle. */
static void
test_one_measure (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 30 20", "put red infantry crew 3 from 26 18 to 26 22",
                    "put red infantry fourth at 30 9.725");

  assert_crew (battle, (LuVec){ 30, 16 - 5.9 }, TRUE);
  lu_trial_play (battle, "correct g facing 100 20", "correct crew to 30 24",
                 "correct fourth to 19.725 20");
  assert_crew (battle, (LuVec){ 26 - 5.9, 20 }, TRUE);
  lu_trial_play (battle, "correct fourth to 19.525 20");
  assert_crew (battle, (LuVec){ 26 - 6.1, 20 }, FALSE);
}

static void
test_rounding (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry a at 50 30", "begin red move 2");
  g_autofree char *log = NULL;

  lu_assert_legal (battle, "move a by 0 12.00");
  lu_assert_faults (battle, "move a by 0 12.04", "too-far");
  lu_trial_play (battle, "allow move a by 0 12.04");
  log = lu_account_of_events (battle->book, battle->table,
                              lu_battle_find_line (battle, 3)->entry->events);
  lu_assert_contains (log, "moves 12.04\u00a0in");
  lu_assert_reports (battle, LU_LIST ("a goes 12.04"), LU_LIST ("goes 12 in", "goes 12\u00a0in"));
}

static void
test_units (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "floor 301cm 7ft", "rule infantry-move 31cm", "house h 1.01cm 2.03 55mm 9.07 height 13cm",
      "put red cavalry a at 25.47cm 33.333 facing 7 9", "begin red move 2", "move a by 1cm 1");
  g_autofree char *log = lu_trial_dup_log (battle);
  g_autofree char *before = lu_json_battle (battle);
  g_autoptr (LuBattle) reopened = NULL;
  g_autofree char *later = NULL;
  g_autofree char *after = NULL;
  LuPoint at = lu_table_find (battle->table, "a")->at;
  guint cursor = battle->cursor;

  for (int i = 0; i < 20; i++)
    lu_trial_play (battle, "unit cm", "unit in");
  reopened = lu_trial_reopen (battle);
  later = lu_trial_dup_log (reopened);
  *g_strrstr (log, "</entry>") = '\0';
  lu_assert_contains (later, strstr (log, "<entry"));
  g_assert_true (lu_point_equal (lu_table_find (reopened->table, "a")->at, at));
  g_assert_cmpuint (reopened->cursor, ==, cursor + 40);
  after = lu_json_battle (reopened);
  g_assert_cmpstr (after, ==, before);
}

static void
test_undo (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 5 from 50 30 to 54 30",
                                              "put blue infantry b 4 from 50 40.85 to 53 40.85",
                                              "begin red move 3", "move r by 0 10");
  g_autofree char *sheet = lu_proof_dup_sheet (battle, FALSE);
  g_autoptr (LuBattle) reopened = NULL;
  g_autofree char *again = NULL;

  lu_trial_play (battle, "end");
  lu_assert_reports (battle, LU_LIST ("was a melee"), (const char *[]){ NULL });
  lu_trial_play (battle, "undo", "end", "undo");
  reopened = lu_trial_reopen (battle);
  lu_assert_shows (reopened, "red.armed 5", "blue.armed 4", "red.points 5", "blue.points 4");
  again = lu_proof_dup_sheet (reopened, FALSE);
  g_assert_cmpstr (again, ==, sheet);
  lu_assert_reports (reopened, LU_LIST ("Red has 5 points, and Blue 4"), LU_LIST ("was a melee"));
}

typedef struct
{
  const char *typed, *kept, *cell;
  const char *printed; /* as much as the fonts are sure to have */
} Name;

static LuBattle *
name_everything (const char *name)
{
  LuBattle *battle = lu_battle_new (lu_books[0], 0);

  for (const char *const *pattern =
           LU_LIST ("title \"@\"", "name red \"@\"", "players red \"@\"", "house \"@\" 30 30 40 40",
                    "put red infantry \"@\" 3 from 10 0 to 12 0", "begin red", "fell \"@\"");
       *pattern != NULL; pattern++)
    {
      g_autoptr (GString) order = g_string_new (*pattern);

      g_string_replace (order, "@", name, 1);
      lu_trial_play (battle, order->str);
    }
  return battle;
}

static void
test_names (gconstpointer data)
{
  const Name *name = data;
  g_autoptr (LuBattle) battle = name_everything (name->typed);
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuScene) scene = lu_scene_new (reopened->table);
  g_autofree char *said = g_strdup_printf ("%s was played by %s.", name->kept, name->kept);
  g_autofree char *printed = g_strconcat ("was played by ", name->printed, NULL);
  g_autofree char *html = lu_proof_dup_html_report (scratch, reopened);
  g_autofree char *pdf = lu_proof_dup_pdf_report (scratch, reopened);
  g_autofree char *csv = NULL;

  g_assert_cmpstr (reopened->table->title, ==, name->kept);
  lu_scene_add_country (scene, reopened->table, 10);
  g_assert_true (has_label (scene, name->kept));
  lu_assert_contains (html, said);
  lu_assert_contains (pdf, printed);
  lu_proof_export (scratch, reopened, &(LuRequest){ LU_SUBJECT_SCORE, lu_papers }, "score.csv");
  csv = lu_scratch_read (scratch, "score.csv");
  lu_assert_contains (csv, name->cell);
}

static void
test_clock (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 110", "begin red", "clock start", "clock pause 2:10");
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  LuTiming timing = battle->book->get_timing (battle->table, LU_SIDE_RED);
  g_autoptr (LuOutcome) outcome = NULL;

  g_assert_cmpint (lu_clock_watch (&reopened->clock, &timing, LU_TRIAL_TIME + HOUR), ==,
                   LU_CALL_NONE);
  lu_assert_shows (reopened, "clock.left 130", "clock.running false");

  lu_trial_play (reopened, "clock resume");
  g_assert_cmpint (lu_clock_watch (&reopened->clock, &timing, LU_TRIAL_TIME + HOUR), ==,
                   LU_CALL_SLEPT);
  outcome = lu_battle_give (reopened, "note awake", LU_MODE_STRICT, LU_TRIAL_TIME + HOUR, NULL);
  g_assert_false (outcome->refused);
  lu_assert_shows (reopened, "clock.left 130", "clock.running false", "to_move red");
}

int
main (int argc, char **argv)
{
  static const Name markup = { "Hook's \\\"Farm\\\" & <Mêlée> 1/2", AWKWARD,
                               ",\"Hook's \"\"Farm\"\" & <Mêlée> 1/2\",", AWKWARD };
  static const Name control = { "bell\a", "bell␇", ",bell␇,", "bell" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pitfalls/zoom", test_zoom);
  g_test_add_func ("/pitfalls/one-measure", test_one_measure);
  g_test_add_func ("/pitfalls/rounding", test_rounding);
  g_test_add_func ("/pitfalls/units", test_units);
  g_test_add_func ("/pitfalls/undo", test_undo);
  g_test_add_data_func ("/pitfalls/names/markup", &markup, test_names);
  g_test_add_data_func ("/pitfalls/names/control", &control, test_names);
  g_test_add_func ("/pitfalls/clock", test_clock);
  return g_test_run ();
}
