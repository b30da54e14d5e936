#include "base/lu-dice.h"
#include "draw/lu-field-scene.h"
#include "draw/lu-gesture.h"
#include "draw/lu-overlays.h"
#include "draw/lu-painter.h"
#include "lu-trial.h"
#include "measure/lu-crowd.h"
#include "measure/lu-zone.h"

#define SIZE 600

static LuBattle *
set_charge (void)
{
  return lu_trial_new ("put red infantry r 5 from 50 30 to 54 30",
                       "put blue infantry b 3 from 51 41 to 53 41", "put red gun g at 20 30",
                       "put red infantry crew 4 from 17 24 to 23 24", "begin red move 3");
}

static LuRehearsal *
drag (const LuBattle *battle, LuVec shift, double slack)
{
  g_autoptr (GPtrArray) body = lu_table_list_body (battle->table, "r");

  return lu_rehearsal_new_for_drag (battle, &(LuDrag){ body, shift, FALSE, slack });
}

static void
test_drag_into_contact (void)
{
  g_autoptr (LuBattle) battle = set_charge ();
  static const double rough[] = { 9.7, 10.3, 11, 11.6 };

  for (guint i = 0; i < G_N_ELEMENTS (rough); i++)
    {
      g_autoptr (LuRehearsal) rehearsal = drag (battle, (LuVec){ 0, rough[i] }, 1);

      g_assert_cmpuint (rehearsal->ruling->faults->len, ==, 0);
      g_assert_cmpuint (rehearsal->ending->fights->len, ==, 1);
    }
}

static void
test_drag_left_alone (void)
{
  g_autoptr (LuBattle) battle = set_charge ();
  g_autoptr (LuRehearsal) short_of_it = drag (battle, (LuVec){ 0, 9 }, 1);
  g_autoptr (LuRehearsal) exact = drag (battle, (LuVec){ 0, 10.5 }, 0);

  g_assert_cmpstr (short_of_it->order, ==, "move r by 0 9 within 0.5");
  g_assert_cmpuint (short_of_it->ending->fights->len, ==, 0);
  g_assert_cmpstr (exact->order, ==, "move r by 0 10.5");
  g_assert_cmpstr (g_array_index (exact->ruling->faults, LuFault, 0).name, ==, "too-close");
}

static void
test_draw_line (void)
{
  static const struct
  {
    LuVec from, to;
    const char *order;
  } strokes[] = {
    { { 50, 34 }, { 54, 34 }, "move r from 50 34 to 54 34 form line" },
    { { 52, 33 }, { 52, 36 }, "move r from 52 33 to 52 36 form column" },
    { { 52, 36 }, { 52, 33 }, "move r from 52 33 to 52 36 form column" },
  };
  g_autoptr (LuBattle) battle = set_charge ();
  g_autoptr (GPtrArray) body = lu_table_list_body (battle->table, "r");

  for (guint i = 0; i < G_N_ELEMENTS (strokes); i++)
    {
      g_autoptr (LuRehearsal) rehearsal =
          lu_rehearsal_new_for_line (battle, &(LuDrag){ body }, strokes[i].from, strokes[i].to);

      g_assert_cmpstr (rehearsal->order, ==, strokes[i].order);
    }
}

static void
test_drag_to_end_of_string (void)
{
  g_autoptr (LuBattle) battle = set_charge ();

  for (int degrees = 60; degrees <= 300; degrees += 7)
    {
      LuVec direction = lu_vec_from_heading (degrees * LU_DEGREE);
      g_autoptr (LuRehearsal) hurried = drag (battle, lu_vec_scale (direction, 12.8), 1);
      g_autoptr (LuRehearsal) foul = drag (battle, lu_vec_scale (direction, 13.2), 1);

      g_assert_cmpuint (hurried->ruling->faults->len, ==, 0);
      g_assert_cmpfloat (hurried->ruling->string_length, >, 11.98);
      g_assert_cmpstr (g_array_index (foul->ruling->faults, LuFault, 0).name, ==, "too-far");
    }
}

