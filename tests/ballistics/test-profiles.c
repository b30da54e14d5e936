/* The presets, and the file of a named gun. format-1.gun stands for users' files: it is never
 * regenerated, and every release must read it. */
#include "lu-scratch.h"
#include "lu-trial.h"

#include "document/lu-armoury.h"

static char *
read_source (const char *path)
{
  char *text = NULL;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, path, NULL), &text, NULL, NULL));
  return text;
}

static LuProfile *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lu_profile_read (bytes, "my.gun", error);
}

static LuProfile *
read_changed_sample (const char *old, const char *new, GError **error)
{
  g_autofree char *sample = read_source ("ballistics/format-1.gun");
  g_autoptr (GString) text = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  return read_text (text->str, error);
}

static void
assert_is_sample (const LuProfile *profile)
{
  g_autofree char *sample = read_source ("ballistics/format-1.gun");
  g_autoptr (GBytes) bytes = lu_profile_write (profile);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), sample,
                   strlen (sample));
}

static void
test_sample (void)
{
  g_autofree char *sample = read_source ("ballistics/format-1.gun");
  g_autoptr (LuProfile) profile = read_text (sample, NULL);
  const LuProfileNumber *across = lu_profile_find (profile, "scatter-across");

  g_assert_cmpstr (profile->name, ==, "Grandfather’s \"4.7\" & <Mêlée> #2");
  g_assert_cmpfloat (across->estimate.value, ==, 2.315);
  g_assert_cmpfloat (across->estimate.high, ==, 5.04);
  g_assert_cmpint (across->basis, ==, LU_BASIS_FITTED);
  g_assert_cmpuint (profile->n_shots, ==, 4);
  g_assert_cmpfloat (profile->hits[1].low, ==, 0.18);
  g_assert_cmpfloat (g_array_index (profile->proofs, LuProof, 2).mark.x, ==, -1.5);
  assert_is_sample (profile);
}

static void
test_as_people_save_it (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "little-", "\xef\xbb\xbf# Mine.\nlittle-" },
    { "end\n", "END" },
    { "bolt-mass 0.6", "  Bolt-Mass\t0.60 " },
    { "hit 12", "hit\u00a012 # a graze" },
    { "height 2 assumed", "height 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LuProfile) profile = read_changed_sample (changes[i][0], changes[i][1], &error);

      g_assert_no_error (error);
      assert_is_sample (profile);
    }
}

static void
test_errors (void)
{
  static const char *const cases[][3] = {
    { "little-umpire-gun 1", "<battle>", "my.gun:1: This is not a gun’s profile" },
    { "gun 1", "gun 2", "my.gun:1: The profile is in format 2" },
    { "gun 1", "floor 1", "my.gun:4: “bolt-speed” has no meaning" },
    { "mass 0.6", "mass 0,6", "my.gun:5: “0,6” is not a number" },
    { "mass 0.6", "mass nan", "my.gun:5: “nan” is not a number" },
    { "mass 0.6", "mass 600", "my.gun:5: bolt-mass must be from" },
    { "mass 0.6 measured", "mass", "my.gun:5: A number is missing" },
    { "0.6 measured", "0.6 oz", "my.gun:5: “oz” is not expected" },
    { "bolt-mass", "bolt-mas", "my.gun:5: “bolt-mas” has no meaning" },
    { "bolt-width", "bolt-mass", "my.gun:6: “bolt-mass” is given twice" },
    { "331 to", "331", "my.gun:4: The word “to” is missing" },
    { "to 398", "to 340", "my.gun:4: 362 is not within its own interval" },
    { "hits 1", "hits 5", "my.gun:17: A whole number from 0 to 4" },
    { "chance 24", "chance 25", "my.gun:19: The chances must be" },
    { "0.697", "69.7", "my.gun:18: chance must be from 0 to 1" },
    { "shots 4 hits 1", "", "my.gun:30: The “shots” line" },
    { "hit 12", "hit 0", "my.gun:26: The man must stand" },
    { "name ", "# ", "my.gun:30: The profile has no “name”" },
    { "end\n", "end\nhit 12", "my.gun:31: There is more after" },
    { "end\n", "", "my.gun:29: The file is cut off" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_changed_sample (cases[i][0], cases[i][1], &error));
      lu_assert_contains (error->message, cases[i][2]);
    }
}

static void
test_cut_anywhere (void)
{
  g_autofree char *sample = read_source ("ballistics/format-1.gun");

  for (gsize length = 0; length < strlen (sample) - 1; length++)
    {
      g_autofree char *start = g_strndup (sample, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (start, &error));
      g_assert_true (g_str_has_prefix (error->message, "my.gun:"));
    }
}

