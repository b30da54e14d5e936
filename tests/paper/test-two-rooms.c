/* KS-4: a change that brings a side no sighting changes nothing that the side is shown. */
#include "battle/lu-knowledge.h"
#include "draw/lu-exercise-scene.h"
#include "draw/lu-painter.h"
#include "io/lu-json.h"
#include "lu-aide.h"
#include "lu-example.h"
#include "lu-proof.h"

#define WIDTH 400
#define HEIGHT 300

/* Nobody sees from one to the other, even from 1000 yards outside it. */
static const LuBelt field = { 500, 2000 };
static const LuBelt beyond = { 7000, 8500 };

/* As the window of a room paints it. */
static void
add_picture (GString *all, const LuTable *table)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);
  LuView view = { WIDTH, HEIGHT };
  g_autoptr (LuScene) scene = NULL;
  g_autofree char *sum = NULL;

  lu_view_fit (&view, lu_country_size (table->country), 10);
  scene = lu_scene_new_for_exercise (table, view.scale, FALSE);
  lu_painter_lay_out (scene, &view, lu_theme_get (FALSE));
  lu_painter_paint (cr, scene, &view, lu_theme_get (FALSE));
  cairo_destroy (cr);
  cairo_surface_flush (image);
  sum = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                     (gsize) WIDTH * HEIGHT * 4);
  g_string_append_printf (all, "%s %u\n", sum, scene->marks->len);
  cairo_surface_destroy (image);
}

static void
add_papers (GString *all, const LuBattle *battle, LuViewpoint viewpoint)
{
  static const struct
  {
    LuSubject subject;
    const char *file;
  } papers[] = {
    { LU_SUBJECT_PLAN, "map.png" },       { LU_SUBJECT_SLIP, "slip.html" },
    { LU_SUBJECT_BRIEFING, "idea.html" }, { LU_SUBJECT_SCORE, "returns.csv" },
    { LU_SUBJECT_REPORT, "report.html" },
  };
  g_autoptr (LuScratch) scratch = lu_scratch_new ();

  for (guint i = 0; i < G_N_ELEMENTS (papers); i++)
    {
      g_autofree char *path = lu_scratch_dup_path (scratch, papers[i].file);
      g_autoptr (GMappedFile) file = NULL;
      g_autofree char *sum = NULL;
      LuRequest request = LU_REQUEST_INIT;

      request.subject = papers[i].subject;
      request.viewpoint = viewpoint;
      lu_proof_export (scratch, battle, &request, papers[i].file);
      file = g_mapped_file_new (path, FALSE, NULL);
      sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, g_mapped_file_get_contents (file),
                                           (gssize) g_mapped_file_get_length (file));
      g_string_append_printf (all, "%s %s\n", papers[i].file, sum);
    }
}

/* The JSON and the picture of each viewpoint of @side, and with @papers the side's papers too. */
static char *
dup_shown (const LuBattle *battle, LuSide side, gboolean papers)
{
  g_autoptr (GArray) viewpoints = lu_table_list_viewpoints (battle->table, battle->book);
  GString *all = g_string_new (NULL);

  LU_FOREACH (const LuViewpoint, viewpoint, viewpoints)
    if (viewpoint->side == side)
      {
        g_autoptr (LuTable) view = lu_table_dup_view (battle->table, battle->book, *viewpoint);
        g_autofree char *json = lu_json_exercise (battle->book, view, NULL);

        g_string_append_printf (all, "%s\n", json);
        add_picture (all, view);
      }
  if (papers)
    add_papers (all, battle, (LuViewpoint){ NULL, side, TRUE });
  return g_string_free (all, FALSE);
}

static LuBattle *
prepare (guint32 seed)
{
  return lu_trial_new ("rules kriegsspiel", "floor 3000 9000", "time 6:00",
                       seed / 2 % 2 == 0 ? "rule knowledge side" : "rule knowledge leader",
                       "wood copse 1200 1000 1700 1000 1700 1400 1200 1400", "leader red Chief",
                       "leader red Cornet", "leader blue Colonel", "leader blue Ensign",
                       "muster red infantry foot 1000 at 1000 600",
                       "muster red cavalry hussars 300 at 2000 900 under Cornet",
                       "muster blue infantry rifles 1000 at 1400 1900",
                       "muster blue cavalry dragoons 300 at 2200 1700 under Ensign");
}

static void
prepare_secrets (LuBattle *battle, LuSide side)
{
  const char *word = lu_side_words[side];

  lu_trial_record_printf (battle, "idea %s A second column is coming.", word);
  lu_trial_record_printf (battle, "leader %s Stranger", word);
  lu_trial_record_printf (battle, "muster %s infantry column 2000 at 900 8000 under Stranger",
                          word);
  lu_trial_record_printf (battle, "muster %s cavalry lancers 600 at 1900 7500 under Stranger",
                          word);
  lu_trial_play (battle, "trench redoubt 800 8000 1000 8000");
}

