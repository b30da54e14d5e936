/* The projector's warp and its calibration, against a lens worked out by hand. */
#include "draw/lu-keystone.h"
#include "draw/lu-painter.h"
#include "lu-trial.h"

static const LuVec screen = { 800, 600 };
static const LuVec points[] = { { 48, 36 }, { 96, 36 }, { 96, 72 }, { 48, 72 } };

/* A projector 40 in above the line y = 0, which looks along the floor: that line is its horizon. */
static LuVec
light (LuVec floor)
{
  return (LuVec){ 400 + 500 * (floor.x - 72) / floor.y, 20000 / floor.y - 100 };
}

static LuVec
fall (LuVec pixels)
{
  double y = 20000 / (pixels.y + 100);

  return (LuVec){ 72 + (pixels.x - 400) * y / 500, y };
}

static LuKeystone
calibrate (void)
{
  LuKeystone keystone = { 0 };

  for (guint i = 0; i < LU_N_HANDLES; i++)
    keystone.pins[i].picture =
        (LuVec){ light (points[i]).x / screen.x, light (points[i]).y / screen.y };
  g_assert_true (lu_keystone_set_points (&keystone, points, NULL));
  return keystone;
}

static LuScene *
new_scene (void)
{
  g_autoptr (LuTable) table = lu_table_new ();

  return lu_scene_new (table);
}

static LuScene *
warp (const LuScene *scene)
{
  LuKeystone keystone = calibrate ();
  LuWarp lens = lu_keystone_get_warp (&keystone, screen, screen);

  return lu_warp_scene (&lens, scene);
}

/* Its corners and the middles of its chords all lie @gap from @inner. */
static void
assert_surrounds (const LuMark *mark, const LuOutline *inner, double gap)
{
  GArray *ring = mark->paths->pdata[0];
  double length = 0;

  for (guint i = 0; i < ring->len; i++)
    {
      LuVec at = fall (lu_warp_place (g_array_index (ring, LuVec, i)));
      LuVec next = fall (lu_warp_place (lu_ring_next (ring, i)));
      LuOutline corner = lu_outline_of_point (at);
      LuOutline middle = lu_outline_of_point (lu_vec_mix (at, next, 0.5));

      g_assert_cmpfloat_with_epsilon (lu_outline_gap (inner, &corner, NULL), gap, 1e-5);
      g_assert_cmpfloat_with_epsilon (lu_outline_gap (inner, &middle, NULL), gap, 0.004);
      length += lu_vec_distance (at, next);
    }
  g_assert_cmpfloat (length, >, 6.2 * gap);
}

static void
test_true_shapes (void)
{
  g_autoptr (LuScene) scene = new_scene ();
  g_autoptr (LuScene) warped = NULL;
  LuPiece horse = { .kind = LU_KIND_CAVALRY,
                    .at = { 80 * LU_INCH, 50 * LU_INCH },
                    .facing = 30 * LU_DEGREE };
  LuOutline outline = lu_piece_outline (&horse, &scene->figures);
  LuOutline centre = lu_outline_of_point ((LuVec){ 60, 45 });

  lu_scene_add_circle (scene, LU_INK_MOVE_CIRCLE, centre.centre, 6);
  lu_scene_add_halo (scene, LU_INK_SELECTED, &horse);
  warped = warp (scene);
  assert_surrounds (&g_array_index (warped->marks, LuMark, 0), &centre, 6);
  assert_surrounds (&g_array_index (warped->marks, LuMark, 1), &outline, 0.15);
}

/* A disc that runs under the projector and behind it lights just the pixels that fall within it. */
static void
test_horizon (void)
{
  g_autoptr (LuScene) scene = new_scene ();
  g_autoptr (LuScene) warped = NULL;
  LuView view = lu_warp_get_view (&(LuWarp){ .size = screen });
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 800, 600);
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (image);
  cairo_t *cr = cairo_create (image);
  LuVec centre = { 60, 5 };

  lu_scene_add_circle (scene, LU_INK_SELECTED, centre, 50);
  lu_scene_add_line (scene, LU_INK_STRING, (LuVec[]){ { 0, -900 }, { 144, -900 } }, 2);
  lu_scene_add_sign (scene, LU_INK_BOLT, LU_SIGN_DOT, (LuVec){ 72, -300 });
  lu_scene_take_label (scene, LU_INK_NOTE, (LuVec){ 72, -300 }, (LuVec){ 0, 1 }, g_strdup ("No"));
  warped = warp (scene);
  g_assert_cmpuint (warped->marks->len, ==, 1);

  lu_painter_lay_out (warped, &view, lu_theme_get_for_projector ());
  lu_painter_paint (cr, warped, &view, lu_theme_get_for_projector ());
  cairo_surface_flush (image);
  for (int y = 0; y < 600; y++)
    for (int x = 0; x < 800; x++)
      {
        double distance = lu_vec_distance (fall ((LuVec){ x + 0.5, y + 0.5 }), centre);

        if (fabs (distance - 50) > 0.3)
          g_assert_cmpint ((pixels[y * 800 + x] & 0xffffff) != 0, ==, distance < 50);
      }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
