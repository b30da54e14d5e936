#include "lu-audit.h"

#include "battle/lu-account.h"
#include "battle/lu-chronicle.h"
#include "battle/lu-knowledge.h"
#include "battle/lu-review.h"
#include "battle/lu-story.h"
#include "io/lu-json.h"
#include "lu-trial.h"

/* Lowest digit first. With printf(), describing would cost more than playing. */
static void
append_fact (GString *text, guint64 fact)
{
  g_string_append_c (text, ' ');
  for (; fact != 0; fact /= 16)
    g_string_append_c (text, "0123456789abcdef"[fact % 16]);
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
    g_quark_try_string (piece->troop),
    g_quark_try_string (piece->serves),
    piece->dismounted,
    piece->prize,
    piece->locked,
    piece->melee.x,
    piece->melee.y,
    piece->turn.deeds,
    piece->turn.way_back,
    piece->turn.retreat,
  };

  g_string_append (text, piece->name);
  for (guint i = 0; i < G_N_ELEMENTS (facts); i++)
    append_fact (text, facts[i]);
  g_string_append_c (text, '\n');
}

static void
describe_kit (GString *text, const LuTable *table)
{
  LU_FOREACH (const LuFeature, feature, table->country->features)
    g_string_append_printf (text, "%s %d\n", feature->name, feature->heavy);
  LU_FOREACH (const LuFeature, ruin, table->country->ruins)
    g_string_append_printf (text, "%s in ruins\n", ruin->name);
  LU_FOREACH (const LuTroopType, type, table->troops)
    g_string_append_printf (text, "%s %a %a %a %a %a\n", type->name, type->move, type->range,
                            type->fire, type->melee, type->limit);
  LU_FOREACH (const LuChance, card, table->deck)
    g_string_append_printf (text, "%s %s %d\n", card->name, card->text, card->drawn);
}

/* The truth, and then what each knows. */
static void
describe_exercise (GString *text, const LuBattle *battle)
{
  g_autoptr (GArray) viewpoints = lu_table_list_viewpoints (battle->table, battle->book);

  g_array_prepend_vals (viewpoints, &LU_UMPIRE, 1);
  LU_FOREACH (const LuViewpoint, viewpoint, viewpoints)
    {
      g_autoptr (LuTable) view = lu_table_dup_view (battle->table, battle->book, *viewpoint);
      g_autofree char *json = lu_json_exercise (battle->book, view, NULL);

      g_string_append_printf (text, "%s\n", json);
    }
}

char *
lu_audit_describe (const LuBattle *battle)
{
  const LuTable *table = battle->table;
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d %d %d %d %d %d %d %d\n", table->move, table->first,
                          table->to_move, table->result, table->unit, table->together, table->phase,
                          table->both);
  describe_kit (text, table);
  if (battle->book->staff != NULL)
    describe_exercise (text, battle);
  LU_FOREACH (const LuReckoning, reckoning, table->reckonings)
    {
      g_autofree char *words = battle->book->explain_reckoning (reckoning, table);

      g_string_append_printf (text, "%s\n", words);
    }
  for (const LuNumberSpec *spec = battle->book->numbers; spec->name != NULL; spec++)
    {
      union
      {
        double real;
        guint64 bits;
      } number = { lu_numbers_get (table->numbers, spec) };

      append_fact (text, number.bits);
    }
  LU_FOREACH (const LuPiece, piece, table->pieces)
    describe_piece (text, piece);
  LU_FOREACH (const LuApproach, approach, table->approaches)
    g_string_append_printf (text, "%u %u %d\n", approach->man, approach->gun, approach->heading);
  LU_FOREACH (const LuAnswer, answer, table->answers)
    g_string_append_printf (text, "%s %d\n", answer->question, answer->yes);
  return g_string_free (text, FALSE);
}

void
lu_audit_table (const LuBattle *battle, const char *description)
{
  g_autofree char *found = lu_audit_describe (battle);

  g_assert_cmpstr (found, ==, description);
}

void
lu_audit_muster (const LuBattle *battle)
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

void
lu_audit_log (const LuBattle *battle)
{
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  g_autofree char *table = lu_audit_describe (battle);
  g_autofree char *log = lu_trial_dup_log (battle);
  g_autofree char *again = lu_trial_dup_log (reopened);

  lu_audit_table (reopened, table);
  g_assert_true (lu_country_equal (battle->table->country, reopened->table->country));
  g_assert_cmpstr (log, ==, again);
}

void
lu_audit_wording (const LuBattle *battle)
{
  g_autoptr (GArray) conflicts = lu_battle_find_conflicts (battle);
  g_autofree char *json = lu_json_battle (battle);
  g_autofree char *prompt = battle->book->prompt (battle->table);
  g_autofree char *claim = g_strconcat ("rules ", battle->book->id, NULL);

  lu_assert_json (json, claim);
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

void
lu_audit_chronicle (const LuBattle *battle)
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

void
lu_audit_review (const LuBattle *battle)
{
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  g_autoptr (GArray) differences = lu_battle_review (reopened);

  LU_FOREACH (const LuDifference, difference, differences)
    g_error ("%s", lu_account_of_difference (difference));
}
