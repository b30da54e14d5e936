/* What the players are shown does not depend on what is hidden from them. */
#include "draw/lu-keystone.h"
#include "draw/lu-overlays.h"
#include "draw/lu-painter.h"
#include "draw/lu-players-scene.h"
#include "lu-example.h"
#include "lu-trial.h"

#define WIDTH 400
#define HEIGHT 300
#define N_TRIALS 12

static void
digest_picture (GChecksum *sum, LuScene *scene, const LuView *view, const LuTheme *theme)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);

  lu_painter_lay_out (scene, view, theme);
  lu_painter_paint (cr, scene, view, theme);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  g_checksum_update (sum, cairo_image_surface_get_data (image), (gssize) WIDTH * HEIGHT * 4);
  g_checksum_update (sum, (gconstpointer) &scene->marks->len, sizeof scene->marks->len);
  cairo_surface_destroy (image);
}

/* Takes @scene, and paints it both on a screen and through a projector. */
static void
digest_scene (GChecksum *sum, LuScene *scene, LuVec floor)
{
  LuView view = { WIDTH, HEIGHT };
  LuVec size = { WIDTH, HEIGHT };
  LuKeystone keystone = lu_keystone_for_floor (floor, size, size);
  LuWarp warp = lu_keystone_get_warp (&keystone, size, size);
  g_autoptr (LuScene) warped = lu_warp_scene (&warp, scene);

  lu_view_fit (&view, floor, 20);
  digest_picture (sum, scene, &view, lu_theme_get (FALSE));
  view = lu_warp_get_view (&warp);
  digest_picture (sum, warped, &view, lu_theme_get_for_projector ());
  lu_scene_free (scene);
}

/* All the players' pixels and words, while the umpire has everything in hand and measures to the
 * body called "secret". */
static char *
digest (const LuBattle *battle, LuCurtain curtain)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (LuPublic) seen = lu_public_new (battle->table, curtain);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GPtrArray) secret = lu_table_list_body (battle->table, "secret");
  const LuPiece *first = secret->pdata[0];
  LuVec floor = lu_country_size (battle->table->country);
  LuCue cue = { names,
                lu_table_is_in_play (battle->table),
                "big-gun",
                names,
                .ending = "end",
                TRUE,
                .order = "move secret by 0 1",
                .measures = TRUE,
                .ends = { { 5, 5 }, lu_piece_centre (first) },
                .end_names = { NULL, first->body } };

  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    g_ptr_array_add (names, (gpointer) piece->name);
  for (int places = 0; places < 2; places++)
    digest_scene (sum, lu_players_scene_new (seen, battle, &cue, places, 2), floor);
  digest_scene (sum, lu_players_scene_new_live (seen, battle, &cue), floor);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *points = lu_public_dup_points (seen, battle->book, side);
      g_autofree char *strength = lu_public_dup_strength (seen, side);

      g_checksum_update (sum, (const guchar *) points, -1);
      g_checksum_update (sum, (const guchar *) strength, -1);
    }
  return g_strdup (g_checksum_get_string (sum));
}

static gboolean
look_alike (const LuBattle *a, const LuBattle *b, LuCurtain curtain)
{
  g_autofree char *first = digest (a, curtain);
  g_autofree char *second = digest (b, curtain);

  return g_str_equal (first, second);
}

/* The hidden men come first, so that even the others' ids differ from seed to seed. */
static LuBattle *
raise_armies (LuSide hidden, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  LuBattle *battle = lu_trial_new ("floor 300 400");
  const char *side = lu_side_words[hidden];
  int x = g_rand_int_range (dice, 10, 200);

  lu_trial_record_printf (battle, "put %s %s secret %d from %d 400 to %d 400", side,
                          lu_kind_words[g_rand_int_range (dice, 0, 2)],
                          g_rand_int_range (dice, 3, 30), x, x + 60);
  lu_trial_record_printf (battle, "put %s gun big-gun at %d 390", side,
                          g_rand_int_range (dice, 10, 290));
  lu_trial_record_printf (battle, "put %s cavalry reserve %d", side, g_rand_int_range (dice, 2, 9));
  lu_trial_record_printf (battle, "put %s infantry open 8 from 20 0 to 34 0",
                          lu_side_words[!hidden]);
  return battle;
}