/* Fitted, named, saved, opened, and ordered into a battle. */
static void
test_own_gun (void)
{
  const LuProof shots[] = { { 12, LU_PROOF_HIT },
                            { 24, LU_PROOF_LANDED, { 2, 31 } },
                            { 24, LU_PROOF_MISSED } };
  g_autoptr (GArray) proofs = g_array_append_vals (lu_array_new (LuProof), shots, 3);
  g_autoptr (LuProfile) swab = lu_preset_load ("cotton-swab", NULL);
  g_autoptr (LuNumbers) numbers = lu_profile_apply (swab, NULL);
  g_autoptr (LuCalibration) calibration = lu_calibration_new (numbers);
  LuFit fit = lu_calibration_fit (calibration, proofs, NULL);
  g_autoptr (LuProfile) made = lu_profile_new_fitted (" My\ngun\a", numbers, &fit, proofs, NULL);
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *path = lu_scratch_dup_path (scratch, "my.gun");
  g_autoptr (LuStore) store = lu_store_new (path);
  g_autoptr (LuStore) stranger = lu_store_new (path);
  g_autoptr (LuBattle) battle = lu_trial_new ("unit cm");
  g_autoptr (LuProfile) opened = NULL;
  g_autofree char *order = NULL;

  g_assert_null (lu_profile_new_fitted (" ", numbers, &fit, proofs, NULL));
  g_assert_true (lu_profile_save (made, store, NULL));
  g_assert_false (lu_profile_save (swab, stranger, NULL));
  opened = lu_profile_load (stranger, NULL);
  g_assert_cmpstr (opened->name, ==, "My gun␇");
  g_assert_cmpuint (opened->proofs->len, ==, 3);
  g_assert_cmpmem (&lu_profile_find (opened, "bolt-speed")->estimate, sizeof (LuEstimate),
                   &fit.speed, sizeof (LuEstimate));

  g_assert_false (lu_profile_is_in (opened, battle->table->numbers));
  order = lu_armoury_dup_order (opened);
  lu_trial_play (battle, order);
  g_assert_true (lu_profile_is_in (opened, battle->table->numbers));
  g_assert_cmpfloat_with_epsilon (lu_gunnery_measure_hit (battle->table->numbers, 24, 20000, 1),
                                  opened->hits[1].value, 0.015);
}

/* Only the first of each kind is the standard, and each file names itself as the program does. */
static void
test_presets (void)
{
  for (LuProfileKind kind = LU_PROFILE_GUN; kind <= LU_PROFILE_FLOOR; kind++)
    {
      g_auto (GStrv) ids = lu_preset_list (kind);

      g_assert_cmpuint (g_strv_length (ids), ==, 3);
      for (char **id = ids; *id != NULL; id++)
        {
          g_autoptr (LuProfile) preset = lu_preset_load (*id, NULL);
          g_autofree char *path = g_strdup_printf ("../data/presets/%s.%s", *id,
                                                   kind == LU_PROFILE_GUN ? "gun" : "floor");
          g_autofree char *text = read_source (path);

          g_assert_cmpint (preset->kind, ==, kind);
          g_assert_cmpuint (preset->n_shots, ==, 0);
          g_assert_cmpint (lu_profile_is_in (preset, NULL), ==, id == ids);
          g_assert_nonnull (lu_preset_get_basis (*id));
          lu_assert_contains (text, preset->name);
          LU_FOREACH (const LuProfileNumber, number, preset->numbers)
            lu_assert_contains (text, number->spec->name);
        }
    }
  g_assert_null (lu_preset_load ("howitzer", NULL));
}

static void
test_manual (void)
{
  g_autofree char *page = read_source ("../help/C/gun-numbers.page");
  const char *start = strstr (page, "little-umpire-gun 1");
  g_autofree char *example = g_strndup (start, strcspn (start, "<"));
  g_autoptr (LuProfile) profile = read_text (example, NULL);

  g_assert_nonnull (profile);
  for (const LuNumberSpec *spec = lu_gunnery_numbers; spec->name != NULL; spec++)
    {
      g_autofree char *row =
          g_strdup_printf ("<code>%s</code></p></td><td><p>%.3g<", spec->name, spec->standard);

      lu_assert_contains (page, row);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/profiles/sample", test_sample);
  g_test_add_func ("/profiles/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/profiles/errors", test_errors);
  g_test_add_func ("/profiles/cut-anywhere", test_cut_anywhere);
  g_test_add_func ("/profiles/own-gun", test_own_gun);
  g_test_add_func ("/profiles/presets", test_presets);
  g_test_add_func ("/profiles/manual", test_manual);
  return g_test_run ();
}
