/* Fitting guns that are simulated, so that the truth is known. */
#include "lu-butts.h"

#include "ballistics/lu-calibration.h"

#define AT_2_FEET 1

static double
pick_scale (LuDice *dice, double least, double most)
{
  return least * pow (most / least, lu_dice_uniform (dice));
}

/* The guns are not drawn as the fit supposes: they are spread evenly in the logarithm, from one
 * that seldom misses at 2 ft to one that seldom hits, and their springs vary more. */
static LuNumbers *
pick_gun (LuDice *dice)
{
  LuNumbers *gun = lu_numbers_with (NULL, "scatter-across", pick_scale (dice, 0.6, 6));

  lu_numbers_set (&gun, "scatter-up", pick_scale (dice, 0.15, 2));
  lu_numbers_set (&gun, "scatter-speed", pick_scale (dice, 0.01, 0.05));
  return gun;
}

/* A mark is read to the nearest half inch. */
static LuProof
mark (double range, LuProofKind kind, const LuBoltPoint *point)
{
  return (LuProof){ range, kind, { round (2 * point->x) / 2, round (2 * point->y) / 2 } };
}

/* A third of the shots at each of 1, 2 and 3 ft. Misses are entered as @miss. */
static GArray *
fire_proofs (LuNumbers *gun, guint n_shots, LuProofKind miss, LuDice *dice)
{
  GArray *proofs = lu_array_new (LuProof);

  for (int range = 12; range <= 36; range += 12)
    {
      g_autoptr (LuTable) table = lu_butts_new ();
      g_autoptr (LuGunnery) gunnery = NULL;

      table->numbers = lu_numbers_ref (gun);
      lu_butts_put_man (table, 0, range);
      gunnery = lu_butts_dup_gunnery (table);
      for (guint i = 0; i < n_shots / 3; i++)
        {
          g_autoptr (LuShot) shot = lu_gunnery_fire (gunnery, (LuVec){ 0, range }, dice);
          LuProof proof = { range, LU_PROOF_HIT };

          if (shot->dead->len == 0)
            proof = mark (range, miss,
                          miss == LU_PROOF_LANDED ? lu_shot_get_first_impact (shot)
                                                  : lu_shot_get_rest (shot));
          g_array_append_val (proofs, proof);
        }
    }
  return proofs;
}

static guint
holds (LuEstimate estimate, double truth)
{
  return estimate.low <= truth && truth <= estimate.high ? 1 : 0;
}

static double
get_number (const LuNumbers *numbers, const char *name)
{
  return lu_numbers_get (numbers, lu_number_spec_find (lu_gunnery_numbers, name));
}

typedef struct
{
  double chance, across, up, speed; /* the shares of intervals that hold the truth */
  double width, speed_width;
} Cover;

static Cover
measure_cover (LuProofKind miss, guint n_trials)
{
  g_autoptr (LuCalibration) calibration = lu_calibration_new (NULL);
  Cover cover = { 0 };

  for (guint trial = 0; trial < n_trials; trial++)
    {
      LuDice dice = lu_dice_for (lu_dice_new (miss), trial);
      g_autoptr (LuNumbers) gun = pick_gun (&dice);
      g_autoptr (GArray) proofs = NULL;
      double truth;
      LuFit fit;

      if (miss == LU_PROOF_LANDED)
        lu_numbers_set (&gun, "bolt-speed", pick_scale (&dice, 200, 700));
      truth = lu_gunnery_measure_hit (gun, 24, g_test_thorough () ? 20000 : 5000, trial);
      proofs = fire_proofs (gun, 60, miss, &dice);
      fit = lu_calibration_fit (calibration, proofs, NULL);
      cover.chance += holds (fit.hits[AT_2_FEET], truth) / (double) n_trials;
      cover.across += holds (fit.across, get_number (gun, "scatter-across")) / (double) n_trials;
      cover.up += holds (fit.up, get_number (gun, "scatter-up")) / (double) n_trials;
      cover.speed += holds (fit.speed, get_number (gun, "bolt-speed")) / (double) n_trials;
      cover.width += (fit.hits[AT_2_FEET].high - fit.hits[AT_2_FEET].low) / n_trials;
      cover.speed_width += (fit.speed.high - fit.speed.low) / fit.speed.value / n_trials;
    }
  g_test_message ("%u trials: the chance at 2 ft held in %.1f%%, %.1f points wide; across %.1f%%, "
                  "up %.1f%%; speed %.1f%%, %.0f%% wide",
                  n_trials, 100 * cover.chance, 100 * cover.width, 100 * cover.across,
                  100 * cover.up, 100 * cover.speed, 100 * cover.speed_width);
  return cover;
}

static void
test_cover (gconstpointer miss)
{
  Cover cover = measure_cover (GPOINTER_TO_UINT (miss), 1000);

  g_assert_cmpfloat_with_epsilon (cover.chance, 0.95, 0.03);
  g_assert_cmpfloat (cover.width, <=, 0.28);
}

