/* The schema, the code and a log that format 1 wrote all agree. That log is never made anew: every
 * later release must open it as it is. */
#include "io/lu-log-private.h"
#include "lu-example.h"
#include "lu-files.h"
#include "lu-schema.h"
#include "lu-trial.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <libxml/xpathInternals.h>

#define SAMPLE "tests/files/format-1.xml"
#define BODIES_SAMPLE "tests/files/format-1-bodies.xml"
#define PHOTOGRAPHS_SAMPLE "tests/files/format-1-photographs.xml"
#define CLOCK_SAMPLE "tests/files/format-1-clock.xml"
#define BASIC_SAMPLE "tests/files/format-1-basic.xml"
#define EXERCISE_SAMPLE "tests/files/format-1-kriegsspiel.xml"
#define RENAMING_SAMPLE "tests/files/format-1-renaming.xml"
#define SOLO_SAMPLE "tests/files/format-1-solo.xml"
#define COUNTS_SAMPLE "tests/files/format-1-counts.xml"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlXPathContext, xmlXPathFreeContext)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlXPathObject, xmlXPathFreeObject)

/* Each spoils the sample in one place. */
typedef struct
{
  const char *name, *old, *new;
} Damage;

static const Damage damages[] = {
  { "later-format", "format=\"1\"", "format=\"2\"" },
  { "unknown-rules", "rules=\"little-wars\"", "rules=\"chess\"" },
  { "no-seed", " seed=\"3\"", "" },
  { "unknown-element", "<led-off ", "<ran-off " },
  { "unknown-attribute", "<led-off ", "<led-off by=\"b2\" " },
  { "missing-attribute", "<led-off piece=\"r2\"", "<led-off" },
  { "empty-name", "<led-off piece=\"r2\"", "<led-off piece=\"\"" },
  { "unknown-word", "winner=\"blue\"", "winner=\"green\"" },
  { "bad-flag", "tossed=\"yes\"", "tossed=\"true\"" },
  { "bad-point", "at=\"20,30\"", "at=\"20 30\"" },
  { "bad-points", "points=\"50,40 56,44\"", "points=\"50,40 56\"" },
  { "length-with-unit", "width=\"72\"", "width=\"6ft\"" },
  { "bad-heading", "facing=\"180\"", "facing=\"361\"" },
  { "negative-count", "red=\"2\"", "red=\"-2\"" },
  { "bad-number", "value=\"15\"", "value=\"NaN\"" },
  { "bad-time", "time=\"2", "time=\"noon 2" },
  { "no-order", "<order>toss</order>", "" },
  { "action-without-target", "action=\"amend\" target=\"21\"", "action=\"amend\"" },
  { "unknown-action", "action=\"amend\"", "action=\"bend\"" },
};

static xmlDoc *
parse (const char *text)
{
  xmlDoc *document = xmlReadMemory (text, (int) strlen (text), NULL, NULL, XML_PARSE_NONET);

  g_assert_nonnull (document);
  return document;
}

static LuBattle *
open_sample (void)
{
  g_autofree char *log = lu_files_read (SAMPLE);
  g_autoptr (GError) error = NULL;
  LuBattle *battle = lu_trial_read_log (log, &error);

  g_assert_no_error (error);
  return battle;
}

static void
test_sample_table (void)
{
  g_autoptr (LuBattle) battle = open_sample ();
  const LuTable *table = battle->table;

  g_assert_cmpstr (table->title, ==, "The Affair of <Tom> & Jerry’s Mill");
  g_assert_cmpstr (table->side_names[LU_SIDE_RED], ==, "Général d'Été");
  g_assert_cmpstr (table->side_names[LU_SIDE_BLUE], ==, "青軍");
  g_assert_cmpint (lu_country_find (table->country, "Mill & <Race>")->height, ==, LU_INCH * 9 / 2);
  g_assert_cmpfloat (
      lu_numbers_get (table->numbers, lu_book_find_number (battle->book, "infantry-move")), ==, 15);
  g_assert_cmpint (lu_table_find (table, "King’s Own4")->at.x, ==, 17 * LU_INCH);
  g_assert_cmpint (lu_table_find (table, "a#1")->state, ==, LU_STATE_DEAD);
  g_assert_true (lu_piece_is_counted (lu_table_find (table, "far")));
  g_assert_true (lu_table_find (table, "r2")->led_off);
  lu_assert_shows (battle, "floor.width 72", "floor.depth 60", "move 2", "result blue", "r1.y 28.4",
                   "r2.state prisoner", "reserve1.x 59", "far.kind cavalry", "g.side red",
                   "red.points 29.5", "blue.points 104");
}

