/* Whatever the orders, the books balance, the log is the battle, and undo goes exactly back. */
#include "lu-fumbler.h"
#include "lu-trial.h"

#include "battle/lu-account.h"
#include "battle/lu-chronicle.h"
#include "battle/lu-story.h"
#include "io/lu-json.h"

#define N_BATTLES 30
#define N_ORDERS 150

static LuBattle *
crowded_floor (void)
{
  LuBattle *battle = lu_trial_new (
      "floor 40 40", "house farm 17 18 23 22", "put red gun g 2 from 8 6 to 30 6",
      "put red infantry r 12 from 3 12 to 36 12", "put red cavalry h 5 from 12 6 to 16 6",
      "put red infantry reserve 5", "put blue gun k 2 from 8 34 to 30 34",
      "put blue infantry b 12 from 3 28 to 36 28", "put blue cavalry l 5 from 22 34 to 26 34",
      "put blue cavalry rest 5", "begin red");

  battle->base = battle->cursor;
  return battle;
}

static void
describe_piece (GString *text, const LuPiece *piece)
{
  const gint64 facts[] = {
    piece->side,
    piece->kind,
    piece->state,
    piece->at.x,
    piece->at.y,
    piece->facing,
    piece->led_off,
    piece->turn.from.x,
    piece->turn.from.y,
    piece->turn.shots,
    piece->turn.moved,
    piece->turn.marched,
    piece->turn.taken,
    piece->turn.freed,
    piece->turn.from_facing,
    piece->error,
    piece->stale,
    piece->boxed,
    piece->turn.charged,
    g_quark_try_string (piece->body),
    g_quark_try_string (piece->command),
  };

  g_string_append (text, piece->name);
  for (guint i = 0; i < G_N_ELEMENTS (facts); i++)
    g_string_append_printf (text, " %" G_GINT64_FORMAT, facts[i]);
  g_string_append_c (text, '\n');
}

static char *
describe_table (const LuBook *book, const LuTable *table)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d %d %d %d %d %u\n", table->move, table->first, table->to_move,
                          table->result, table->unit, table->country->features->len);
  for (const LuNumberSpec *spec = book->numbers; spec->name != NULL; spec++)
    g_string_append_printf (text, "%a ", lu_numbers_get (table->numbers, spec));
  LU_FOREACH (const LuPiece, piece, table->pieces)
    describe_piece (text, piece);
  LU_FOREACH (const LuApproach, approach, table->approaches)
    g_string_append_printf (text, "%u %u %d\n", approach->man, approach->gun, approach->heading);
  LU_FOREACH (const LuAnswer, answer, table->answers)
    g_string_append_printf (text, "%s %d\n", answer->question, answer->yes);
  return g_string_free (text, FALSE);
}

static void
assert_table_is (const LuBattle *battle, const char *description)
{
  g_autofree char *found = describe_table (battle->book, battle->table);

  g_assert_cmpstr (found, ==, description);
}

/* The pieces on the table are those that the standing lines put down, each once. */
static void
check_muster (const LuBattle *battle)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  guint n_counted = 0;

  LU_FOREACH (const LuLine, line, battle->lines)
    LU_FOREACH (const LuEvent, event, line->entry->events)
      if (!line->struck && event->type == LU_EVENT_PUT)
        g_hash_table_add (names, (gpointer) event->piece);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      LuCensus census = lu_table_count (battle->table, side);

      for (LuState state = 0; state < LU_N_STATES; state++)
        n_counted += lu_census_men (&census, state) + census.pieces[LU_KIND_GUN][state];
      g_assert_cmpint (census.pieces[LU_KIND_GUN][LU_STATE_PRISONER], ==, 0);
      g_assert_cmpint (census.pieces[LU_KIND_GUN][LU_STATE_FREED], ==, 0);
    }
  g_assert_cmpuint (n_counted, ==, g_hash_table_size (names));
}

/* Unless the umpire named other numbers, those who fall are those of the arithmetic. */
static void
check_melees (const LuRuling *ruling)
{
  LU_FOREACH_PTR (const LuFight, fight, ruling->fights)
    {
      int dead[LU_N_SIDES] = { 0 };
      int taken[LU_N_SIDES] = { 0 };

      LU_FOREACH (const LuFighter, fighter, fight->fighters)
        {
          const LuPiece *man = lu_table_get (ruling->after, fighter->piece);

          dead[man->side] += man->state == LU_STATE_DEAD;
          taken[man->side] += man->state == LU_STATE_PRISONER;
        }
      g_assert_cmpmem (dead, sizeof dead, fight->sum.dead, sizeof dead);
      g_assert_cmpmem (taken, sizeof taken, fight->sum.taken, sizeof taken);
    }
}

