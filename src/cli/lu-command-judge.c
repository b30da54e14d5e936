#include "cli/lu-cli.h"

#include "base/lu-text.h"
#include "io/lu-json.h"

#define MAX_MEN 1000000

static gboolean json;
static char *support_text;
static char *dice_text;
static char *artillery_text;

static const GOptionEntry options[] = {
  { "support", 0, 0, G_OPTION_ARG_STRING, &support_text,
    N_ ("How many men support the smaller side"), "N" },
  { "dice", 0, 0, G_OPTION_ARG_STRING, &dice_text,
    N_ ("What each side threw, and again after a tie"), "A,B" },
  { "artillery", 0, 0, G_OPTION_ARG_STRING, &artillery_text,
    N_ ("For how long A’s guns have fired on B"), N_ ("MINUTES") },
  LU_OPTION_JSON (&json),
  { NULL },
};

static char *
dup_details (void)
{
  GString *text = g_string_new (_ ("Methods:"));

  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    for (const LuCalculator *calculator = (*book)->calculators; calculator->name != NULL;
         calculator++)
      g_string_append_printf (text, " %s", calculator->name);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

static gboolean
read_dice (GArray *dice, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (dice_text != NULL ? dice_text : "", ",", -1);

  for (char **part = parts; *part != NULL; part++)
    {
      guint64 face = 0;

      if (!lu_cli_read_number ("--dice", g_strstrip (*part), 1, LU_DIE_FACES, &face, error))
        return FALSE;
      g_array_append_vals (dice, (int[]){ (int) face }, 1);
    }
  return TRUE;
}

static gboolean
check_options (const LuCalculator *calculator, GArray *dice, GError **error)
{
  if ((support_text != NULL && !calculator->takes_support)
      || (dice_text != NULL && !calculator->takes_dice))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The method “%s” takes no %s"), calculator->name,
                    dice_text != NULL && !calculator->takes_dice ? "--dice" : "--support");
  return !calculator->takes_dice || (dice->len > 0 && dice->len % 2 == 0)
         || LU_FAIL (error, LU_ERROR_SYNTAX,
                     _ ("The method “%s” needs a die for each side, as in --dice 3,5"),
                     calculator->name);
}

/* @word may be NULL. */
static gboolean
read_position (const LuCalculator *calculator, const char *word, LuOdds *odds, GError **error)
{
  int position = word != NULL ? lu_word_find (lu_position_words, word) : -1;
  guint64 minutes = 0;

  if (!calculator->takes_position)
    return (word == NULL && artillery_text == NULL)
           || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The method “%s” takes no %s"), calculator->name,
                       word != NULL ? word : "--artillery");
  if (position < 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("The method “%s” needs B’s position: entrenched, posted or open"),
                    calculator->name);
  if (!lu_cli_read_number ("--artillery", artillery_text, 0, LU_MINUTES_A_DAY, &minutes, error))
    return FALSE;
  odds->position = position;
  odds->artillery = (int) minutes;
  return TRUE;
}

static LuExit
settle (const LuCalculator *calculator, char **counts, GError **error)
{
  static const char *const names[] = { "A", "B" };
  g_autoptr (GArray) dice = lu_array_new (int);
  guint64 a = 0;
  guint64 b = 0;
  guint64 support = 0;
  LuSettlement settlement = { 0 };
  LuOdds odds = { .dice = dice };

  if (!lu_cli_read_number (names[0], counts[0], 1, MAX_MEN, &a, error)
      || !lu_cli_read_number (names[1], counts[1], 1, MAX_MEN, &b, error)
      || !lu_cli_read_number ("--support", support_text, 0, MAX_MEN, &support, error)
      || !read_dice (dice, error) || !check_options (calculator, dice, error)
      || !read_position (calculator, counts[2], &odds, error))
    return LU_EXIT_ERROR;
  odds.men[0] = (int) a;
  odds.men[1] = (int) b;
  odds.support = (int) support;
  if (!calculator->settle (&odds, names, &settlement, error))
    return LU_EXIT_ERROR;

  lu_cli_print_take (json ? lu_json_settlement (&settlement) : g_strdup (settlement.words));
  g_free (settlement.words);
  return LU_EXIT_DONE;
}

static LuExit
run (char **arguments, GError **error)
{
  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    for (const LuCalculator *calculator = (*book)->calculators; calculator->name != NULL;
         calculator++)
      if (g_ascii_strcasecmp (calculator->name, arguments[0]) == 0)
        return settle (calculator, arguments + 1, error);

  lu_set_error (error, LU_ERROR_NAME,
                _ ("There is no method “%s”; try “little-umpire-cli judge --help”"), arguments[0]);
  return LU_EXIT_ERROR;
}

const LuCommand lu_command_judge = {
  "judge",
  N_ ("METHOD A B [entrenched|posted|open]"),
  N_ ("Settle a melee or an assault of A men against B from the counts alone"),
  3,
  4,
  options,
  dup_details,
  run
};
