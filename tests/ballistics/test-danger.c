/* The danger map. The middles of its cells of four inches are at 2, 6, 10 and so on. */
#include "lu-butts.h"

#include "ballistics/lu-danger.h"

#define SIZE ((LuVec){ 44, 60 })

/* The muzzle is at 22, 6. */
static LuTable *
make_field (void)
{
  LuTable *table = lu_butts_new ();

  lu_butts_place (table, 0, lu_point_from_vec ((LuVec){ 22, 2 }));
  return table;
}

static LuDanger *
make_danger (const LuTable *table)
{
  g_autoptr (GPtrArray) gunneries =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lu_gunnery_free);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_gun (piece))
      g_ptr_array_add (gunneries, lu_gunnery_new (table, piece, NULL));
  return lu_danger_new (gunneries, SIZE, 4);
}

static LuDangerMap *
make_map (const LuTable *table, guint n_helpers)
{
  g_autoptr (LuDanger) danger = make_danger (table);

  if (n_helpers > 0)
    lu_job_start (lu_danger_get_job (danger), n_helpers);
  lu_job_finish (lu_danger_get_job (danger));
  return lu_danger_dup_map (danger);
}

static double
measure (const LuTable *table, double x, double y)
{
  g_autoptr (LuDangerMap) map = make_map (table, 0);

  return lu_danger_map_get (map, (LuVec){ x, y });
}

static void
test_open_ground (void)
{
  g_autoptr (LuTable) table = make_field ();
  g_autoptr (LuDangerMap) map = NULL;

  /* Men are no cover. */
  lu_butts_put_row (table, (LuVec){ 20, 12 }, (LuVec){ 1, 0 }, 5);
  map = make_map (table, 0);
  for (int range = 12; range <= 48; range += 12)
    g_assert_cmpfloat_with_epsilon (lu_danger_map_get (map, (LuVec){ 22, 6 + range }),
                                    lu_gunnery_measure_hit (NULL, range, 20000, 1), 0.025);
  g_assert_true (isnan (lu_danger_map_get (map, (LuVec){ -1, 5 })));
  g_assert_true (isnan (lu_danger_map_get (map, SIZE)));
}

static void
test_dead_ground (void)
{
  g_autoptr (LuTable) table = make_field ();
  g_autoptr (LuDangerMap) map = NULL;

  lu_butts_build (table, LU_FEATURE_HOUSE, (LuVec){ 17, 20 }, (LuVec){ 27, 28 }, 6);
  lu_butts_build (table, LU_FEATURE_WOOD, (LuVec){ 0, 16 }, (LuVec){ 8, 28 }, 8);
  lu_butts_build (table, LU_FEATURE_POND, (LuVec){ 36, 8 }, (LuVec){ 44, 16 }, 0);
  map = make_map (table, 0);
  g_assert_cmpfloat (lu_danger_map_get (map, (LuVec){ 22, 42 }), <, LU_DEAD_GROUND);
  g_assert_cmpfloat (lu_danger_map_get (map, (LuVec){ 2, 22 }), <, LU_DEAD_GROUND);
  g_assert_cmpfloat (lu_danger_map_get (map, (LuVec){ 38, 22 }), >, 0.4);
  g_assert_true (isnan (lu_danger_map_get (map, (LuVec){ 22, 22 })));
  g_assert_true (isnan (lu_danger_map_get (map, (LuVec){ 38, 10 })));

  lu_butts_put (table, LU_KIND_GUN, LU_SIDE_RED, (LuVec){ 38, 42 }, 270);
  g_assert_cmpfloat_with_epsilon (measure (table, 22, 42), 0.8, 0.03);
}

static void
test_head_shows (void)
{
  g_autoptr (LuTable) table = make_field ();

  lu_butts_build (table, LU_FEATURE_WALL, (LuVec){ 10, 17 }, (LuVec){ 34, 17 }, 1.8);
  g_assert_cmpfloat (measure (table, 22, 18), >, 0.5);
}

static void
test_sharpens (void)
{
  g_autoptr (LuTable) table = make_field ();
  g_autoptr (LuDanger) danger = make_danger (table);
  g_autoptr (LuDangerMap) map = lu_danger_dup_map (danger);
  g_autoptr (LuDangerMap) alone = make_map (table, 0);
  g_autoptr (LuDangerMap) shared = make_map (table, 3);
  gsize size = sizeof (double) * alone->columns * alone->rows;

  g_assert_true (isnan (lu_danger_map_get (map, (LuVec){ 22, 30 })));
  while (map->n_shots == 0 && lu_job_step (lu_danger_get_job (danger)))
    {
      lu_danger_map_free (map);
      map = lu_danger_dup_map (danger);
    }
  g_assert_cmpuint (10 * map->n_shots, <, alone->n_shots);
  g_assert_cmpfloat_with_epsilon (lu_danger_map_get (map, (LuVec){ 22, 30 }), 0.48, 0.2);
  g_assert_cmpmem (alone->chances, size, shared->chances, size);
}

static void
test_no_guns_on_a_lawn (void)
{
  g_autoptr (GPtrArray) gunneries = g_ptr_array_new ();
  g_autoptr (LuDanger) danger = lu_danger_new (gunneries, (LuVec){ 3600, 1200 }, 0.01);
  g_autoptr (LuDangerMap) map = lu_danger_dup_map (danger);

  g_assert_true (lu_job_is_over (lu_danger_get_job (danger)));
  g_assert_cmpuint (map->columns * map->rows, <, 4000);
  g_assert_cmpfloat (lu_danger_map_get (map, (LuVec){ 3599, 1199 }), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/danger/open-ground", test_open_ground);
  g_test_add_func ("/danger/dead-ground", test_dead_ground);
  g_test_add_func ("/danger/head-shows", test_head_shows);
  g_test_add_func ("/danger/sharpens", test_sharpens);
  g_test_add_func ("/danger/no-guns-on-a-lawn", test_no_guns_on_a_lawn);
  return g_test_run ();
}
