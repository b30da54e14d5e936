#include "cli/lu-cli.h"

#include "io/lu-json.h"

#define MAX_MEN 1000000

static gboolean json;
static char *support_text;

static const GOptionEntry options[] = {
  { "support", 0, 0, G_OPTION_ARG_STRING, &support_text,
    N_ ("How many men support the smaller side"), "N" },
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

static LuExit
settle (const LuBook *book, const LuCalculator *calculator, char **counts, GError **error)
{
  static const char *const names[] = { "A", "B" };
  g_autofree char *explanation = NULL;
  guint64 a = 0;
  guint64 b = 0;
  guint64 support = 0;
  LuMeleeSum sum;

  if (!lu_cli_read_number (names[0], counts[0], 1, MAX_MEN, &a, error)
      || !lu_cli_read_number (names[1], counts[1], 1, MAX_MEN, &b, error)
      || !lu_cli_read_number ("--support", support_text, 0, MAX_MEN, &support, error))
    return LU_EXIT_ERROR;

  sum = calculator->settle (&(LuOdds){ { (int) a, (int) b }, (int) support });
  explanation = book->explain_melee (&sum, names);
  lu_cli_print_take (json ? lu_json_melee (&sum, explanation) : g_strdup (explanation));
  return LU_EXIT_DONE;
}

static LuExit
run (char **arguments, GError **error)
{
  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    for (const LuCalculator *calculator = (*book)->calculators; calculator->name != NULL;
         calculator++)
      if (g_ascii_strcasecmp (calculator->name, arguments[0]) == 0)
        return settle (*book, calculator, arguments + 1, error);

  lu_set_error (error, LU_ERROR_NAME,
                _ ("There is no method “%s”; try “little-umpire-cli judge --help”"), arguments[0]);
  return LU_EXIT_ERROR;
}

const LuCommand lu_command_judge = { "judge",
                                     N_ ("METHOD A B"),
                                     N_ ("Settle a melee of A men against B from the counts alone"),
                                     3,
                                     3,
                                     options,
                                     dup_details,
                                     run };
