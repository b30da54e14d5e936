/* A sheet is imported into a battle of each book, whole or not at all. */
#include "lu-fuzz.h"

#include "io/lu-import.h"
#include "lu-trial.h"

/* More only slow the search. */
#define MOST_MEN 100

/* Returns whether the sheet could be read. */
static gboolean
import_into (LuBattle *battle, GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuImport) import = lu_import_new (battle, input, "men.csv", &error);
  g_autoptr (LuOutcome) outcome = NULL;
  guint n_entries = battle->journal->len;
  guint failed = 0;

  if (import == NULL)
    {
      lu_fuzz_assert_told (error);
      g_assert_true (g_str_has_prefix (error->message, "men.csv:"));
      return FALSE;
    }
  if (import->added > MOST_MEN)
    return TRUE;

  outcome = lu_battle_give_all (battle, lu_import_get_orders (import), LU_MODE_RECORD,
                                LU_TRIAL_TIME, &failed, &error);
  g_assert_cmpuint (battle->journal->len, ==,
                    n_entries + (outcome != NULL ? import->orders->len : 0));
  if (outcome == NULL)
    {
      lu_fuzz_assert_told (error);
      g_free (lu_import_dup_blame (import, failed, error->message));
      return TRUE;
    }
  g_free (lu_import_dup_summary (import, battle));
  lu_fuzz_audit (battle);
  return TRUE;
}

void
lu_fuzz_csv (GBytes *input)
{
  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    {
      g_autoptr (LuBattle) battle = lu_fuzz_dup_battle (*book);

      if (!import_into (battle, input))
        return;
    }
}