static void
test_drag_off_the_field (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 5 from 50 8 to 54 8", "begin red move 3");
  g_autoptr (LuRehearsal) to_the_line = drag (battle, (LuVec){ 0, -8 }, 1);
  g_autoptr (LuRehearsal) over_it = drag (battle, (LuVec){ 3, -13 }, 1);

  g_assert_cmpstr (to_the_line->order, ==, "move r by 0 -8 within 0.5");
  g_assert_cmpstr (over_it->order, ==, "retire r");
  g_assert_cmpuint (over_it->ruling->faults->len, ==, 0);
}

static double
measure_from (GArray *outlines, LuVec point)
{
  LuOutline spot = lu_outline_of_point (point);
  double least = HUGE_VAL;

  LU_FOREACH (const LuOutline, outline, outlines)
    least = fmin (least, lu_outline_gap (outline, &spot, NULL));
  return least;
}

static double
measure_to_paths (GPtrArray *paths, LuVec point)
{
  double least = HUGE_VAL;

  LU_FOREACH_PTR (GArray, path, paths)
    for (guint i = 0; i + 1 < path->len; i++)
      least = fmin (least, lu_vec_distance (point, lu_segment_nearest (
                                                       g_array_index (path, LuVec, i),
                                                       g_array_index (path, LuVec, i + 1), point)));
  return least;
}

/* The drawn edge lies six inches from the nearest outline, and has no gaps. */
static void
test_zone_edge (void)
{
  g_autoptr (LuTable) table = lu_table_new ();
  LuDice dice = lu_dice_new (6);

  for (int trial = 0; trial < 30; trial++)
    {
      g_autoptr (GArray) outlines = lu_array_new (LuOutline);
      g_autoptr (GPtrArray) edge = NULL;
      LuVec inside = { 0, 0 };

      for (int i = 0; i <= trial; i++)
        {
          LuPiece piece = { .kind = lu_dice_roll (&dice, LU_N_KINDS) - 1,
                            .at = lu_point_from_vec ((LuVec){ 20 * lu_dice_uniform (&dice),
                                                              8 * lu_dice_uniform (&dice) }),
                            .facing = lu_dice_roll (&dice, 359) * LU_DEGREE };
          LuOutline outline = lu_piece_outline (&piece, &table->figures);

          g_array_append_val (outlines, outline);
          inside = outline.centre;
        }
      edge = lu_zone_dup_edge (outlines, 6);

      LU_FOREACH_PTR (GArray, path, edge)
        LU_FOREACH (const LuVec, point, path)
          g_assert_cmpfloat_with_epsilon (measure_from (outlines, *point), 6, 0.02);
      for (int degrees = 0; degrees < 360; degrees += 15)
        {
          LuVec point = inside;

          while (measure_from (outlines, point) < 6 - 1e-6)
            point = lu_vec_step (point, lu_vec_from_heading (degrees * LU_DEGREE),
                                 6 - measure_from (outlines, point));
          g_assert_cmpfloat (measure_to_paths (edge, point), <, 0.05);
        }
    }
}

/* Only this box is repainted as the pointer moves, so ink outside it would be cut off. */
static void
assert_ink_within_box (LuScene *scene, const LuView *view)
{
  const LuTheme *theme = lu_theme_get (FALSE);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);
  LuBox box = lu_painter_lay_out (scene, view, theme);
  int n_inked = 0;

  lu_painter_paint (cr, scene, view, theme);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      if (cairo_image_surface_get_data (surface)[y * cairo_image_surface_get_stride (surface) + x]
          != 0)
        {
          g_assert_true (x >= box.x && x < box.x + box.width && y >= box.y
                         && y < box.y + box.height);
          n_inked++;
        }
  g_assert_cmpint (n_inked, >, 100);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_live_bounds (void)
{
  g_autoptr (LuBattle) battle = set_charge ();
  g_autoptr (LuRehearsal) charge = drag (battle, (LuVec){ 0, 10.2 }, 1);
  g_autoptr (LuGunnery) gunnery =
      lu_book_lay_gun (battle->book, battle->table, lu_table_find (battle->table, "g"));
  g_autoptr (LuShot) shot = lu_gunnery_fire (gunnery, (LuVec){ 52, 41 }, NULL);

  for (int turns = 0; turns < 4; turns++)
    {
      LuView view = { SIZE, SIZE, { 50, 40 }, 3 + 9 * turns, turns };
      g_autoptr (LuScene) melee = lu_scene_new (battle->table);
      g_autoptr (LuScene) bolt = lu_scene_new (battle->table);

      lu_rehearsal_show (charge, battle, melee);
      assert_ink_within_box (melee, &view);
      lu_overlay_shot (bolt, battle->table, shot, HUGE_VAL);
      assert_ink_within_box (bolt, &view);
    }
}

