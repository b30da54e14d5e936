/* A battle's real shots: listing them, predicting them, and refitting the gun to them. */
#include "lu-farm.h"
#include "lu-trial.h"

#include "ballistics/lu-calibration.h"
#include "document/lu-real-shots.h"

#define RED (1U << LU_SIDE_RED)
#define BLUE (1U << LU_SIDE_BLUE)

static void
test_lists_real_shots (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun G at 30 6", "put red infantry crew 4 from 27 1 to 33 1",
                    "put blue infantry a at 30 34", "put blue infantry b at 50 80",
                    "begin red move 2", "fire G at 30 34 fell none", "fire G at 100 10",
                    "fire G at 30 34 fell a", "rule scatter-across 1");
  g_autoptr (GArray) record = lu_battle_list_real_shots (battle, RED);
  g_autoptr (GArray) blue = lu_battle_list_real_shots (battle, BLUE);
  LuComparison comparison = lu_record_compare (record);
  double chance = lu_gunnery_measure_hit (battle->table->numbers, 24, 20000, 1);

  g_assert_cmpuint (blue->len, ==, 0);
  g_assert_cmpuint (comparison.n_shots, ==, 2);
  g_assert_cmpint (g_array_index (record, LuRealShot, 1).line, ==, 8);
  g_assert_cmpuint (comparison.hits.real, ==, 1);
  g_assert_cmpuint (comparison.down.real, ==, 1);
  g_assert_cmpfloat_with_epsilon (comparison.hits.predicted, 2 * chance, 0.05);
  g_assert_cmpfloat_with_epsilon (comparison.hits.deviation, sqrt (2 * chance * (1 - chance)),
                                  0.03);
  g_assert_false (comparison.at_odds);

  lu_trial_play (battle, "strike 6");
  g_array_unref (record);
  record = lu_battle_list_real_shots (battle, RED | BLUE);
  g_assert_cmpuint (record->len, ==, 1);
}

static void
test_empty (void)
{
  g_autoptr (GArray) record = lu_record_new ();
  LuComparison comparison = lu_record_compare (record);

  g_assert_cmpfloat (comparison.hits.predicted, ==, 0);
  g_assert_false (comparison.at_odds);
}

static GArray *
list_with_scatter (LuBattle *battle, double across, double up)
{
  lu_numbers_set (&battle->table->numbers, "scatter-across", across);
  lu_numbers_set (&battle->table->numbers, "scatter-up", up);
  return lu_battle_list_real_shots (battle, RED | BLUE);
}

/* The shots of Hook's Farm are fired again with a wild gun, and entered as if they were real. */
static void
test_refit (void)
{
  g_autoptr (LuBattle) battle = lu_farm_play ();
  g_autoptr (LuCalibration) calibration = lu_calibration_new (battle->table->numbers);
  g_autoptr (GArray) record = lu_battle_list_real_shots (battle, RED | BLUE);
  g_autoptr (GArray) wild = list_with_scatter (battle, 10, 3);
  g_autoptr (GArray) refitted = NULL;
  g_autoptr (GArray) lessons = lu_array_new (LuLesson);
  LuDice dice = lu_dice_new (1);
  LuLesson lesson;
  LuComparison before;
  LuComparison after;
  LuFit fit;

  for (guint i = 0; i < record->len; i++)
    {
      const LuRealShot *real = &g_array_index (wild, LuRealShot, i);
      g_autoptr (LuShot) shot = lu_gunnery_shoot (real->gunnery, real->aim, &dice);

      g_array_index (record, LuRealShot, i).n_down = shot->dead->len;
    }
  before = lu_record_compare (record);
  lesson = lu_calibration_learn (calibration, record, 1);
  lu_lessons_put (lessons, &lesson);
  fit = lu_calibration_fit (calibration, NULL, lessons);
  refitted = list_with_scatter (battle, fit.across.value, fit.up.value);
  for (guint i = 0; i < record->len; i++)
    g_array_index (refitted, LuRealShot, i).n_down = g_array_index (record, LuRealShot, i).n_down;
  after = lu_record_compare (refitted);

  g_test_message ("%u hits in %u; predicted %.1f, and %.1f after the refit", fit.n_hits,
                  fit.n_shots, before.hits.predicted, after.hits.predicted);
  g_assert_cmpuint (fit.n_shots, >, 40);
  g_assert_cmpuint (fit.n_hits, ==, before.hits.real);
  g_assert_true (before.at_odds);
  g_assert_false (after.at_odds);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/lists-real-shots", test_lists_real_shots);
  g_test_add_func ("/record/empty", test_empty);
  g_test_add_func ("/record/refit", test_refit);
  return g_test_run ();
}