static void
check_log (const LuBattle *battle)
{
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  g_autofree char *table = describe_table (battle->book, battle->table);
  g_autofree char *log = lu_trial_dup_log (battle);
  g_autofree char *again = lu_trial_dup_log (reopened);

  assert_table_is (reopened, table);
  g_assert_true (lu_country_equal (battle->table->country, reopened->table->country));
  g_assert_cmpstr (log, ==, again);
}

static void
check_wording (const LuBattle *battle)
{
  g_autoptr (GArray) conflicts = lu_battle_find_conflicts (battle);
  g_autofree char *json = lu_json_battle (battle);
  g_autofree char *prompt = battle->book->prompt (battle->table);

  lu_assert_json (json, "rules little-wars");
  g_assert_cmpstr (prompt, !=, "");
  LU_FOREACH (const LuConflict, conflict, conflicts)
    g_assert_null (strpbrk (conflict->text, "{}"));
  LU_FOREACH_PTR (const LuEntry, entry, battle->journal)
    {
      g_autofree char *account = lu_account_of_entry (battle, entry);

      g_assert_cmpstr (account, !=, "");
      g_assert_null (strstr (account, "(null)"));
    }
}

/* @history has the table as it was after each number of entries. */
static void
give_one (LuBattle *battle, GRand *rand, GPtrArray *history)
{
  g_autofree char *order = lu_fumbler_dup_order (battle, rand);
  g_autoptr (GError) error = NULL;
  g_autoptr (LuOutcome) outcome = NULL;
  g_autofree char *answer = NULL;

  if (g_test_verbose ())
    g_test_message ("%s", order);
  outcome = lu_battle_give (battle, order, LU_MODE_RECORD, LU_TRIAL_TIME, &error);
  g_assert_true ((outcome == NULL) == (error != NULL));
  if (outcome == NULL || outcome->type == LU_ORDER_UNDO || outcome->type == LU_ORDER_REDO)
    {
      assert_table_is (battle, history->pdata[battle->cursor - battle->base]);
      return;
    }

  g_ptr_array_set_size (history, (int) (battle->cursor - battle->base));
  g_ptr_array_add (history, describe_table (battle->book, battle->table));
  answer = lu_json_outcome (battle, 1, outcome, NULL);
  lu_assert_json (answer, "ok true");
  check_muster (battle);
  if (outcome->ruling != NULL && outcome->ruling->faults->len == 0)
    check_melees (outcome->ruling);
}

/* Whatever has been amended and corrected, the score sheet's dead are the table's. */
static void
check_chronicle (const LuBattle *battle)
{
  g_autoptr (LuChronicle) chronicle = lu_chronicle_new (battle);
  g_autofree int *deaths = g_new0 (int, battle->table->pieces->len);

  LU_FOREACH (const LuMishap, mishap, chronicle->mishaps)
    deaths[mishap->piece->id] += mishap->kind == LU_MISHAP_KILLED;
  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    g_assert_cmpint (deaths[piece->id], ==, piece->state == LU_STATE_DEAD);
  LU_FOREACH_PTR (const LuChapter, chapter, chronicle->chapters)
    {
      g_autoptr (GPtrArray) story = lu_story_tell (battle->book, chapter);

      LU_FOREACH_PTR (const char, paragraph, story)
        g_assert_true (g_str_has_suffix (paragraph, ".") && strchr (paragraph, '{') == NULL);
    }
}

static void
test_random_play (gconstpointer seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (LuBattle) battle = crowded_floor ();
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (history, describe_table (battle->book, battle->table));
  for (int i = 1; i <= N_ORDERS; i++)
    {
      give_one (battle, rand, history);
      if (i % 10 == 0)
        check_chronicle (battle);
      if (i % 50 == 0)
        check_log (battle);
    }
  check_wording (battle);
  g_assert_cmpuint (battle->journal->len - battle->base, >, N_ORDERS / 3);

  while (lu_battle_can_undo (battle))
    {
      lu_trial_play (battle, "undo");
      assert_table_is (battle, history->pdata[battle->cursor - battle->base]);
    }
  check_log (battle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 0; seed < (g_test_slow () ? 20 : 1) * N_BATTLES; seed++)
    {
      g_autofree char *path = g_strdup_printf ("/random-play/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_random_play);
    }
  return g_test_run ();
}
