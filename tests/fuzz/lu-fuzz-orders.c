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

static void
add_array (GByteArray *state, GArray *array)
{
  g_byte_array_append (state, (const guint8 *) array->data,
                       array->len * g_array_get_element_size (array));
}

/* As it lies in memory, which is far quicker than describing it. */
static GBytes *
dup_state (const LuBattle *battle)
{
  const LuTable *table = battle->table;
  const LuExercise *exercise = table->exercise;
  GArray *arrays[] = {
    battle->lines,     table->pieces,     table->approaches,  table->answers,
    table->reckonings, table->troops,     table->deck,        table->country->features,
    exercise->bodies,  exercise->leaders, exercise->contacts, exercise->messages,
    exercise->tidings
  };
  GByteArray *state = g_byte_array_new ();

  g_byte_array_append (state, (const guint8 *) battle, sizeof *battle);
  g_byte_array_append (state, (const guint8 *) &battle->journal->len, sizeof (guint));
  g_byte_array_append (state, (const guint8 *) table, sizeof *table);
  g_byte_array_append (state, (const guint8 *) &exercise->now, sizeof exercise->now);
  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    add_array (state, arrays[i]);
  return g_byte_array_free_to_bytes (state);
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
  g_autoptr (GBytes) before = dup_state (battle);

  for (LuMode mode = LU_MODE_STRICT; mode <= LU_MODE_RECORD; mode++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LuOutcome) outcome = lu_battle_give (battle, line, mode, LU_TRIAL_TIME, &error);
      g_autoptr (GBytes) after = NULL;

      if (outcome != NULL)
        g_free (lu_json_outcome (battle, 1, outcome, NULL));
      if (outcome != NULL && !outcome->refused)
        return;
      after = dup_state (battle);
      g_assert_true (g_bytes_equal (after, before));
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