static void
test_tags (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry \"<b>&\" 6 from 50 30 to 55 30",
                                              "put red infantry rear 6 from 50 28 to 55 28",
                                              "put blue infantry b 6 from 50 32 to 55 32");
  g_autoptr (LuScene) scene = lu_scene_new (battle->table);
  LuView view = { SIZE, SIZE, { 50, 30 }, 6 };
  int n_tags = 0;

  lu_scene_add_pieces (scene, battle->table);
  lu_scene_add_tags (scene, battle->table);
  lu_painter_lay_out (scene, &view, lu_theme_get (FALSE));

  /* A label takes the clicks that fall on it, so it must cover no man and no other label. */
  LU_FOREACH (const LuPiece, man, battle->table->pieces)
    g_assert_null (lu_scene_find_tag (scene, lu_view_to_pixels (&view, lu_piece_centre (man))));
  LU_FOREACH (const LuMark, mark, scene->marks)
    if (mark->ids != NULL)
      {
        g_assert_cmpuint (mark->ids->len, ==, 6);
        g_assert_true (lu_scene_find_tag (scene, (LuVec){ mark->box.x + mark->box.width / 2,
                                                          mark->box.y + mark->box.height / 2 })
                       == mark->ids);
        g_assert_true (n_tags++ > 0 || g_str_equal (mark->text, "6 <b>&"));
      }
  g_assert_cmpint (n_tags, ==, 3);
}

/* Returns how many names of places are shown. None may lie on another, or on a tag. */
static int
count_clear_names (const LuTable *table, double scale, const LuTheme *theme)
{
  g_autoptr (LuScene) scene = lu_scene_new (table);
  int count = 0;

  lu_scene_add_country (scene, table, scale);
  lu_scene_add_pieces (scene, table);
  lu_scene_add_tags (scene, table);
  lu_painter_lay_out (scene, &(LuView){ SIZE, SIZE, { 50, 30 }, scale }, theme);
  LU_FOREACH (const LuMark, name, scene->marks)
    if (name->ink == LU_INK_PLACE_NAME && name->box.width > 0)
      {
        LuBox letters = { name->box.x + 4, name->box.y + 4, name->box.width - 8,
                          name->box.height - 8 };

        LU_FOREACH (const LuMark, other, scene->marks)
          g_assert_true (other == name || other->box.width == 0
                         || !lu_box_overlaps (&letters, &other->box));
        count++;
      }
  return count;
}

static void
test_place_names (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "hill Churchill 40 22 60 38", "house Vicarage 44 26 48 30", "house Almshouse 50 26 54 30",
      "house Schoolhouse 47 32 51 35", "put red infantry fusiliers 6 from 46 24 to 52 24");

  g_assert_cmpint (count_clear_names (battle->table, 3, lu_theme_get (FALSE)), >=, 2);
  g_assert_cmpint (count_clear_names (battle->table, 3, lu_theme_get_for_maps ()), >=, 2);
  g_assert_cmpint (count_clear_names (battle->table, 24, lu_theme_get (FALSE)), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drag/into-contact", test_drag_into_contact);
  g_test_add_func ("/drag/left-alone", test_drag_left_alone);
  g_test_add_func ("/drag/a-line", test_draw_line);
  g_test_add_func ("/drag/to-end-of-string", test_drag_to_end_of_string);
  g_test_add_func ("/drag/off-the-field", test_drag_off_the_field);
  g_test_add_func ("/scene/zone-edge", test_zone_edge);
  g_test_add_func ("/scene/live-bounds", test_live_bounds);
  g_test_add_func ("/scene/tags", test_tags);
  g_test_add_func ("/scene/place-names", test_place_names);
  return g_test_run ();
}
