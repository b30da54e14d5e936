/* Photographs that are hard to read, or cannot be. They are small, and of a small table. */
#include "lu-studio.h"
#include "survey/lu-mosaic.h"
#include "survey/lu-reading.h"

static const LuCamera camera = { { 36, -14 }, 72, { 36, 20 }, 2, 1200, 0.02 };

typedef struct
{
  LuBattle *battle;
  LuStudio *studio;
} Floor;

/* It has four corners and two stations. */
static Floor
floor_new (void)
{
  Floor self = { lu_trial_new ("floor 72 42", "hill h 48 14 66 32 height 2",
                               "put red infantry foot 4 at 20 20", "put red gun g at 57 27") };

  self.studio = lu_studio_new (self.battle);
  lu_studio_lay_marks (self.studio, 0, 0);
  lu_studio_lay_forces (self.studio, self.battle->table);
  return self;
}

static void
floor_clear (Floor *self)
{
  lu_studio_free (self->studio);
  lu_battle_free (self->battle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Floor, floor_clear)

static LuReading *
read_floor (Floor *floor, GError **error)
{
  g_autoptr (GdkPixbuf) picture = lu_studio_shoot (floor->studio, floor->battle->table, camera, 0);
  g_autoptr (GArray) deck = lu_deck_new (floor->battle);

  return lu_reading_new (picture, "floor.jpg", deck, floor->battle->table, NULL, error);
}

static void
assert_refused (Floor *floor, LuError code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_floor (floor, &error));
  lu_assert_contains (error->message, "floor.jpg: ");
  lu_assert_contains (error->message, cause);
  g_assert_cmpint (error->code, ==, code);
}

static void
assert_all_found (Floor *floor, const LuReading *reading)
{
  g_assert_cmpuint (reading->finds->len, ==, 2);
  LU_FOREACH (const LuFind, find, reading->finds)
    g_assert_cmpfloat (lu_vec_distance (find->tip, lu_studio_find (floor->studio, find->name)->tip),
                       <, MIN (find->error, 0.25));
}

static void
exchange (Floor *floor, const char *a, const char *b)
{
  LuLaidCard *one = lu_studio_find (floor->studio, a);
  LuLaidCard *other = lu_studio_find (floor->studio, b);
  const LuCard *card = one->card;

  one->card = other->card;
  other->card = card;
}

static guint32
get_colour (const LuMosaic *mosaic, LuVec at)
{
  return mosaic->pixels[(gsize) ((mosaic->corner.y - at.y) * mosaic->scale) * mosaic->width
                        + (gsize) ((at.x - mosaic->corner.x) * mosaic->scale)];
}

static gboolean
is_green (guint32 colour)
{
  return (colour >> 8 & 0xff) > (colour >> 16 & 0xff);
}

static void
test_slipped_marks (void)
{
  g_auto (Floor) floor = floor_new ();
  g_autoptr (LuReading) exact = read_floor (&floor, NULL);
  g_autoptr (LuReading) slipped = NULL;

  assert_all_found (&floor, exact);
  g_assert_cmpuint (exact->n_marks, ==, 6);
  lu_studio_find (floor.studio, "AB1")->tip.x += 0.6;
  slipped = read_floor (&floor, NULL);
  g_assert_cmpfloat (slipped->misfit, >, 0.2);
  g_assert_cmpfloat (g_array_index (slipped->finds, LuFind, 0).error, >,
                     1.5 * g_array_index (exact->finds, LuFind, 0).error);
}

static void
test_stray_mark_and_card (void)
{
  g_auto (Floor) floor = floor_new ();
  g_autoptr (LuReading) reading = NULL;

  lu_studio_find (floor.studio, "DC1")->tip.x += 6;
  reading = read_floor (&floor, NULL);
  assert_all_found (&floor, reading);
  lu_assert_contains (reading->notes->pdata[0], "The mark DC1 is 6");

  g_clear_pointer (&reading, lu_reading_unref);
  lu_trial_play (floor.battle, "body horse foot");
  reading = read_floor (&floor, NULL);
  g_assert_cmpuint (reading->finds->len, ==, 1);
  lu_assert_contains (reading->notes->pdata[1], "1 card stands for nothing");
}

static void
test_too_few_and_in_line (void)
{
  g_auto (Floor) floor = floor_new ();

  lu_studio_take_up (floor.studio, "C");
  lu_studio_take_up (floor.studio, "DC1");
  assert_refused (&floor, LU_ERROR_IMPOSSIBLE, "A, B and AB1 lie in a line");
  lu_studio_take_up (floor.studio, "AB1");
  assert_refused (&floor, LU_ERROR_TOO_FEW, "only A, B and D");
}

static void
test_crossed (void)
{
  g_auto (Floor) floor = floor_new ();

  exchange (&floor, "C", "D");
  assert_refused (&floor, LU_ERROR_IMPOSSIBLE, "C and D are crossed");
}

static void
test_wrong_field (void)
{
  g_auto (Floor) floor = floor_new ();

  lu_studio_take_up (floor.studio, "AB1");
  lu_studio_take_up (floor.studio, "DC1");
  lu_trial_play (floor.battle, "floor 72 48");
  assert_refused (&floor, LU_ERROR_IMPOSSIBLE, "do not fit a field of 6");
}

