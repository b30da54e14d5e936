/* What one frame of dragging a body costs, against drawing the same picture from nothing.
 *
 * A frame is all that the window does when the pointer moves: settle the drag, judge it, judge
 * the end of the move, build and lay out the overlays, put back the pixels that the last frame
 * covered, and paint. A plain redraw is only building, laying out and painting; it is not charged
 * for the judging. */
#include "document/lu-scenario.h"
#include "draw/lu-field-scene.h"
#include "draw/lu-gesture.h"
#include "draw/lu-overlays.h"
#include "draw/lu-painter.h"

#define WIDTH 1920
#define HEIGHT 1080
#define N_FRAMES 60
#define N_ROUNDS 5

typedef struct
{
  LuBattle *battle;
  GPtrArray *body;
  LuView view;
  const LuTheme *theme;
  cairo_surface_t *screen, *still;
  LuScene *under;
  LuBox covered;
} Stage;

static void
give (LuBattle *battle, const char *order)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuOutcome) outcome = lu_battle_give (battle, order, LU_MODE_STRICT, 0, &error);

  g_assert_no_error (error);
  g_assert_false (outcome->refused);
}

/* The lancers are about to charge the dragoons across the farm hill. */
static LuBattle *
set_hooks_farm (void)
{
  LuBattle *battle = lu_battle_new (lu_books[0], 1);

  g_assert_true (lu_scenario_play (battle, "hooks-farm", 0, NULL));
  give (battle, "correct lancers to 84 42");
  give (battle, "correct dragoons to 84 62");
  give (battle, "begin red move 3");
  return battle;
}

static LuBattle *
set_lawn (void)
{
  LuBattle *battle = set_hooks_farm ();

  give (battle, "floor 30ft 17ft");
  for (int i = 0; battle->table->pieces->len < 5000; i++)
    {
      int x = 124 + i % 9 * 26;
      int y = 6 + i / 9 * 18;
      g_autofree char *order =
          g_strdup_printf ("put %s %s b%d- %u from %d %d to %d %d ranks 2",
                           y < 100 ? "red" : "blue", i % 3 == 0 ? "cavalry" : "infantry", i,
                           MIN (50, 5000 - battle->table->pieces->len), x, y, x + 24, y);

      give (battle, order);
    }
  return battle;
}

static void
paint (const Stage *stage, cairo_t *cr, LuScene *scene)
{
  lu_painter_lay_out (scene, &stage->view, stage->theme);
  lu_painter_paint (cr, scene, &stage->view, stage->theme);
}

static LuScene *
paint_still (const Stage *stage, cairo_t *cr)
{
  const LuTable *table = stage->battle->table;
  LuScene *scene = lu_scene_new (table);

  lu_scene_add_country (scene, table, stage->view.scale);
  lu_overlay_body_circle (scene, stage->battle->book, table, stage->body);
  LU_FOREACH_PTR (const LuPiece, piece, stage->body)
    lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
  lu_scene_add_pieces (scene, table);
  lu_scene_add_tags (scene, table);
  lu_painter_clear (cr, stage->theme);
  paint (stage, cr, scene);
  return scene;
}

/* Out past the farm house, and for the last third of the way in contact with the enemy. */
static LuRehearsal *
rehearse (const Stage *stage, int frame)
{
  double share = (frame + 1.0) / N_FRAMES;
  LuDrag drag = {
    stage->body, { 2 * share, 17.5 * MIN (1.5 * share, 1) + share }, FALSE, 12 / stage->view.scale
  };

  return lu_rehearsal_new_for_drag (stage->battle, &drag);
}

static gint64
time_frame (Stage *stage, cairo_t *cr, int frame)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (LuRehearsal) rehearsal = rehearse (stage, frame);
  g_autoptr (LuScene) scene = lu_scene_new (stage->battle->table);
  LuBox box;

  scene->under = stage->under;
  lu_rehearsal_show (rehearsal, stage->battle, scene);
  box = lu_painter_lay_out (scene, &stage->view, stage->theme);
  cairo_rectangle (cr, stage->covered.x, stage->covered.y, stage->covered.width,
                   stage->covered.height);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_set_source_surface (cr, stage->still, 0, 0);
  cairo_fill (cr);
  lu_painter_paint (cr, scene, &stage->view, stage->theme);
  stage->covered = box;

  g_assert_true (frame < N_FRAMES - 1 || rehearsal->ending->fights->len == 1);
  return g_get_monotonic_time () - start;
}

static gint64
time_redraw (Stage *stage, cairo_t *cr, int frame)
{
  g_autoptr (LuRehearsal) rehearsal = rehearse (stage, frame);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (LuScene) scene = lu_scene_new (stage->battle->table);
  g_autoptr (LuScene) under = paint_still (stage, cr);

  scene->under = under;
  lu_rehearsal_show (rehearsal, stage->battle, scene);
  paint (stage, cr, scene);
  return g_get_monotonic_time () - start;
}

/* Each frame counts at its best of several rounds, which leaves out other programs' time. */
static gboolean
compare (const char *name, Stage *stage, double target)
{
  cairo_t *cr = cairo_create (stage->screen);
  double frames = 0, redraws = 0, worst = 0;

  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      gint64 quick = G_MAXINT64, plain = G_MAXINT64;

      for (int round = 0; round < N_ROUNDS; round++)
        {
          gint64 redraw = time_redraw (stage, cr, frame);
          gint64 drag = time_frame (stage, cr, frame);

          plain = MIN (plain, redraw);
          quick = MIN (quick, drag);
        }
      frames += (double) quick / N_FRAMES / 1000;
      redraws += (double) plain / N_FRAMES / 1000;
      worst = MAX (worst, (double) quick / (double) plain);
    }
  cairo_destroy (cr);

  g_print ("%s, %u pieces: a frame %.2f ms, a plain redraw %.1f ms, ratio %.3f (target %.2f; "
           "dearest frame %.3f)\n",
           name, stage->battle->table->pieces->len, frames, redraws, frames / redraws, target,
           worst);
  return frames / redraws <= target;
}

static gboolean
run (const char *name, LuBattle *(*set) (void), double target)
{
  g_autoptr (LuBattle) battle = set ();
  g_autoptr (GPtrArray) body = lu_table_list_body (battle->table, "lancers");
  Stage stage = { battle,
                  body,
                  { WIDTH, HEIGHT },
                  lu_theme_get (FALSE),
                  cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
                  cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT) };
  cairo_t *cr = cairo_create (stage.still);
  gboolean met;

  lu_view_fit (&stage.view, lu_country_size (battle->table->country), LU_VIEW_MARGIN);
  stage.under = paint_still (&stage, cr);
  cairo_destroy (cr);

  met = compare (name, &stage, target);
  lu_scene_free (stage.under);
  cairo_surface_destroy (stage.screen);
  cairo_surface_destroy (stage.still);
  return met;
}

int
main (void)
{
  gboolean farm = run ("Hook's Farm", set_hooks_farm, 0.25);
  gboolean lawn = run ("A lawn", set_lawn, 0.10);

  return farm && lawn ? 0 : 1;
}