assert_refused (const LuKeystone *keystone, GError **error, const char *cause)
{
  LuKeystone before = calibrate ();

  g_assert_error (*error, LU_ERROR, LU_ERROR_IMPOSSIBLE);
  g_assert_nonnull (strstr ((*error)->message, cause));
  g_assert_cmpmem (keystone, sizeof *keystone, &before, sizeof before);
  g_clear_error (error);
}

static void
test_refusals (void)
{
  LuKeystone keystone = calibrate ();
  const LuPin *pins = keystone.pins;
  g_autoptr (GError) error = NULL;

  lu_keystone_move (&keystone, 0, lu_vec_mix (pins[1].picture, pins[3].picture, 0.3), &error);
  assert_refused (&keystone, &error, "1, 2 and 4 lie in a line");
  lu_keystone_move (&keystone, 0, lu_vec_mix (pins[1].picture, pins[3].picture, 0), &error);
  assert_refused (&keystone, &error, "in a line");
  lu_keystone_move (&keystone, 0, (LuVec){ 0.99, 0.5 }, &error);
  assert_refused (&keystone, &error, "crossed");
  lu_keystone_set_points (&keystone, (LuVec[]){ { 0, 0 }, { 36, 0 }, { 72, 0 }, { 0, 72 } },
                          &error);
  assert_refused (&keystone, &error, "1, 2 and 3 lie in a line");
  lu_keystone_set_points (&keystone, (LuVec[]){ points[1], points[0], points[2], points[3] },
                          &error);
  assert_refused (&keystone, &error, "crossed");
}

static void
assert_lights (const LuWarp *lens, LuVec floor, LuVec pixels)
{
  LuVec at = { 0, 0 };

  g_assert_true (lu_mapping_apply (&lens->mapping, floor, &at));
  g_assert_cmpfloat (lu_vec_distance (at, pixels), <, 1e-5);
}

static void
test_sizes_and_turns (void)
{
  LuKeystone keystone = calibrate ();
  LuWarp in_a_window = lu_keystone_get_warp (&keystone, (LuVec){ 500, 300 }, screen);
  LuWarp finer = lu_keystone_get_warp (&keystone, screen, lu_vec_scale (screen, 2));
  LuWarp turned;

  assert_lights (&in_a_window, (LuVec){ 61, 47 }, light ((LuVec){ 61, 47 }));
  assert_lights (&finer, (LuVec){ 61, 47 }, lu_vec_scale (light ((LuVec){ 61, 47 }), 2));
  g_assert_true (lu_keystone_turn (&keystone, NULL));
  turned = lu_keystone_get_warp (&keystone, screen, screen);
  assert_lights (&turned, points[0], light (points[1]));
}

static void
test_any_floor (void)
{
  static const LuVec floors[] = { { 144, 108 }, { 6000, 24 }, { 24, 6000 } };

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      LuKeystone keystone = lu_keystone_for_floor (floors[i], screen, screen);

      g_assert_true (lu_keystone_move (&keystone, 0, keystone.pins[0].picture, NULL));
    }
}

static gboolean
read_handles (LuKeystone *keystone, GVariant *floating)
{
  g_autoptr (GVariant) handles = g_variant_ref_sink (floating);

  return lu_keystone_from_variant (keystone, handles);
}

static void
test_remembering (void)
{
  static const LuPin damages[] = { { { NAN, 0.5 }, { 48, 36 } },
                                   { { 1e300, 0 }, { 0, 0 } },
                                   { { 0.1, 0.7 }, { INFINITY, 0 } },
                                   { { 0.1, 0.7 }, { 72, 54 } } };
  LuKeystone keystone = calibrate ();
  LuKeystone read = { 0 };

  g_assert_true (read_handles (&read, lu_keystone_to_variant (&keystone)));
  g_assert_false (read_handles (&read, g_variant_new_parsed ("[((0.1, 0.7), (48.0, 36.0))]")));
  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      LuKeystone damaged = keystone;

      damaged.pins[0] = damages[i];
      g_assert_false (read_handles (&read, lu_keystone_to_variant (&damaged)));
    }
  g_assert_cmpmem (&read, sizeof read, &keystone, sizeof keystone);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/warp/true-shapes", test_true_shapes);
  g_test_add_func ("/warp/horizon", test_horizon);
  g_test_add_func ("/keystone/refusals", test_refusals);
  g_test_add_func ("/keystone/sizes-and-turns", test_sizes_and_turns);
  g_test_add_func ("/keystone/any-floor", test_any_floor);
  g_test_add_func ("/keystone/remembering", test_remembering);
  return g_test_run ();
}
