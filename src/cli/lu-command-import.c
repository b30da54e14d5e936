#include "cli/lu-cli.h"

#include "base/lu-time.h"
#include "battle/lu-umpire.h"
#include "document/lu-store.h"
#include "io/lu-import.h"

#include <glib/gprintf.h>

static gboolean record;

static const GOptionEntry options[] = {
  { "record", 0, 0, G_OPTION_ARG_NONE, &record, N_ ("Flag faults and let the row stand"), NULL },
  { NULL },
};

static char *
dup_details (void)
{
  return g_strdup (
      _ ("The columns are side, kind, name, x and y, and if you like count, body, facing and\n"
         "command. Men with no x and y are only counted. A row that names a piece or body\n"
         "of the battle gives its position. If any row is bad, nothing is imported.\n"));
}

static char *
dup_fault (const LuImport *import,
           const LuBattle *battle,
           guint index,
           const LuFault *fault,
           const char *verdict)
{
  g_autofree char *message = lu_cli_dup_fault (battle, fault, verdict);

  return lu_import_dup_blame (import, index, message);
}

static void
tell (const LuImport *import, const LuBattle *battle)
{
  for (guint i = 0; i < import->orders->len; i++)
    LU_FOREACH (const LuFault, fault, lu_import_get_faults (import, battle, i))
      lu_cli_print_take (dup_fault (import, battle, i, fault, _ ("Fault")));
  lu_cli_print_take (lu_import_dup_summary (import, battle));
}

static LuExit
give (const LuImport *import, LuBattle *battle, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *message = NULL;
  guint failed = 0;
  g_autoptr (LuOutcome) outcome = lu_battle_give_all (battle, lu_import_get_orders (import),
                                                      record ? LU_MODE_RECORD : LU_MODE_STRICT,
                                                      lu_time_now (), &failed, &cause);

  if (outcome == NULL)
    {
      message = lu_import_dup_blame (import, failed, cause->message);
      g_set_error_literal (error, cause->domain, cause->code, message);
      return LU_EXIT_ERROR;
    }
  if (!outcome->refused)
    return LU_EXIT_DONE;
  message = dup_fault (import, battle, failed, &g_array_index (outcome->ruling->faults, LuFault, 0),
                       _ ("Refused"));
  g_fprintf (stderr, "%s\n%s\n", message,
             _ ("Nothing is imported. With --record, faults are flagged instead."));
  return LU_EXIT_REFUSED;
}

static LuExit
run (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document = lu_document_open (arguments[0], error);
  g_autoptr (LuStore) store = lu_store_new (arguments[1]);
  g_autoptr (GBytes) bytes = document != NULL ? lu_store_read (store, error) : NULL;
  LuBattle *battle = document != NULL ? lu_document_get_battle (document) : NULL;
  g_autoptr (LuImport) import =
      bytes != NULL ? lu_import_new (battle, bytes, arguments[1], error) : NULL;
  LuExit status = import != NULL ? give (import, battle, error) : LU_EXIT_ERROR;

  if (status != LU_EXIT_DONE)
    return status;
  if (!lu_document_save (document, error))
    return LU_EXIT_ERROR;
  tell (import, battle);
  return LU_EXIT_DONE;
}

const LuCommand lu_command_import = { "import",
                                      N_ ("BATTLE FILE.csv"),
                                      N_ ("Read forces and positions from a spreadsheet"),
                                      2,
                                      2,
                                      options,
                                      dup_details,
                                      run };