static void
test_landings_give_speed (void)
{
  g_autoptr (LuCalibration) calibration = lu_calibration_new (NULL);
  g_autoptr (LuNumbers) gun = lu_numbers_with (NULL, "bolt-speed", 250);
  LuDice dice = lu_dice_new (1);
  g_autoptr (GArray) proofs = NULL;
  g_autoptr (LuNumbers) fitted = NULL;
  LuFit fit;

  lu_numbers_set (&gun, "scatter-up", 0.9);
  lu_numbers_set (&gun, "scatter-across", 3);
  proofs = fire_proofs (gun, 180, LU_PROOF_LANDED, &dice);
  fit = lu_calibration_fit (calibration, proofs, NULL);
  fitted = lu_fit_apply (&fit, NULL);
  g_assert_cmpfloat_with_epsilon (get_number (fitted, "bolt-speed"), 250, 20);
  g_assert_cmpfloat_with_epsilon (get_number (fitted, "scatter-up"), 0.9, 0.2);
  g_assert_cmpfloat_with_epsilon (get_number (fitted, "scatter-across"), 3, 0.5);
  for (int i = 0; i < LU_N_RINGS; i++)
    g_assert_cmpfloat_with_epsilon (
        fit.hits[i].value, lu_gunnery_measure_hit (fitted, 12.0 * (i + 1), 20000, 1), 0.015);
}

static void
test_slip_of_the_pen (void)
{
  g_autoptr (LuCalibration) calibration = lu_calibration_new (NULL);
  LuDice dice = lu_dice_new (1);
  g_autoptr (GArray) proofs = fire_proofs (NULL, 60, LU_PROOF_LANDED, &dice);
  LuFit before = lu_calibration_fit (calibration, proofs, NULL);
  LuFit after;

  g_array_append_vals (proofs, &(LuProof){ 24, LU_PROOF_LANDED, { 900, 3700 } }, 1);
  after = lu_calibration_fit (calibration, proofs, NULL);
  g_assert_cmpfloat_with_epsilon (after.across.value, before.across.value, 0.05);
  g_assert_cmpfloat_with_epsilon (after.speed.value, before.speed.value, 2);
}

static LuFit
fit_all_alike (LuProofKind kind, guint n_shots)
{
  g_autoptr (LuCalibration) calibration = lu_calibration_new (NULL);
  g_autoptr (GArray) proofs = lu_array_new (LuProof);
  LuFit fit;

  for (guint i = 0; i < n_shots; i++)
    g_array_append_vals (proofs, &(LuProof){ 24, kind }, 1);
  fit = lu_calibration_fit (calibration, proofs, NULL);
  g_test_message ("%u hits in %u: %.2f, from %.2f to %.2f", fit.n_hits, fit.n_shots,
                  fit.hits[AT_2_FEET].value, fit.hits[AT_2_FEET].low, fit.hits[AT_2_FEET].high);
  g_assert_cmpuint (fit.n_shots, ==, n_shots);
  g_assert_cmpfloat (fit.speed.value, ==, 400);
  g_assert_true (fit.across.low > 0 && fit.across.high <= 30);
  return fit;
}

static void
test_no_shots (void)
{
  LuFit fit = fit_all_alike (LU_PROOF_HIT, 0);

  g_assert_cmpfloat (fit.across.value, ==, get_number (NULL, "scatter-across"));
  g_assert_cmpfloat (fit.up.value, ==, get_number (NULL, "scatter-up"));
  g_assert_cmpfloat_with_epsilon (fit.hits[AT_2_FEET].value, 0.48, 0.015);
  g_assert_cmpfloat (fit.hits[AT_2_FEET].low, <, 0.1);
  g_assert_cmpfloat (fit.hits[AT_2_FEET].high, >, 0.9);
}

/* Twenty of twenty puts a plain binomial chance above 0.83, and none of twenty below 0.17. */
static void
test_all_hits (void)
{
  LuEstimate chance = fit_all_alike (LU_PROOF_HIT, 20).hits[AT_2_FEET];

  g_assert_cmpfloat (chance.value, >, 0.9);
  g_assert_cmpfloat_with_epsilon (chance.low, 0.83, 0.07);
  g_assert_cmpfloat (fit_all_alike (LU_PROOF_HIT, 5000).hits[AT_2_FEET].low, >, 0.99);
}

static void
test_all_misses (void)
{
  LuEstimate chance = fit_all_alike (LU_PROOF_MISSED, 20).hits[AT_2_FEET];

  g_assert_true (chance.value > 0 && chance.value < 0.15);
  g_assert_cmpfloat_with_epsilon (chance.high, 0.17, 0.1);
  g_assert_cmpfloat (fit_all_alike (LU_PROOF_MISSED, 5000).hits[AT_2_FEET].high, <, 0.03);
}

static void
test_impossible_proofs (void)
{
  const LuProof bad[] = {
    { 0 }, { NAN }, { 1e6 }, { 24, LU_PROOF_LANDED }, { 24, LU_PROOF_RESTED, { NAN, 30 } }
  };

  g_assert_true (lu_proof_check (&(LuProof){ 24, LU_PROOF_MISSED }, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (lu_proof_check (&bad[i], &error));
      g_assert_error (error, LU_ERROR, LU_ERROR_IMPOSSIBLE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/calibration/cover/hits", GUINT_TO_POINTER (LU_PROOF_MISSED), test_cover);
  if (g_test_thorough ())
    {
      g_test_add_data_func ("/calibration/cover/rests", GUINT_TO_POINTER (LU_PROOF_RESTED),
                            test_cover);
      g_test_add_data_func ("/calibration/cover/landings", GUINT_TO_POINTER (LU_PROOF_LANDED),
                            test_cover);
    }
  g_test_add_func ("/calibration/landings-give-speed", test_landings_give_speed);
  g_test_add_func ("/calibration/slip-of-the-pen", test_slip_of_the_pen);
  g_test_add_func ("/calibration/no-shots", test_no_shots);
  g_test_add_func ("/calibration/all-hits", test_all_hits);
  g_test_add_func ("/calibration/all-misses", test_all_misses);
  g_test_add_func ("/calibration/impossible-proofs", test_impossible_proofs);
  return g_test_run ();
}