static void
test_sample_history (void)
{
  g_autoptr (LuBattle) battle = open_sample ();

  g_assert_cmpuint (battle->seed, ==, 3);
  g_assert_cmpuint (battle->base, ==, 17);
  g_assert_cmpuint (battle->cursor, ==, 39);
  g_assert_cmpuint (battle->live->len, ==, 40);
  g_assert_cmpuint (battle->journal->len, ==, 41);

  g_assert_cmpint (lu_battle_find_line (battle, 19)->verdict, ==, LU_VERDICT_UPHELD);
  g_assert_cmpint (lu_battle_find_line (battle, 28)->verdict, ==, LU_VERDICT_DISMISSED);
  g_assert_cmpstr (lu_battle_find_line (battle, 21)->entry->order, ==, "move r by 0 18.4");
  g_assert_true (lu_battle_find_line (battle, 23) + 1 == lu_battle_find_line (battle, 21));
  g_assert_true (lu_battle_find_line (battle, 24)->entry->overruled);
  g_assert_true (lu_battle_find_line (battle, 25)->struck);

  lu_trial_play (battle, "redo");
  g_assert_cmpstr (g_array_index (lu_battle_find_line (battle, 40)->entry->events, LuEvent, 0).text,
                   ==, "It rained at ½ past 3: <tea> & \"cake\" ]]>");
}

static void
test_counts_sample (void)
{
  g_autofree char *log = lu_files_read (COUNTS_SAMPLE);
  g_autoptr (LuBattle) battle = lu_trial_read_log (log, NULL);

  g_assert_true (lu_schema_accepts (log));
  g_assert_nonnull (battle);
  g_assert_cmpstr (battle->table->players[LU_SIDE_RED], ==, "The home team");
  g_assert_cmpstr (g_array_index (lu_battle_find_line (battle, 8)->entry->events, LuEvent, 0).file,
                   ==, "photographs/ridge.jpg");
  lu_assert_shows (battle, "red.prisoner 3", "red.points 14", "blue.points 9.5");
  g_assert_cmpstr (battle->table->gun.name, ==, "The old 4.7");
  g_assert_cmpfloat (
      g_array_index (lu_battle_find_line (battle, 12)->entry->events, LuEvent, 0).elevation, ==,
      45.5);
}

static void
test_bodies_sample (void)
{
  g_autofree char *log = lu_files_read (BODIES_SAMPLE);
  g_autoptr (LuBattle) battle = lu_trial_read_log (log, NULL);

  g_assert_nonnull (battle);
  g_assert_null (lu_country_find (battle->table->country, "shed"));
  lu_assert_shows (battle, "game blow", "decided red", "move 4", "r1.body van", "r1.command Left",
                   "r1.error 0.5", "b1.stale true", "c1.boxed true", "blue.dead 1");
}

static void
test_basic_sample (void)
{
  g_autofree char *log = lu_files_read (BASIC_SAMPLE);
  g_autoptr (LuBattle) battle = lu_trial_read_log (log, NULL);

  g_assert_nonnull (battle);
  lu_assert_shows (battle, "rules basic", "game simultaneous", "move 2", "phase artillery",
                   "ruins [\"fence\"]", "j1.troop Jäger", "gs1.gunner_of g", "h1.dismounted true",
                   "red.dead 1", "blue.dead 5");
  g_assert_true (lu_country_find (battle->table->country, "Mill")->heavy);
  g_assert_cmpuint (battle->table->troops->len, ==, 1);
  g_assert_cmpstr (g_array_index (battle->table->deck, LuChance, 0).text, ==,
                   "Nobody sees past 8 in & <nobody> fires.");
  g_assert_cmpstr (g_array_index (battle->table->reckonings, LuReckoning, 0).dice, ==, "1");
}

