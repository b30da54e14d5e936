/* A file of orders is completed and given, to a battle of each book. One that begins with "rules"
 * is a scenario, and is given to an empty battle. */
#include "lu-fuzz.h"

#include "battle/lu-account.h"
#include "battle/lu-vocabulary.h"
#include "io/lu-json.h"
#include "io/lu-script.h"
#include "lu-audit.h"
#include "lu-trial.h"

/* More men or minutes only slow the search. core/test-limits.c has the large ones. */
#define MOST_MEN_OR_MINUTES 100

static char *
dup_state (const LuBattle *battle)
{
  g_autofree char *table = lu_audit_describe (battle);

  return g_strdup_printf ("%u %u %d %s", battle->journal->len, battle->cursor, battle->clock.phase,
                          table);
}

static gboolean
is_slow (const LuBattle *battle, const LuOrder *order)
{
  return order->count > MOST_MEN_OR_MINUTES
         && order->kind->type == (battle->book->staff != NULL ? LU_ORDER_RUN : LU_ORDER_PUT);
}

static void
give (LuBattle *battle, const char *line)
{
  g_autofree char *before = dup_state (battle);

  for (LuMode mode = LU_MODE_STRICT; mode <= LU_MODE_RECORD; mode++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LuOutcome) outcome = lu_battle_give (battle, line, mode, LU_TRIAL_TIME, &error);
      g_autofree char *after = NULL;

      if (outcome != NULL)
        g_free (lu_json_outcome (battle, 1, outcome, NULL));
      if (outcome != NULL && !outcome->refused)
        return;
      after = dup_state (battle);
      g_assert_cmpstr (after, ==, before);
      if (outcome == NULL)
        {
          lu_fuzz_assert_told (error);
          return;
        }
    }
  g_assert_not_reached ();
}

static void
play (LuBattle *battle, GPtrArray *lines)
{
  LuVocabulary vocabulary = lu_vocabulary_of_book (battle->book);
  guint n_entries = battle->journal->len;

  LU_FOREACH_PTR (const char, line, lines)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LuOrder) order = lu_order_parse (line, battle->table->unit, &error);

      lu_completion_free (lu_complete (battle->table, line, &vocabulary));
      if (order == NULL)
        lu_fuzz_assert_told (error);
      else if (!is_slow (battle, order))
        give (battle, line);
    }
  if (battle->journal->len == n_entries)
    return;
  lu_fuzz_audit (battle);
  lu_audit_muster (battle);
}

static GPtrArray *
cut (GBytes *input)
{
  g_autoptr (LuScript) script = lu_script_new_whole (input);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (char *line; (line = lu_script_next (script, NULL)) != NULL;)
    g_ptr_array_add (lines, line);
  return lines;
}

void
lu_fuzz_orders (GBytes *input)
{
  g_autoptr (GPtrArray) lines = cut (input);
  g_autoptr (LuOrder) first =
      lines->len > 0 ? lu_order_parse (lines->pdata[0], LU_UNIT_INCH, NULL) : NULL;
  const LuBook *named = first != NULL && first->kind->type == LU_ORDER_RULES
                            ? lu_book_find (first->name, NULL)
                            : NULL;

  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    if (named == NULL || named == *book)
      {
        g_autoptr (LuBattle) battle =
            named != NULL ? lu_battle_new (named, LU_TRIAL_SEED) : lu_fuzz_dup_battle (*book);

        play (battle, lines);
      }
}
