/* "gun" and "calibrate". */
#include "base/lu-locale.h"
#include "cli/lu-cli.h"

#include "base/lu-text.h"
#include "base/lu-time.h"
#include "battle/lu-account.h"
#include "document/lu-armoury.h"
#include "document/lu-fitting.h"
#include "document/lu-real-shots.h"

#define MOST_SHOTS 10000
#define MOST_TRIALS 20

/* Of a whole profile. The gun is simulated anew for each range. */
#define MOST_PROOFS 20000
#define MOST_RANGES 64

static char *name, *like, *battle_path;

static const GOptionEntry no_options[] = { { NULL } };

static const GOptionEntry options[] = {
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &name, N_ ("The gun’s name, if it is new"), N_ ("NAME") },
  { "like", 0, 0, G_OPTION_ARG_FILENAME, &like, N_ ("The gun that a new one is most like"),
    N_ ("NAME|FILE") },
  { "battle", 0, 0, G_OPTION_ARG_FILENAME, &battle_path,
    N_ ("Fit it to this battle’s real shots too, on its floor and with its men"), N_ ("BATTLE") },
  { NULL },
};

static gboolean
equip (LuBattle *battle, const LuProfile *profile, GError **error)
{
  g_autofree char *order = lu_armoury_dup_order (profile);
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, order, LU_MODE_STRICT, lu_time_now (), error);

  return outcome != NULL;
}

static LuExit
run_gun (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document = lu_cli_open_floor (arguments[0], error);
  g_autoptr (GArray) record = NULL;
  LuComparison comparison;

  for (char **argument = arguments + 1; document != NULL && *argument != NULL; argument++)
    {
      g_autoptr (LuProfile) profile = lu_armoury_find (*argument, error);

      if (profile == NULL || !equip (lu_document_get_battle (document), profile, error))
        return LU_EXIT_ERROR;
    }
  if (document == NULL || (arguments[1] != NULL && !lu_document_save (document, error)))
    return LU_EXIT_ERROR;

  record = lu_battle_list_real_shots (lu_document_get_battle (document), LU_BOTH_SIDES);
  comparison = lu_record_compare (record);
  lu_cli_print_take (lu_account_of_gun (lu_document_get_battle (document)->table));
  lu_cli_print_take (lu_armoury_tell_comparison (&comparison));
  return LU_EXIT_DONE;
}

/* "2ft:9/20". */
static gboolean
read_trial (const char *text, GArray *proofs, GError **error)
{
  g_autofree char *clean = lu_text_clean (text);
  char *colon = strrchr (clean, ':');
  char *slash = colon != NULL ? strchr (colon, '/') : NULL;
  LuLength range = 0;
  guint64 hits = 0;
  guint64 shots = 0;

  if (slash == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is not RANGE:HITS/SHOTS, as in 2ft:9/20"),
                    clean);
  *colon = *slash = '\0';
  if (!lu_length_parse (clean, LU_UNIT_INCH, &range, error)
      || !lu_proof_check (&(LuProof){ lu_inches (range) }, error)
      || !lu_cli_read_number (_ ("The shots"), slash + 1, 1, MOST_SHOTS, &shots, error)
      || !lu_cli_read_number (_ ("The hits"), colon + 1, 0, shots, &hits, error))
    return FALSE;
  for (guint64 i = 0; i < shots; i++)
    g_array_append_vals (
        proofs, &(LuProof){ lu_inches (range), i < hits ? LU_PROOF_HIT : LU_PROOF_MISSED }, 1);
  return TRUE;
}

static gboolean
check_proofs (GArray *proofs, GError **error)
{
  g_autoptr (GHashTable) ranges = g_hash_table_new (g_double_hash, g_double_equal);

  LU_FOREACH (LuProof, proof, proofs)
    g_hash_table_add (ranges, &proof->range);
  return (proofs->len <= MOST_PROOFS && g_hash_table_size (ranges) <= MOST_RANGES)
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("A gun can be fitted to at most %d trial shots, at %d different ranges"),
                     MOST_PROOFS, MOST_RANGES);
}