static void
whisper (LuBattle *battle, GRand *rand, LuSide side)
{
  g_autofree char *order = lu_aide_dup_order (rand, battle->table, side, beyond, FALSE);

  lu_aide_give (battle, order);
  if (g_rand_int_range (rand, 0, 4) == 0)
    lu_trial_record_printf (battle, "order Stranger %s I am coming.",
                            side == LU_SIDE_RED ? "Chief" : "Colonel");
  else if (g_rand_int_range (rand, 0, 8) == 0)
    lu_trial_play (battle, "note The column is late.", "note And lost.", "undo");
}

/* Two games have the same fight. In one, the enemy also has a column that never comes near it. */
static void
test_unseen_column (gconstpointer data)
{
  guint32 seed = GPOINTER_TO_UINT (data);
  LuSide side = seed % 2;
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (LuBattle) plain = prepare (seed);
  g_autoptr (LuBattle) secret = prepare (seed);
  g_autofree char *known = NULL;
  g_autofree char *unknown = NULL;

  prepare_secrets (secret, lu_side_other (side));
  lu_trial_play (plain, "commence");
  lu_trial_play (secret, "commence");
  for (int i = 1; i <= 48; i++)
    {
      g_autofree char *order = i % 8 == 0
                                   ? g_strdup ("run 3")
                                   : lu_aide_dup_order (rand, plain->table, side, field, TRUE);
      g_autofree char *wanted = NULL;
      g_autofree char *found = NULL;

      whisper (secret, rand, lu_side_other (side));
      g_assert_cmpint (lu_aide_give (plain, order), ==, lu_aide_give (secret, order));
      if (i % 4 != 0)
        continue;
      wanted = dup_shown (plain, side, i % 24 == 0);
      found = dup_shown (secret, side, i % 24 == 0);
      g_assert_cmpstr (found, ==, wanted);
    }

  unknown = dup_shown (secret, side, FALSE);
  lu_trial_play (secret, "reveal Stranger");
  known = dup_shown (secret, side, FALSE);
  g_assert_cmpstr (known, !=, unknown);
}

static void
test_unseen_gun (void)
{
  g_autoptr (LuBattle) plain = prepare (0);
  g_autoptr (LuBattle) secret = prepare (0);
  g_autofree char *wanted = NULL;
  g_autofree char *found = NULL;

  lu_trial_play (plain, "commence", "run 3");
  lu_trial_play (secret, "muster blue gun battery 1 at 1500 8000", "commence", "run 3");
  wanted = dup_shown (plain, LU_SIDE_RED, TRUE);
  found = dup_shown (secret, LU_SIDE_RED, TRUE);
  g_assert_cmpstr (found, ==, wanted);
}

static gboolean
brings_sighting (const LuBattle *battle, LuSide side)
{
  const LuLine *line = &g_array_index (battle->lines, LuLine, battle->lines->len - 1);

  LU_FOREACH (const LuEvent, event, line->entry->events)
    if (event->type == LU_EVENT_CONTACT && event->contact.side == side)
      return TRUE;
  return FALSE;
}

/* At Harle the enemy is in and out of sight, and each order of his is taken by itself. */
static void
test_enemy_orders (gconstpointer data)
{
  guint32 seed = GPOINTER_TO_UINT (data);
  LuSide side = seed % 2;
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (LuBattle) battle = lu_example_play_harle (FALSE);
  g_autofree char *before = NULL;
  int unseen = 0, seen = 0;

  lu_trial_play (battle, seed / 2 % 2 == 0 ? "rule knowledge side" : "rule knowledge leader",
                 "correct Vanguard by 1000 1500", "commence");
  before = dup_shown (battle, side, FALSE);
  for (int i = 0; i < 50; i++)
    {
      g_autofree char *order =
          lu_aide_dup_order (rand, battle->table, lu_side_other (side), (LuBelt){ 0, 3000 }, FALSE);
      char *after;

      if (!lu_aide_give (battle, order))
        continue;
      after = dup_shown (battle, side, FALSE);
      if (brings_sighting (battle, side))
        seen += !g_str_equal (before, after);
      else
        {
          g_assert_cmpstr (after, ==, before);
          unseen++;
        }
      g_free (before);
      before = after;
    }
  g_assert_cmpint (unseen, >=, 10);
  g_assert_cmpint (seen, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/two-rooms/unseen-gun", test_unseen_gun);
  for (guint seed = 0; seed < (g_test_thorough () ? 60 : 4); seed++)
    {
      g_autofree char *column = g_strdup_printf ("/two-rooms/unseen-column/%u", seed);
      g_autofree char *orders = g_strdup_printf ("/two-rooms/enemy-orders/%u", seed);

      g_test_add_data_func (column, GUINT_TO_POINTER (seed), test_unseen_column);
      g_test_add_data_func (orders, GUINT_TO_POINTER (seed), test_enemy_orders);
    }
  return g_test_run ();
}