static void
test_curtain (void)
{
  for (guint32 seed = 1; seed <= N_TRIALS; seed++)
    {
      LuSide hidden = seed % 2;
      g_autoptr (LuBattle) a = raise_armies (hidden, seed);
      g_autoptr (LuBattle) b = raise_armies (hidden, seed + N_TRIALS);

      g_assert_true (look_alike (a, b, LU_CURTAIN_DRAWN));
      g_assert_true (look_alike (a, b, LU_CURTAIN_SHOWS_RED + !hidden));
      g_assert_false (look_alike (a, b, LU_CURTAIN_SHOWS_RED + hidden));
      g_assert_false (look_alike (a, b, LU_CURTAIN_RAISED));
      lu_trial_record_printf (a, "begin red");
      lu_trial_record_printf (b, "begin red");
      g_assert_false (look_alike (a, b, LU_CURTAIN_DRAWN));
    }
}

static LuBattle *
pack_a_box (guint32 seed)
{
  LuBattle *battle = raise_armies (LU_SIDE_BLUE, seed);

  lu_trial_record_printf (battle, "box secret secret big-gun reserve at 150 360");
  lu_trial_record_printf (battle, "begin blue");
  return battle;
}

static void
test_boxes (void)
{
  for (guint32 seed = 1; seed <= N_TRIALS; seed++)
    {
      g_autoptr (LuBattle) a = pack_a_box (seed);
      g_autoptr (LuBattle) b = pack_a_box (seed + N_TRIALS);

      g_assert_true (look_alike (a, b, LU_CURTAIN_RAISED));
      lu_trial_record_printf (a, "move secret by 12 0");
      g_assert_false (look_alike (a, b, LU_CURTAIN_RAISED));
      lu_trial_record_printf (b, "move secret by 12 0");
      g_assert_true (look_alike (a, b, LU_CURTAIN_RAISED));
      lu_trial_record_printf (a, seed % 2 ? "unbox secret" : "finish draw");
      lu_trial_record_printf (b, seed % 2 ? "unbox secret" : "finish draw");
      g_assert_false (look_alike (a, b, LU_CURTAIN_RAISED));
    }
}

static void
test_score (void)
{
  g_autoptr (LuBattle) battle = pack_a_box (1);
  g_autoptr (LuPublic) seen = lu_public_new (battle->table, LU_CURTAIN_DRAWN);
  g_autofree char *red = lu_public_dup_points (seen, battle->book, LU_SIDE_RED);
  g_autofree char *blue = lu_public_dup_points (seen, battle->book, LU_SIDE_BLUE);
  g_autofree char *strength = lu_public_dup_strength (seen, LU_SIDE_BLUE);

  g_assert_cmpstr (red, ==, "8");
  g_assert_cmpstr (blue, ==, "0 + ?");
  g_assert_true (g_str_has_suffix (strength, "1 closed box"));
  g_assert_false (lu_table_has_name (seen->table, "big-gun"));
}

static int
count_ink (const LuScene *scene, LuInk ink)
{
  int count = 0;

  LU_FOREACH (const LuMark, mark, scene->marks)
    count += mark->ink == ink;
  return count;
}

static const LuMark *
find_ink (const LuScene *scene, LuInk ink)
{
  LU_FOREACH (const LuMark, mark, scene->marks)
    if (mark->ink == ink)
      return mark;
  g_error ("Nothing has the ink %d", ink);
}

static void
test_box_shortens_move (void)
{
  g_autoptr (LuBattle) battle = pack_a_box (1);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  LuCue cue = { names, TRUE, .order = "move open1 by 0 5" };

  g_ptr_array_add (names, (gpointer) g_intern_string ("open1"));
  lu_trial_record_printf (battle, "rule long-move 3");
  lu_trial_record_printf (battle, "rule long-move-until 15ft");
  lu_trial_record_printf (battle, "end");
  for (int near = 0; near < 2; near++)
    {
      g_autoptr (LuPublic) seen = lu_public_new (battle->table, LU_CURTAIN_DRAWN);
      g_autoptr (LuScene) scene = lu_players_scene_new (seen, battle, &cue, FALSE, 1);
      g_autoptr (LuScene) live = lu_players_scene_new_live (seen, battle, &cue);

      g_assert_cmpfloat (find_ink (scene, LU_INK_MOVE_CIRCLE)->radius, ==, near ? 12 : 36);
      g_assert_cmpint (count_ink (live, LU_INK_STRING), ==, !near);
      lu_trial_record_printf (battle, "correct open by 110 210");
    }
}

