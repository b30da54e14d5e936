#include "cli/lu-cli.h"

#include "base/lu-time.h"
#include "document/lu-scenario-list.h"
#include "document/lu-scenario.h"

static char *scenario;
static char *rules;
static char *seed_text;

static const GOptionEntry options[] = {
  { "scenario", 0, 0, G_OPTION_ARG_FILENAME, &scenario,
    N_ ("Start from a built-in scenario, a file of orders, or another battle’s putting down"),
    N_ ("NAME|FILE") },
  { "rules", 0, 0, G_OPTION_ARG_STRING, &rules, N_ ("The rule book"), N_ ("BOOK") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Fix the toss and the simulated shots"),
    "N" },
  { NULL },
};

static char *
dup_details (void)
{
  g_autoptr (GPtrArray) scenarios = lu_scenario_list (NULL);
  GString *details = g_string_new (_ ("Built-in scenarios:\n"));

  LU_FOREACH_PTR (const LuScenario, item, scenarios)
    g_string_append_printf (details, "  %-16s%s\n", item->name, item->summary);
  g_string_append_printf (details, "\n%s\n", _ ("Rule books:"));
  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    g_string_append_printf (details, "  %-16s%s\n", (*book)->id, _ ((*book)->title));
  return g_string_free (details, FALSE);
}

static LuExit
run (char **arguments, GError **error)
{
  const LuBook *book = rules != NULL      ? lu_book_find (rules, error)
                       : scenario != NULL ? lu_scenario_find_book (scenario)
                                          : lu_books[0];
  guint64 seed = g_random_int ();
  g_autoptr (LuDocument) document = NULL;

  if (book == NULL || !lu_cli_read_number ("--seed", seed_text, 0, G_MAXUINT64, &seed, error))
    return LU_EXIT_ERROR;
  document = lu_document_new (lu_battle_new (book, seed), arguments[0]);
  if (scenario != NULL
      && !lu_scenario_play (lu_document_get_battle (document), scenario, lu_time_now (), error))
    return LU_EXIT_ERROR;
  return lu_document_save (document, error)
                 && lu_scenario_carry_map (lu_document_get_battle (document), scenario,
                                           arguments[0], error)
             ? LU_EXIT_DONE
             : LU_EXIT_ERROR;
}

const LuCommand lu_command_new = { "new",
                                   N_ ("BATTLE"),
                                   N_ ("Make a battle log; an existing file is never overwritten"),
                                   1,
                                   1,
                                   options,
                                   dup_details,
                                   run };