static void
test_exercise_sample (void)
{
  g_autofree char *log = lu_files_read (EXERCISE_SAMPLE);
  g_autoptr (LuBattle) battle = lu_trial_read_log (log, NULL);

  g_assert_nonnull (battle);
  lu_assert_shows (battle, "rules kriegsspiel", "time 422", "result red", "foot.strength 940",
                   "rifles-1.strength 420", "rifles-2.withheld true", "hussars-1.dismounted true",
                   "hussars-2.command Général", "red.idea Take the redoubt.", "red.dead 70",
                   "messages.0.state delivered");
  g_assert_cmpstr (battle->table->exercise->map, ==, "photographs/sheet.jpg");
  g_assert_cmpuint (battle->table->exercise->findings->len, ==, 2);
  g_assert_nonnull (lu_exercise_find_contact (battle->table->exercise, LU_SIDE_BLUE,
                                              g_intern_string ("Colonel"),
                                              g_intern_string ("foot")));
}

static void
test_renaming_sample (void)
{
  g_autofree char *log = lu_files_read (RENAMING_SAMPLE);
  g_autoptr (LuBattle) battle = lu_trial_read_log (log, NULL);

  g_assert_nonnull (battle);
  lu_assert_shows (battle, "Guards.strength 1000", "guns.target Guards");
}

static void
test_solo_sample (void)
{
  g_autofree char *log = lu_files_read (SOLO_SAMPLE);
  g_autoptr (LuBattle) battle = lu_trial_read_log (log, NULL);
  const LuEvent *event;

  g_assert_nonnull (battle);
  event = lu_events_find (lu_battle_find_line (battle, 3)->entry->events, LU_EVENT_SOLO);
  g_assert_cmpstr (lu_solo_words[event->solo.mode], ==, "screen");
  g_assert_cmpstr (lu_temper_words[event->solo.temper], ==, "rash");
}

/* All the samples, as one document. Each must be valid. */
static char *
dup_samples (void)
{
  static const char *const paths[] = { SAMPLE,          COUNTS_SAMPLE,      BODIES_SAMPLE,
                                       CLOCK_SAMPLE,    PHOTOGRAPHS_SAMPLE, BASIC_SAMPLE,
                                       EXERCISE_SAMPLE, RENAMING_SAMPLE,    SOLO_SAMPLE };
  GString *all = g_string_new ("<samples>");

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *log = lu_files_read (paths[i]);

      g_assert_true (lu_schema_accepts (log));
      g_string_append (all, strstr (log, "<battle"));
    }
  return g_string_free (g_string_append (all, "</samples>"), FALSE);
}

static void
test_sample_is_valid (void)
{
  g_autofree char *log = lu_files_read (SAMPLE);
  g_autoptr (LuBattle) battle = open_sample ();
  g_autofree char *saved = lu_trial_dup_log (battle);

  g_assert_true (lu_schema_accepts (log));
  g_assert_true (lu_schema_accepts (saved));
}

static void
test_example_is_valid (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();
  g_autofree char *log = lu_trial_dup_log (battle);

  g_assert_true (lu_schema_accepts (log));
}

static void
test_new_battle_is_valid (void)
{
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], G_MAXUINT64);
  g_autofree char *log = lu_trial_dup_log (battle);

  g_assert_true (lu_schema_accepts (log));
}

static void
test_damage (gconstpointer data)
{
  const Damage *damage = data;
  g_autofree char *sample = lu_files_read (SAMPLE);
  g_autoptr (GString) log = g_string_new (sample);
  g_autoptr (GError) error = NULL;
  g_autoptr (LuBattle) battle = NULL;

  g_assert_cmpuint (g_string_replace (log, damage->old, damage->new, 1), ==, 1);
  g_assert_false (lu_schema_accepts (log->str));
  battle = lu_trial_read_log (log->str, &error);
  g_assert_null (battle);
}

G_GNUC_PRINTF (2, 3)
static void
assert_xpath (xmlDoc *document, const char *format, ...)
{
  g_autoptr (xmlXPathContext) context = xmlXPathNewContext (document);
  g_autoptr (xmlXPathObject) result = NULL;
  g_autofree char *claim = NULL;
  va_list args;

  va_start (args, format);
  claim = g_strdup_vprintf (format, args);
  va_end (args);

  xmlXPathRegisterNs (context, BAD_CAST "r", BAD_CAST "http://relaxng.org/ns/structure/1.0");
  result = xmlXPathEvalExpression (BAD_CAST claim, context);
  if (result == NULL || !xmlXPathCastToBoolean (result))
    g_test_fail_printf ("Not so: %s", claim);
}

