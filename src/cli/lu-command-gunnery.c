/* "predict" and "rings". */
#include "base/lu-locale.h"
#include "cli/lu-cli.h"

#include "ballistics/lu-forecast.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "draw/lu-gunnery-scene.h"
#include "io/lu-json.h"

#define MAX_SHOTS 100000000

static gboolean json;
static char *shots_text;
static char *seed_text;
static char *elevation_text;

#define OPTION_SHOTS                                                                               \
  {                                                                                                \
    "shots", 0, 0, G_OPTION_ARG_STRING, &shots_text, N_ ("How many shots to simulate"), "N"        \
  }
#define OPTION_SEED                                                                                \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Fix their scatter"), "N"                   \
  }

static const GOptionEntry options[] = { OPTION_SHOTS,
                                        OPTION_SEED,
                                        LU_OPTION_JSON (&json),
                                        { NULL } };

static const GOptionEntry predict_options[] = {
  OPTION_SHOTS,
  OPTION_SEED,
  { "elevation", 0, 0, G_OPTION_ARG_STRING, &elevation_text,
    N_ ("Set the elevation by hand, or take the high arc"), N_ ("DEGREES|lob") },
  LU_OPTION_JSON (&json),
  { NULL },
};

static gboolean
read_options (guint64 *n_shots, guint64 *seed, GError **error)
{
  return lu_cli_read_number ("--shots", shots_text, 1, MAX_SHOTS, n_shots, error)
         && lu_cli_read_number ("--seed", seed_text, 0, G_MAXUINT64, seed, error);
}

static gboolean
read_aim (const LuGunnery *gunnery, LuAim *aim, GError **error)
{
  aim->by_hand = elevation_text != NULL;
  if (aim->by_hand && g_ascii_strcasecmp (elevation_text, "lob") == 0)
    aim->elevation = lu_gunnery_find_lob (gunnery, aim->target);
  else if (aim->by_hand
           && !(lu_real_parse (elevation_text, &aim->elevation) && fabs (aim->elevation) <= 90))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("--elevation must be “lob” or from -90 to 90 degrees, not “%s”"),
                    elevation_text);
  return TRUE;
}

static void
print_prediction (const LuTable *table, const LuPrediction *prediction, const LuShot *shot)
{
  const LuBoltPoint *rest = &g_array_index (shot->path, LuBoltPoint, shot->path->len - 1);
  g_autofree char *x = lu_length_format (rest->x, table->unit);
  g_autofree char *y = lu_length_format (rest->y, table->unit);
  g_autoptr (GPtrArray) men = lu_prediction_list_men (prediction, table);

  lu_cli_print_take (lu_account_of_gun (table));
  lu_cli_print_take (g_strdup_printf (_ ("Men down, on average: %.2f"), prediction->mean_down));
  lu_cli_print_take (
      g_strdup_printf (_ ("With no scatter, the bolt comes to rest at %s, %s."), x, y));

  LU_FOREACH_PTR (const LuPiece, man, men)
    lu_cli_print ("%4.0f%%  %s (%s)\n", 100 * g_array_index (prediction->chances, double, man->id),
                  man->name, lu_table_get_side_name (table, man->side));
}

static LuExit
predict (const LuBattle *battle, char **arguments, GError **error)
{
  const LuTable *table = battle->table;
  const LuPiece *gun = lu_table_find (table, arguments[1]);
  g_autoptr (LuGunnery) gunnery = NULL;
  g_autoptr (LuPrediction) prediction = NULL;
  g_autoptr (LuForecast) forecast = NULL;
  g_autoptr (LuShot) shot = NULL;
  guint64 n_shots = LU_RING_SHOTS;
  guint64 seed = battle->seed;
  LuPoint target;
  LuAim aim;

  if (gun == NULL || !lu_piece_is_gun (gun) || !lu_piece_is_mirrored (gun))
    {
      lu_set_error (error, LU_ERROR_NAME, _ ("%s: No gun called “%s” is mirrored on the field"),
                    arguments[0], arguments[1]);
      return LU_EXIT_ERROR;
    }
  if (!read_options (&n_shots, &seed, error)
      || !lu_length_parse (arguments[2], table->unit, &target.x, error)
      || !lu_length_parse (arguments[3], table->unit, &target.y, error))
    return LU_EXIT_ERROR;

  gunnery = lu_book_lay_gun (battle->book, table, gun);
  aim = lu_aim_at (lu_vec_from_point (target));
  if (!read_aim (gunnery, &aim, error))
    return LU_EXIT_ERROR;
  forecast = lu_forecast_new (gunnery, aim, (guint) n_shots, seed);
  lu_job_start (lu_forecast_get_job (forecast), 0);
  lu_job_finish (lu_forecast_get_job (forecast));
  prediction = lu_forecast_dup_prediction (forecast);
  shot = lu_gunnery_shoot (gunnery, aim, NULL);
  if (json)
    lu_cli_print_take (lu_json_prediction (table, prediction, shot));
  else
    print_prediction (table, prediction, shot);
  return LU_EXIT_DONE;
}

static LuExit
run_predict (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document = lu_cli_open_floor (arguments[0], error);

  return document != NULL ? predict (lu_document_get_battle (document), arguments, error)
                          : LU_EXIT_ERROR;
}

static LuExit
run_rings (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document =
      arguments[0] != NULL ? lu_cli_open_floor (arguments[0], error) : NULL;
  g_autoptr (GArray) rings = NULL;
  guint64 n_shots = LU_RING_SHOTS;
  guint64 seed = 0;

  if ((arguments[0] != NULL && document == NULL) || !read_options (&n_shots, &seed, error))
    return LU_EXIT_ERROR;
  rings =
      lu_rings_measure (document != NULL ? lu_document_get_battle (document)->table->numbers : NULL,
                        (guint) n_shots, seed);
  if (json)
    {
      lu_cli_print_take (lu_json_rings (rings));
      return LU_EXIT_DONE;
    }

  LU_FOREACH (const LuRing, ring, rings)
    {
      g_autofree char *range =
          lu_length_format_long (ring->range, lu_locale_choose_unit (LU_UNIT_INCH));

      lu_cli_print_take (g_strdup_printf (_ ("%s: %.0f in 100"), range, 100 * ring->hit));
    }
  return LU_EXIT_DONE;
}

const LuCommand lu_command_predict = { "predict",
                                       N_ ("BATTLE GUN X Y"),
                                       N_ ("Predict the bolt of a gun laid on a point"),
                                       4,
                                       4,
                                       predict_options,
                                       NULL,
                                       run_predict };

const LuCommand lu_command_rings = { "rings",
                                     N_ ("[BATTLE]"),
                                     N_ ("Measure the chance of hitting a lone man at each range"),
                                     0,
                                     1,
                                     options,
                                     NULL,
                                     run_rings };