static void
test_no_faults_or_chances (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 4 from 50 30 to 54 30", "put red gun g at 70 34",
                    "put blue infantry b 3 from 51 70 to 53 70", "begin red move 3");
  g_autoptr (LuPublic) seen = lu_public_new (battle->table, LU_CURTAIN_DRAWN);
  LuCue cue = { .gun = "g", .order = "move r1 by -20 0" };
  g_autoptr (LuScene) scene = lu_players_scene_new (seen, battle, &cue, FALSE, 1);
  g_autoptr (LuScene) live = lu_players_scene_new_live (seen, battle, &cue);

  lu_assert_faults (battle, cue.order, "too-far");
  g_assert_cmpstr (find_ink (live, LU_INK_NOTE)->text, ==, "20 in");
  g_assert_cmpint (count_ink (live, LU_INK_FAULT) + count_ink (live, LU_INK_FAULT_NOTE)
                       + count_ink (live, LU_INK_DANGER),
                   ==, 0);
  g_assert_cmpint (count_ink (scene, LU_INK_RING), ==, LU_N_RINGS);
  g_assert_cmpint (count_ink (scene, LU_INK_FLOOR) + count_ink (scene, LU_INK_RED), ==, 0);
  LU_FOREACH (const LuMark, mark, scene->marks)
    g_assert_true (mark->text == NULL || strchr (mark->text, '%') == NULL);
}

/* The box comes first, so the men have other ids on the players' table. */
static void
test_shot_and_close_call (void)
{
  g_autoptr (LuBattle) battle = pack_a_box (1);
  g_autoptr (LuPublic) seen = lu_public_new (battle->table, LU_CURTAIN_DRAWN);
  const LuPiece *man = lu_table_find (battle->table, "open3");
  const LuPiece *hidden = lu_table_find (battle->table, "secret1");
  g_autoptr (GArray) path = lu_array_new (LuBoltPoint);
  g_autoptr (GArray) dead = lu_array_new (LuCasualty);
  LuQuestion question = { .piece = man->name, .ends = { { 24, 0 }, { 24, 6 } } };
  LuCue cue = { .question = &question, .shot = &(LuShot){ path, dead }, .shot_time = 1 };
  g_autoptr (LuScene) live = NULL;

  g_array_append_vals (path, (LuBoltPoint[]){ { .x = 24, .y = 30 }, { .x = 24, .time = 1 } }, 2);
  g_array_append_vals (dead, (LuCasualty[]){ { hidden->id, 0.5 }, { man->id, 1 } }, 2);
  live = lu_players_scene_new_live (seen, battle, &cue);
  g_assert_cmpint (count_ink (live, LU_INK_DOOM), ==, 1);
  g_assert_cmpfloat (lu_vec_distance (find_ink (live, LU_INK_DOOM)->at, lu_piece_centre (man)), ==,
                     0);

  for (int shown = 1; shown >= 0; shown--, question.piece = hidden->name)
    {
      g_autoptr (LuScene) scene = lu_players_scene_new (seen, battle, &cue, FALSE, 1);

      g_assert_cmpint (count_ink (scene, LU_INK_FAULT), ==, shown);
    }
}

/* The players' table is judged afresh, and must come to the umpire's ruling. */
static void
test_same_melee (void)
{
  g_autoptr (LuBattle) battle = lu_example_play_until (3, LU_SIDE_RED, TRUE);
  g_autoptr (LuPublic) seen = lu_public_new (battle->table, LU_CURTAIN_DRAWN);
  LuCue cue = { .ending = "end prisoners lancers3-lancers5", .settling = TRUE };
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, cue.ending);
  g_autoptr (LuScene) theirs = lu_players_scene_new (seen, battle, &cue, FALSE, 1);
  g_autoptr (LuScene) his = lu_scene_new (battle->table);
  guint next = 0;

  lu_overlay_fates (his, battle->table, ruling->fights);
  g_assert_cmpuint (his->marks->len, ==, 33);
  LU_FOREACH (const LuMark, mark, theirs->marks)
    if (mark->type == LU_MARK_SIGN)
      {
        const LuMark *same = &g_array_index (his->marks, LuMark, next++ % his->marks->len);

        g_assert_cmpint (mark->ink, ==, same->ink);
        g_assert_cmpfloat (lu_vec_distance (mark->at, same->at), ==, 0);
      }
  g_assert_cmpuint (next, ==, his->marks->len);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/players/curtain", test_curtain);
  g_test_add_func ("/players/boxes", test_boxes);
  g_test_add_func ("/players/score", test_score);
  g_test_add_func ("/players/box-shortens-move", test_box_shortens_move);
  g_test_add_func ("/players/no-faults-or-chances", test_no_faults_or_chances);
  g_test_add_func ("/players/shot-and-close-call", test_shot_and_close_call);
  g_test_add_func ("/players/same-melee", test_same_melee);
  return g_test_run ();
}
