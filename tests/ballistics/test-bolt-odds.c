/* Many shots: the standard gun's figures, and that a seed settles everything. */
#include "lu-butts.h"

static guint
count_shots (void)
{
  return g_test_thorough () ? 100000 : 10000;
}

static void
test_lone_man (void)
{
  static const struct
  {
    double range, chance, slack;
  } cases[] = { { 12, 0.80, 0.03 }, { 24, 0.48, 0.03 }, { 36, 0.31, 0.03 }, { 60, 0.23, 0.05 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double chance = lu_gunnery_measure_hit (NULL, cases[i].range, count_shots (), 1);

      g_test_message ("from %g in: %.1f in 100", cases[i].range, 100 * chance);
      g_assert_cmpfloat_with_epsilon (chance, cases[i].chance, cases[i].slack);
    }
}

/* The fourth man of a rank and the first of a file stand on the line of fire. */
static double
measure_eight (LuVec step, double range)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  double down;

  lu_butts_put_row (table, (LuVec){ -3 * step.x, range }, step, 8);
  down = lu_butts_measure_down (table, 0, range, count_shots ());
  g_test_message ("%s at %g in spacing from %g in: %.2f down", step.x > 0 ? "rank" : "file",
                  lu_vec_length (step), range, down);
  return down;
}

static void
test_file_and_rank (void)
{
  double file = measure_eight ((LuVec){ 0, 1.5 }, 6);

  g_assert_cmpfloat_with_epsilon (file, 2.68, 0.3);
  g_assert_cmpfloat (file, >, 1.5 * measure_eight ((LuVec){ 1.5, 0 }, 6));
}

static void
test_file_trends (void)
{
  double file = measure_eight ((LuVec){ 0, 1.5 }, 12);

  g_assert_cmpfloat (file, >, 1.5 * measure_eight ((LuVec){ 0, 1.5 }, 24));
  g_assert_cmpfloat (file, >, 1.5 * measure_eight ((LuVec){ 0, 1 }, 12));
}

static void
test_horse_is_larger (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  lu_butts_put (table, LU_KIND_CAVALRY, LU_SIDE_BLUE, (LuVec){ 0, 24 }, 90);
  g_assert_cmpfloat_with_epsilon (lu_butts_measure_down (table, 0, 24, 2000), 0.9, 0.03);
}

static void
test_own_numbers (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  double chance;

  lu_butts_set (table, "scatter-across", 1);
  lu_butts_set (table, "infantry-width", 0.5);
  lu_butts_put_man (table, 0, 24);
  chance = lu_gunnery_measure_hit (table->numbers, 24, 4000, 1);
  g_assert_cmpfloat (chance, ==, lu_butts_measure_down (table, 0, 24, 4000));
  g_assert_cmpfloat_with_epsilon (chance, erf (asin (0.36 / 24) * 180 / G_PI / G_SQRT2), 0.02);
}

static LuGunnery *
make_block (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  for (int rank = 0; rank < 4; rank++)
    lu_butts_put_row (table, (LuVec){ -3, 18 + 1.5 * rank }, (LuVec){ 1.5, 0 }, 5);
  lu_butts_build (table, LU_FEATURE_WALL, (LuVec){ -9, 26 }, (LuVec){ 9, 28 }, 2);
  return lu_butts_dup_gunnery (table);
}

static void
test_seed_decides (void)
{
  g_autoptr (LuGunnery) gunnery = make_block ();
  LuDice dice[] = { lu_dice_new (7), lu_dice_new (8), lu_dice_new (7) };
  g_autoptr (LuShot) first = lu_gunnery_fire (gunnery, (LuVec){ 0, 18 }, &dice[0]);
  g_autoptr (LuShot) other = lu_gunnery_fire (gunnery, (LuVec){ 0, 18 }, &dice[1]);
  g_autoptr (LuShot) again = lu_gunnery_fire (gunnery, (LuVec){ 0, 18 }, &dice[2]);

  g_assert_cmpmem (first->path->data, first->path->len * sizeof (LuBoltPoint), again->path->data,
                   again->path->len * sizeof (LuBoltPoint));
  g_assert_cmpstr (lu_shot_list_dead (first), ==, lu_shot_list_dead (again));
  g_assert_cmpfloat (lu_shot_get_rest (first)->x, !=, lu_shot_get_rest (other)->x);
}

static void
test_prediction_is_its_shots (void)
{
  g_autoptr (LuGunnery) gunnery = make_block ();
  g_autoptr (LuPrediction) prediction = lu_gunnery_predict (gunnery, (LuVec){ 0, 18 }, 256, 5);
  double chances[21] = { 0 };
  double down = 0;

  for (guint i = 256; i-- > 0;)
    {
      LuDice dice = lu_dice_for (lu_dice_new (5), i);
      g_autoptr (LuShot) shot = lu_gunnery_fire (gunnery, (LuVec){ 0, 18 }, &dice);

      LU_FOREACH (const LuCasualty, casualty, shot->dead)
        chances[casualty->piece] += 1.0 / 256;
      down += shot->dead->len / 256.0;
    }
  g_assert_cmpfloat (down, >, 1);
  g_assert_cmpfloat (prediction->mean_down, ==, down);
  g_assert_cmpmem (prediction->chances->data, prediction->chances->len * sizeof (double), chances,
                   sizeof chances);
}

static void
test_no_shots (void)
{
  g_assert_cmpfloat (lu_gunnery_measure_hit (NULL, 12, 0, 1), ==, 0);
}

static void
test_full_lawn (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuShot) shot = NULL;

  lu_butts_put_man (table, 0, 24);
  /* These go without names: GLib leaks its table of interned strings whenever it outgrows it. */
  for (guint i = 2; i < LU_MAX_PIECES; i++)
    {
      LuVec at = { 100 + 17.5 * (i % 200), 35.0 * floor (i / 200.0) };
      LuPiece man = { .id = i, .at = lu_point_from_vec (at) };

      g_array_append_val (table->pieces, man);
    }
  lu_butts_build (table, LU_FEATURE_STREAM, (LuVec){ 50, 0 }, (LuVec){ 3600, 3600 }, 0);
  g_assert_cmpfloat (lu_butts_measure_down (table, 0, 24, 200), ==,
                     lu_gunnery_measure_hit (NULL, 24, 200, 1));
  shot = lu_butts_fire (table, 135, 0);
  g_assert_cmpstr (lu_shot_list_dead (shot), ==, "2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bolt/standard-gun/lone-man", test_lone_man);
  g_test_add_func ("/bolt/standard-gun/file-and-rank", test_file_and_rank);
  g_test_add_func ("/bolt/standard-gun/file-trends", test_file_trends);
  g_test_add_func ("/bolt/standard-gun/horse-is-larger", test_horse_is_larger);
  g_test_add_func ("/bolt/odds/own-numbers", test_own_numbers);
  g_test_add_func ("/bolt/odds/seed-decides", test_seed_decides);
  g_test_add_func ("/bolt/odds/prediction-is-its-shots", test_prediction_is_its_shots);
  g_test_add_func ("/bolt/odds/no-shots", test_no_shots);
  g_test_add_func ("/bolt/odds/full-lawn", test_full_lawn);
  return g_test_run ();
}