static void
assert_words (xmlDoc *schema, const char *attribute, const char *const *words)
{
  g_autofree char *values =
      g_strdup_printf ("//r:define[@name = %s/r:ref/@name]//r:value", attribute);

  for (const char *const *word = words; *word != NULL; word++)
    assert_xpath (schema, "%s[. = '%s']", values, *word);
  assert_xpath (schema, "count(%s) = %u", values, g_strv_length ((GStrv) words));
}

static void
assert_fields (xmlDoc *schema, xmlDoc *sample, const char *element, const LuField *fields)
{
  g_autofree char *attributes = g_strdup_printf ("//r:element[@name = '%s']//r:attribute", element);

  for (const LuField *field = fields; field->name != NULL; field++)
    {
      g_autofree char *attribute = g_strdup_printf ("%s[@name = '%s']", attributes, field->name);

      assert_xpath (sample, "//%s/@%s", element, field->name);
      assert_xpath (schema, "%s", attribute);
      if (field->words != NULL)
        assert_words (schema, attribute, field->words);
    }
}

/* The schema has no other attributes for it, and lets just the same ones be left out. */
static void
assert_only_fields (xmlDoc *schema, const char *element, const LuField *fields)
{
  int count = 0;

  for (const LuField *field = fields; field->name != NULL; field++, count++)
    assert_xpath (schema, "//r:element[@name = '%s']/%sr:attribute[@name = '%s']", element,
                  field->optional ? "r:optional/" : "", field->name);
  assert_xpath (schema, "count(//r:element[@name = '%s']//r:attribute) = %d", element, count);
}

static void
test_every_field (void)
{
  g_autofree char *schema_text = lu_files_read (LU_SCHEMA);
  g_autofree char *sample_text = dup_samples ();
  g_autoptr (xmlDoc) schema = parse (schema_text);
  g_autoptr (xmlDoc) sample = parse (sample_text);

  for (const LuEventSpec *spec = lu_event_specs; spec < lu_event_specs + LU_N_EVENT_TYPES; spec++)
    {
      assert_fields (schema, sample, spec->name, spec->fields);
      assert_only_fields (schema, spec->name, spec->fields);
    }
  assert_fields (schema, sample, "fault", lu_fault_fields);
  assert_only_fields (schema, "fault", lu_fault_fields);
  assert_fields (schema, sample, "clock", lu_clock_fields);
  assert_fields (schema, sample, "entry", lu_entry_fields);
  assert_fields (schema, sample, "battle", lu_log_fields);

  for (LuAction action = LU_ACTION_AMEND; lu_action_words[action] != NULL; action++)
    assert_xpath (sample, "//entry[@action = '%s']", lu_action_words[action]);
  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    assert_xpath (schema, "//r:attribute[@name = 'rules']//r:value[. = '%s']", (*book)->id);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/format-1/table", test_sample_table);
  g_test_add_func ("/format-1/history", test_sample_history);
  g_test_add_func ("/format-1/counts", test_counts_sample);
  g_test_add_func ("/format-1/bodies", test_bodies_sample);
  g_test_add_func ("/format-1/basic", test_basic_sample);
  g_test_add_func ("/format-1/kriegsspiel", test_exercise_sample);
  g_test_add_func ("/format-1/renaming", test_renaming_sample);
  g_test_add_func ("/format-1/solo", test_solo_sample);
  g_test_add_func ("/schema/accepts/sample", test_sample_is_valid);
  g_test_add_func ("/schema/accepts/example", test_example_is_valid);
  g_test_add_func ("/schema/accepts/new-battle", test_new_battle_is_valid);
  g_test_add_func ("/schema/every-field", test_every_field);
  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autofree char *path = g_strconcat ("/schema/rejects/", damages[i].name, NULL);

      g_test_add_data_func (path, &damages[i], test_damage);
    }
  return g_test_run ();
}