static void
test_duplicate (void)
{
  g_auto (Floor) floor = floor_new ();
  g_autoptr (GPtrArray) readings = lu_readings_new ();
  g_autoptr (GArray) finds = NULL;
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (readings, read_floor (&floor, NULL));
  lu_studio_lay (floor.studio, "foot", (LuVec){ 32, 12 }, 0);
  assert_refused (&floor, LU_ERROR_IMPOSSIBLE, "“foot” is in the picture twice");

  lu_studio_find (floor.studio, "foot")->tip = (LuVec){ 400, 400 };
  g_ptr_array_add (readings, read_floor (&floor, NULL));
  g_assert_false (lu_readings_check (readings, floor.battle->table, &error));
  lu_assert_contains (error->message, "“foot” is in floor.jpg and in floor.jpg, at places 14");
  finds = lu_readings_merge (readings);
  LU_FOREACH (const LuFind, find, finds)
    g_assert_cmpfloat_with_epsilon (find->tip.x, g_str_equal (find->name, "foot") ? 32 : 57, 0.25);
}

static void
test_tiny_and_stopped (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("floor 72 42");
  g_autoptr (GArray) deck = lu_deck_new (battle);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  LuProgress progress = { cancellable };

  for (int side = 1; side < 40; side += 5)
    {
      g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 300, side);
      g_autoptr (GError) error = NULL;

      gdk_pixbuf_fill (picture, 0);
      if (side > 30)
        g_cancellable_cancel (cancellable);
      g_assert_null (lu_reading_new (picture, "", deck, battle->table, &progress, &error));
      g_assert_cmpint (error->code, ==, side > 30 ? (int) G_IO_ERROR_CANCELLED : LU_ERROR_TOO_FEW);
    }
}

static void
test_straightened (void)
{
  g_auto (Floor) floor = floor_new ();
  g_autoptr (LuReading) reading = read_floor (&floor, NULL);
  g_autofree char *order = lu_reading_dup_order (reading, floor.battle->table);
  g_autoptr (GdkPixbuf) picture = lu_picture_decode (reading->jpeg, "", LU_PICTURE_WHOLE, NULL);
  g_autoptr (LuMosaic) flat = lu_mosaic_new (floor.battle->table, FALSE);
  g_autoptr (LuMosaic) raised = lu_mosaic_new (floor.battle->table, TRUE);
  g_autoptr (GPtrArray) underlays = NULL;
  g_autoptr (GArray) pins = NULL;
  LuVantage vantage = { 0 };

  lu_trial_play (floor.battle, order);
  underlays = lu_battle_list_underlays (floor.battle, NULL);
  pins = lu_event_list_pins (underlays->pdata[0]);
  g_assert_true (lu_vantage_init (&vantage, lu_picture_get_size (picture), pins,
                                  ((const LuEvent *) underlays->pdata[0])->lens, NULL));
  lu_mosaic_add (flat, picture, &vantage);
  lu_mosaic_add (raised, picture, &vantage);

  /* The foot of the hill's near side is at 14, and its far edge is at 32 but seems to be at 33.3.
   */
  g_assert_false (is_green (get_colour (flat, (LuVec){ 52, 13.8 })));
  g_assert_true (is_green (get_colour (flat, (LuVec){ 52, 14.2 })));
  g_assert_true (is_green (get_colour (flat, (LuVec){ 52, 33.1 })));
  g_assert_false (is_green (get_colour (flat, (LuVec){ 52, 33.5 })));

  g_assert_true (is_green (get_colour (raised, (LuVec){ 52, 31.6 })));
  g_assert_cmphex (get_colour (raised, (LuVec){ 52, 32.6 }) >> 24, <, 0xff);
  g_assert_cmphex (get_colour (raised, (LuVec){ 52, 33.8 }) >> 24, ==, 0xff);

  /* The card's black border is on the hill, 3.95 in behind the trail. */
  g_assert_cmphex (get_colour (raised, (LuVec){ 57, 23 - 3.5 }) & 0xff, <, 50);
  g_assert_cmphex (get_colour (raised, (LuVec){ 57, 23 - 3.85 }) & 0xff, >, 100);
  g_assert_cmphex (get_colour (flat, (LuVec){ 57, 23 - 3.85 }) & 0xff, <, 100);
}

static void
test_belongs_to_its_move (void)
{
  static const char *const underlay =
      "underlay a.jpg 10 90 at 0 0 90 90 at 144 0 70 20 at 144 108 30 20 at 0 108";
  static const guint counts[] = { 0, 0, 0, 1, 2, 2, 1 };
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 3", "put blue infantry b 3",
                                              "begin red", underlay, underlay, "end", underlay);
  g_autoptr (GPtrArray) present = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autoptr (GPtrArray) underlays =
          lu_battle_list_underlays (battle, &g_array_index (battle->lines, LuLine, i));

      g_assert_cmpuint (underlays->len, ==, counts[i]);
    }
  lu_trial_play (battle, "strike 7");
  present = lu_battle_list_underlays (battle, NULL);
  g_assert_cmpuint (present->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/slipped-marks", test_slipped_marks);
  g_test_add_func ("/reading/stray-mark-and-card", test_stray_mark_and_card);
  g_test_add_func ("/reading/too-few-and-in-line", test_too_few_and_in_line);
  g_test_add_func ("/reading/crossed", test_crossed);
  g_test_add_func ("/reading/wrong-field", test_wrong_field);
  g_test_add_func ("/reading/duplicate", test_duplicate);
  g_test_add_func ("/reading/tiny-and-stopped", test_tiny_and_stopped);
  g_test_add_func ("/reading/straightened", test_straightened);
  g_test_add_func ("/reading/belongs-to-its-move", test_belongs_to_its_move);
  return g_test_run ();
}
