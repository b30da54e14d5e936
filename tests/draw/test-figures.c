/* Whatever differs under the rules must look different, in every theme and without colour. */
#include "draw/lu-field-scene.h"
#include "draw/lu-painter.h"
#include "lu-trial.h"

#define SIZE 120

/* Pixels to the inch, as when the whole table is on a small screen. */
#define SCALE 8

/* Of 255, and how many pixels must differ by so much. */
#define CONTRAST 50
#define LEAST_PIXELS 4

/* Likewise, when it is a whole floor: a man is as small as he is ever drawn. */
#define LEAST_SCALE 3.5

#define N_THEMES 7

/* How bright red, green and blue look: to most eyes, without red cones, and without green ones. */
static const double eyes[][3] = { { 0.3, 0.6, 0.1 }, { 0.11, 0.79, 0.1 }, { 0.37, 0.6, 0.03 } };

static const LuTheme *
get_theme (int index)
{
  const LuTheme *const themes[N_THEMES] = { lu_theme_get (FALSE),
                                            lu_theme_get (TRUE),
                                            lu_theme_get_for_maps (),
                                            lu_theme_get_for_templates (),
                                            lu_theme_get_for_projector (),
                                            lu_theme_get_high_contrast (FALSE),
                                            lu_theme_get_high_contrast (TRUE) };

  return themes[index];
}

/* The greys of the ground round 48, 36, which is the middle of a pixel. */
static guint8 *
paint_scene (LuScene *scene, double scale, const LuTheme *theme, const double eye[3])
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (picture);
  guint8 *greys = g_new (guint8, (gsize) SIZE * SIZE);
  const guint32 *pixels;

  lu_painter_clear (cr, theme);
  lu_painter_paint (cr, scene, &(LuView){ SIZE + 1, SIZE + 1, { 48, 36 }, scale }, theme);
  cairo_surface_flush (picture);
  pixels = (const void *) cairo_image_surface_get_data (picture);
  for (int i = 0; i < SIZE * SIZE; i++)
    greys[i] = (guint8) (eye[0] * (pixels[i] >> 16 & 0xff) + eye[1] * (pixels[i] >> 8 & 0xff)
                         + eye[2] * (pixels[i] & 0xff));
  cairo_destroy (cr);
  cairo_surface_destroy (picture);
  return greys;
}

/* With no labels. */
static guint8 *
paint_greys (const LuTable *table, const LuTheme *theme)
{
  g_autoptr (LuScene) scene = lu_scene_new (table);

  lu_scene_add_country (scene, table, SCALE);
  lu_scene_add_figures (scene, table);
  return paint_scene (scene, SCALE, theme, eyes[0]);
}

static void
assert_pictures_differ (GPtrArray *pictures, int theme)
{
  for (guint a = 0; a < pictures->len; a++)
    for (guint b = 0; b < a; b++)
      {
        const guint8 *one = pictures->pdata[a];
        const guint8 *other = pictures->pdata[b];
        int count = 0;

        for (int i = 0; i < SIZE * SIZE; i++)
          count += ABS (one[i] - other[i]) >= CONTRAST;
        if (count < LEAST_PIXELS)
          g_error ("In theme %d, pictures %u and %u differ in %d pixels", theme, b, a, count);
      }
}

static void
assert_all_differ (GPtrArray *tables)
{
  for (int theme = 0; theme < N_THEMES; theme++)
    {
      g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);

      LU_FOREACH_PTR (const LuTable, table, tables)
        g_ptr_array_add (pictures, paint_greys (table, get_theme (theme)));
      assert_pictures_differ (pictures, theme);
    }
}

/* The table as it stands, and after each of @orders in turn, must all look different. */
static void
assert_changes (LuBattle *battle, const char *const *orders)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_table_free);

  g_ptr_array_add (tables, lu_table_copy (battle->table));
  for (const char *const *order = orders; *order != NULL; order++)
    {
      lu_trial_record_printf (battle, "%s", *order);
      g_ptr_array_add (tables, lu_table_copy (battle->table));
    }
  assert_all_differ (tables);
}