static void
print_fit (const LuProfile *profile, LuUnit unit)
{
  lu_cli_print ("%s\n", profile->name);
  lu_cli_print_take (lu_armoury_tell_basis (profile, unit));
  for (int i = 0; i < LU_N_RINGS && profile->n_shots > 0; i++)
    {
      g_autofree char *range = lu_length_format_long ((i + 1) * LU_RING_STEP, unit);
      g_autofree char *chance = lu_armoury_tell_chance (profile->hits[i]);

      lu_cli_print ("  %s: %s\n", range, chance);
    }
}

static LuExit
run_calibrate (char **arguments, GError **error)
{
  gboolean exists = g_file_test (arguments[0], G_FILE_TEST_EXISTS);
  g_auto (GStrv) presets = lu_preset_list (LU_PROFILE_GUN);
  g_autoptr (LuStore) store = lu_store_new (arguments[0]);
  g_autoptr (LuProfile) old = exists ? lu_profile_load (store, error)
                                     : lu_armoury_find (like != NULL ? like : presets[0], error);
  g_autoptr (GArray) proofs =
      exists && old != NULL ? g_array_copy (old->proofs) : lu_array_new (LuProof);
  g_autoptr (LuDocument) document = NULL;
  g_autoptr (LuFitting) fitting = NULL;
  g_autoptr (LuProfile) profile = NULL;
  g_autofree char *verdict = NULL;
  LuUnit unit = lu_locale_choose_unit (LU_UNIT_INCH);

  if (old == NULL
      || (old->kind != LU_PROFILE_GUN
          && !LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is a floor, not a gun"), old->name)))
    return LU_EXIT_ERROR;
  for (char **trial = arguments + 1; *trial != NULL; trial++)
    if (!read_trial (*trial, proofs, error))
      return LU_EXIT_ERROR;
  if (!check_proofs (proofs, error))
    return LU_EXIT_ERROR;
  document = battle_path != NULL ? lu_document_open (battle_path, error)
                                 : lu_document_new (lu_battle_new (lu_books[0], 0), "");
  if (document == NULL)
    return LU_EXIT_ERROR;
  fitting = lu_fitting_new (lu_document_get_battle (document), old);
  verdict = lu_fit_dup_verdict (lu_fitting_fit (fitting, proofs, TRUE), unit);
  profile = lu_fitting_dup_profile (fitting,
                                    name != NULL ? name
                                    : exists     ? old->name
                                                 : _ ("My gun"),
                                    error);
  if (profile == NULL || !lu_profile_save (profile, store, error))
    return LU_EXIT_ERROR;
  print_fit (profile, unit);
  lu_cli_print ("%s\n", verdict);
  return LU_EXIT_DONE;
}

static char *
dup_details (void)
{
  g_auto (GStrv) guns = lu_preset_list (LU_PROFILE_GUN);
  g_auto (GStrv) floors = lu_preset_list (LU_PROFILE_FLOOR);
  g_autofree char *gun_list = g_strjoinv (", ", guns);
  g_autofree char *floor_list = g_strjoinv (", ", floors);

  return g_strdup_printf (_ ("Built-in guns: %s\nBuilt-in floors: %s\n"), gun_list, floor_list);
}

const LuCommand lu_command_gun = {
  "gun",
  N_ ("BATTLE [GUN] [FLOOR]"),
  N_ ("Give a battle a gun or a floor, and compare its real shots with the predicted"),
  1,
  3,
  no_options,
  dup_details,
  run_gun
};

const LuCommand lu_command_calibrate = {
  "calibrate",
  N_ ("FILE [RANGE:HITS/SHOTS…]"),
  N_ ("Fit a gun’s profile to trial shots, adding them to any that it has"),
  1,
  1 + MOST_TRIALS,
  options,
  dup_details,
  run_calibrate
};
