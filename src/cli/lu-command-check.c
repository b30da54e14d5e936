#include "cli/lu-cli.h"

#include "battle/lu-review.h"
#include "io/lu-json.h"

static char *salvage;
static gboolean json;

static const GOptionEntry options[] = {
  { "salvage", 0, 0, G_OPTION_ARG_FILENAME, &salvage,
    N_ ("Copy the whole entries of a damaged log into a new file"), N_ ("FILE") },
  LU_OPTION_JSON (&json),
  { NULL },
};

static char *
dup_details (void)
{
  return g_strdup (_ ("BATTLE is never changed.\n"
                      "Exit status: 0 sound or salvaged, 1 judged differently, 2 damaged.\n"));
}

static LuExit
review (const LuBattle *battle)
{
  g_autoptr (GArray) differences = lu_battle_review (battle);

  for (guint i = 0; !json && i < differences->len; i++)
    {
      lu_cli_print_take (lu_account_of_difference (&g_array_index (differences, LuDifference, i)));
      lu_cli_print ("\n");
    }
  lu_cli_print_take (json ? lu_json_review (battle, NULL, differences)
                          : lu_account_of_review (battle, differences));
  return differences->len == 0 ? LU_EXIT_DONE : LU_EXIT_REFUSED;
}

static void
tell_salvaged (const LuBattle *battle, const GError *damage)
{
  g_autofree char *name = g_filename_display_name (salvage);

  if (damage != NULL)
    lu_cli_print ("%s\n", damage->message);
  lu_cli_print_take (
      g_strdup_printf (ngettext ("%u whole entry is copied into %s.",
                                 "%u whole entries are copied into %s.", battle->cursor),
                       battle->cursor, name));
}

static LuExit
refuse (const LuBattle *battle, const GError *damage, GError **error)
{
  g_autofree char *advice =
      battle != NULL ? g_strdup_printf (
          ngettext (
              "%u entry before that is whole. “--salvage FILE” copies it into a new log.",
              "%u entries before that are whole. “--salvage FILE” copies them into a new log.",
              battle->cursor),
          battle->cursor)
                     : NULL;
  g_autofree char *message = g_strjoin ("\n", damage->message, advice, NULL);

  g_set_error_literal (error, damage->domain, damage->code, message);
  return LU_EXIT_ERROR;
}

static LuExit
run (char **arguments, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (LuDocument) document = lu_document_salvage (arguments[0], &damage);
  const LuBattle *battle = document != NULL ? lu_document_get_battle (document) : NULL;
  gboolean copying = salvage != NULL && document != NULL;

  if (copying && !lu_document_save_as (document, salvage, error))
    return LU_EXIT_ERROR;
  if (copying && !json)
    tell_salvaged (battle, damage);
  if (damage == NULL)
    return review (battle);
  if (json)
    lu_cli_print_take (lu_json_review (battle, damage, NULL));
  return copying ? LU_EXIT_DONE : refuse (battle, damage, error);
}

const LuCommand lu_command_check = {
  "check",
  N_ ("BATTLE"),
  N_ ("Validate a log and judge it again, or salvage a damaged one"),
  1,
  1,
  options,
  dup_details,
  run
};