static LuBattle *
put_down (const char *side, const char *what)
{
  LuBattle *battle = lu_trial_new ("rules basic");

  lu_trial_record_printf (battle, "put %s %s at 48 36", side, what);
  lu_trial_record_printf (battle, "put %s gun g at 10 10", side);
  return battle;
}

static void
test_men (gconstpointer side)
{
  g_autoptr (LuBattle) foot = lu_trial_new ("rules basic");
  g_autoptr (LuBattle) horse = put_down (side, "cavalry man");

  lu_trial_play (foot, "put red infantry others 4 from 5 5 to 8 5");
  for (int i = 1; i <= LU_N_TROOP_EMBLEMS; i++)
    lu_trial_record_printf (foot, "troop type%d", i);
  lu_trial_play (foot, "enrol type1 others1", "enrol type2 others2", "enrol type3 others3");
  lu_trial_record_printf (foot, "put %s infantry late at 48 36", (const char *) side);
  lu_trial_record_printf (foot, "put %s gun g at 10 10", (const char *) side);
  assert_changes (foot, LU_LIST ("enrol type1 late", "enrol type2 late", "enrol type3 late",
                                 "enrol type4 late", "gunners g late"));
  assert_changes (horse, LU_LIST ("dismount man", "enrol vehicle man", "mount man"));
}

static void
test_guns (gconstpointer side)
{
  g_autoptr (LuBattle) battle = put_down (side, "gun piece");
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_table_free);

  assert_changes (battle, LU_LIST ("enrol howitzer piece", "lose piece", "correct piece remove"));

  /* A prize is not taken for one of its holder's own. */
  for (int prize = 0; prize < 2; prize++)
    {
      g_autoptr (LuBattle) other = put_down (side, "gun piece");

      lu_trial_record_printf (other, prize ? "capture piece" : "correct piece holder %s",
                              g_str_equal (side, "red") ? "blue" : "red");
      g_ptr_array_add (tables, lu_table_copy (other->table));
    }
  assert_all_differ (tables);
}

static void
test_works (gconstpointer order)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("rules basic", "put red gun g at 48 10", "stream brook 48 20 48 60", order);
  g_autoptr (LuBattle) bare = lu_trial_new ("rules basic", "stream brook 48 20 48 60");
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();

  assert_changes (battle, LU_LIST ("works it heavy", "batter g it dice 6"));
  g_assert_cmpuint (battle->table->country->ruins->len, ==, 1);
  g_ptr_array_add (tables, (gpointer) battle->table);
  g_ptr_array_add (tables, (gpointer) bare->table);
  assert_all_differ (tables);
}

static LuScene *
begin_floor (void)
{
  g_autoptr (LuTable) table = lu_table_new ();
  LuScene *scene = lu_scene_new (table);

  lu_scene_add_box (scene, LU_INK_FLOOR, (LuVec){ 0, 0 }, (LuVec){ 96, 72 });
  return scene;
}

static LuPiece
make_man (LuSide side, LuKind kind)
{
  return (LuPiece){
    .side = side, .kind = kind, .state = LU_STATE_ARMED, .at = lu_point_from_vec ((LuVec){ 48, 36 })
  };
}

/* How far the middle of the picture stands out from the floor, and how far anything does. */
static void
measure_ink (const guint8 *greys, int *middle, int *most)
{
  *middle = ABS (greys[SIZE / 2 * SIZE + SIZE / 2] - greys[0]);
  *most = 0;
  for (int i = 0; i < SIZE * SIZE; i++)
    *most = MAX (*most, ABS (greys[i] - greys[0]));
}

