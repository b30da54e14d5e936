#include "lu-trial.h"

#include "io/lu-json.h"
#include "io/lu-log.h"

static LuOutcome *
give (const char *where, LuBattle *battle, const char *order, LuMode mode)
{
  g_autoptr (GError) error = NULL;
  LuOutcome *outcome = lu_battle_give (battle, order, mode, LU_TRIAL_TIME, &error);

  if (outcome == NULL)
    g_error ("%s: “%s”: %s", where, order, error->message);
  return outcome;
}

static LuRuling *
preview (const char *where, const LuBattle *battle, const char *order)
{
  g_autoptr (GError) error = NULL;
  LuRuling *ruling = lu_battle_preview (battle, battle->table, order, &error);

  if (ruling == NULL)
    g_error ("%s: “%s”: %s", where, order, error->message);
  return ruling;
}

static char *
describe_leading_fault (const LuBattle *battle, const LuRuling *ruling)
{
  if (ruling->faults->len == 0)
    return g_strdup ("");
  return lu_book_describe_fault (battle->book, &g_array_index (ruling->faults, LuFault, 0),
                                 battle->table->unit);
}

static void
add_word (GString *words, const char *word)
{
  g_string_append_printf (words, "%s%s", words->len > 0 ? " " : "", word);
}

LuBattle *
lu_trial_new_at (const char *where, const char *const *orders)
{
  gboolean names_book = orders[0] != NULL && g_str_has_prefix (orders[0], "rules ");
  LuBattle *battle = lu_battle_new (
      names_book ? lu_book_find (orders[0] + strlen ("rules "), NULL) : lu_books[0], LU_TRIAL_SEED);

  lu_trial_play_at (where, battle, orders);
  return battle;
}

void
lu_trial_play_at (const char *where, LuBattle *battle, const char *const *orders)
{
  for (const char *const *order = orders; *order != NULL; order++)
    {
      g_autoptr (LuOutcome) outcome = give (where, battle, *order, LU_MODE_STRICT);

      if (outcome->refused)
        g_error ("%s: “%s” is refused: %s", where, *order,
                 describe_leading_fault (battle, outcome->ruling));
    }
}

LuOutcome *
lu_trial_record (LuBattle *battle, const char *order)
{
  return give (g_test_get_path (), battle, order, LU_MODE_RECORD);
}

void
lu_trial_record_printf (LuBattle *battle, const char *format, ...)
{
  g_autofree char *order = NULL;
  va_list values;

  va_start (values, format);
  order = g_strdup_vprintf (format, values);
  va_end (values);
  lu_outcome_free (lu_trial_record (battle, order));
}

LuRuling *
lu_trial_preview (const LuBattle *battle, const char *order)
{
  return preview (g_test_get_path (), battle, order);
}

char *
lu_trial_dup_log (const LuBattle *battle)
{
  g_autoptr (GBytes) bytes = lu_log_write (battle);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

LuBattle *
lu_trial_read_log (const char *log, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (log, strlen (log));

  return lu_log_read (bytes, "battle.xml", error);
}

LuBattle *
lu_trial_reopen (const LuBattle *battle)
{
  g_autofree char *log = lu_trial_dup_log (battle);
  g_autoptr (GError) error = NULL;
  LuBattle *reopened = lu_trial_read_log (log, &error);

  g_assert_no_error (error);
  return reopened;
}

void
lu_expect_shows (const char *where, const LuBattle *battle, const char *const *claims)
{
  g_autofree char *json = lu_json_battle (battle);

  lu_expect_json (where, json, claims);
}

void
lu_expect_faults (const char *where, LuBattle *battle, const char *order, const char *faults)
{
  g_autoptr (LuRuling) ruling = preview (where, battle, order);
  g_autoptr (GString) found = g_string_new (NULL);

  LU_FOREACH (const LuFault, fault, ruling->faults)
    add_word (found, fault->name);
  if (!g_str_equal (found->str, faults))
    g_error ("%s: “%s” raises “%s”, not “%s”. %s", where, order, found->str, faults,
             describe_leading_fault (battle, ruling));
}

void
lu_expect_questions (const char *where, LuBattle *battle, const char *order, const char *keys)
{
  g_autoptr (LuRuling) ruling = preview (where, battle, order);
  g_autoptr (GString) found = g_string_new (NULL);

  LU_FOREACH (const LuQuestion, question, ruling->questions)
    if (!question->answered)
      add_word (found, question->key);
  if (!g_str_equal (found->str, keys))
    g_error ("%s: “%s” asks “%s”, not “%s”", where, order, found->str, keys);
}

void
lu_expect_reminder (const char *where, LuBattle *battle, const char *order, const char *part)
{
  g_autoptr (LuRuling) ruling = preview (where, battle, order);
  g_autoptr (GString) found = g_string_new (NULL);

  lu_expect_faults (where, battle, order, "");
  LU_FOREACH_PTR (const char, note, ruling->notes)
    add_word (found, note);
  if (part != NULL)
    lu_expect_part (where, found->str, part);
  else if (found->len > 0)
    g_error ("%s: “%s” reminds: %s", where, order, found->str);
}

void
lu_expect_error (const char *where, LuBattle *battle, const char *order, const char *part)
{
  guint n_entries = battle->journal->len;
  g_autoptr (GError) error = NULL;
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, order, LU_MODE_RECORD, LU_TRIAL_TIME, &error);

  if (outcome != NULL)
    g_error ("%s: “%s” is not rejected", where, order);
  lu_expect_part (where, error->message, part);
  g_assert_cmpuint (battle->journal->len, ==, n_entries);
}