/* Red is solid and Blue is open, however small. A shade alone would not do. */
static void
assert_side_shows (LuSide side, LuKind kind, double scale)
{
  g_autoptr (LuScene) scene = begin_floor ();
  LuPiece man = make_man (side, kind);

  lu_scene_add_figure (scene, &man);
  for (int theme = 0; theme < N_THEMES; theme++)
    for (guint eye = 0; eye < G_N_ELEMENTS (eyes); eye++)
      {
        g_autofree guint8 *greys = paint_scene (scene, scale, get_theme (theme), eyes[eye]);
        int middle = 0;
        int most = 0;

        measure_ink (greys, &middle, &most);
        if (side == LU_SIDE_RED ? middle < CONTRAST : (middle > CONTRAST / 2 || most < CONTRAST))
          g_error ("Side %d, kind %d, theme %d, eye %u: %d in the middle, %d at most", side, kind,
                   theme, eye, middle, most);
      }
}

static void
test_sides (void)
{
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    for (LuKind kind = LU_KIND_INFANTRY; kind <= LU_KIND_CAVALRY; kind++)
      {
        assert_side_shows (side, kind, LEAST_SCALE);
        assert_side_shows (side, kind, SCALE);
      }
}

/* A man who is chosen, in a melee, in support, dead or a prisoner, and one who is none of those. */
static void
test_marks (gconstpointer side)
{
  static const int screens[] = { 0, 1, 4, 5, 6 };
  static const LuInk halos[] = { LU_INK_UNSEEN, LU_INK_SELECTED, LU_INK_FIGHTER, LU_INK_SUPPORT };
  LuPiece man = make_man (GPOINTER_TO_INT (side), LU_KIND_INFANTRY);
  LuPiece prisoner = man;

  prisoner.state = LU_STATE_PRISONER;
  for (guint i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);

      for (guint mark = 0; mark < G_N_ELEMENTS (halos) + 2; mark++)
        {
          g_autoptr (LuScene) scene = begin_floor ();

          if (mark < G_N_ELEMENTS (halos))
            lu_scene_add_halo (scene, halos[mark], &man);
          lu_scene_add_figure (scene, mark == G_N_ELEMENTS (halos) ? &prisoner : &man);
          if (mark > G_N_ELEMENTS (halos))
            lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS, lu_piece_centre (&man));
          g_ptr_array_add (pictures, paint_scene (scene, SCALE, get_theme (screens[i]), eyes[0]));
        }
      assert_pictures_differ (pictures, screens[i]);
    }
}

static void
test_tags (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "rules basic", "put red cavalry horse 4 from 10 5 to 14 5", "put red gun g at 40 7",
      "put red infantry crew 5 from 38 3 to 42 3", "put red infantry scouts 3 from 70 5 to 72 5",
      "gunners g crew", "enrol howitzer g", "enrol light-infantry scouts", "dismount horse");
  g_autoptr (LuScene) scene = lu_scene_new (battle->table);
  g_autoptr (GString) tags = g_string_new (NULL);

  lu_scene_add_tags (scene, battle->table);
  LU_FOREACH (const LuMark, mark, scene->marks)
    g_string_append_printf (tags, "[%s]", mark->text);
  g_assert_cmpstr (tags->str, ==, "[4 horse, on foot][g (howitzer)][3 scouts (light-infantry)]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/figures/men/red", "red", test_men);
  g_test_add_data_func ("/figures/men/blue", "blue", test_men);
  g_test_add_data_func ("/figures/guns/red", "red", test_guns);
  g_test_add_data_func ("/figures/guns/blue", "blue", test_guns);
  g_test_add_data_func ("/figures/works/house", "house it 42 34 46 38", test_works);
  g_test_add_data_func ("/figures/works/wall", "wall it 42 36 46 36", test_works);
  g_test_add_data_func ("/figures/works/bridge", "bridge it 44 34 52 38", test_works);
  g_test_add_func ("/figures/sides", test_sides);
  g_test_add_data_func ("/figures/marks/red", GINT_TO_POINTER (LU_SIDE_RED), test_marks);
  g_test_add_data_func ("/figures/marks/blue", GINT_TO_POINTER (LU_SIDE_BLUE), test_marks);
  g_test_add_func ("/figures/tags", test_tags);
  return g_test_run ();
}
