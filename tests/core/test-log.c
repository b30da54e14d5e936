/* The XML log: what it keeps, and what its reader refuses. */
#include "lu-trial.h"

#include "io/lu-log.h"

#define AWKWARD "Hook's \"Farm\" & <Mêlée> 1/2"
#define QUOTED "\"Hook's \\\"Farm\\\" & <Mêlée> 1/2\""

typedef struct
{
  const char *name;
  const char *good, *bad;
  const char *cause;
} Damage;

static const Damage damages[] = {
  { "later-format", "format=\"1\"", "format=\"2\" new=\"yes\"", "format 2" },
  { "other-rules", "\"little-wars\"", "\"chess\"", "“chess”" },
  { "seed", "seed=\"1913\"", "seed=\"-1\"", "“seed”" },
  { "doctype", "<battle ", "<!DOCTYPE battle [<!ENTITY a \"b\">]><battle ", "DOCTYPE" },
  { "unknown-number", "\"gun-crew\"", "\"morale\"", "“morale”" },
  { "number-out-of-range", "\"gun-crew\" value=\"4\"", "\"gun-crew\" value=\"1e9\"", "gun-crew" },
  { "unknown-element", "<turn ", "<tern ", "<tern>" },
  { "unknown-attribute", "<turn ", "<turn hat=\"off\" ", "“hat”" },
  { "attribute-of-order", "<order>begin", "<order by=\"me\">begin", "“by”" },
  { "element-in-order", "<order>begin", "<order><b/>begin", "<b>" },
  { "stray-text", "<turn ", "Red cheated<turn ", "Red cheated" },
  { "missing-attribute", " first=\"red\"", "", "“first”" },
  { "unknown-word", "kind=\"infantry\"", "kind=\"tank\"", "“tank”" },
  { "decimal-comma", "at=\"10.5,10\"", "at=\"10,5,10\"", "“10,5,10”" },
  { "not-a-number", "at=\"10.5,10\"", "at=\"nan,10\"", "“nan,10”" },
  { "flat-house", "points=\"1,1 5,5\"", "points=\"1,1\"", "two points" },
  { "time", "n=\"2\" time=\"", "n=\"2\" time=\"noon", "“time”" },
  { "entry-out-of-turn", "n=\"2\"", "n=\"3\"", "Entry 3" },
  { "target-in-the-future", "target=\"4\"", "target=\"5\"", "not before it" },
};

static char *
dup_small_log (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("house h 1 1 5 5", "put red infantry a at 10.5 10",
                                              "begin red move 2", "move a by 0 1", "strike 4");

  return lu_trial_dup_log (battle);
}

static void
test_damage (gconstpointer data)
{
  const Damage *damage = data;
  g_autofree char *good = dup_small_log ();
  g_autoptr (GString) log = g_string_new (good);
  g_autoptr (GError) error = NULL;
  g_autofree char *place = NULL;
  const char *damaged = strstr (good, damage->good);
  int line = 1;

  g_assert_cmpuint (g_string_replace (log, damage->good, damage->bad, 1), ==, 1);
  for (const char *at = good; at < damaged; at++)
    line += *at == '\n';
  place = g_strdup_printf ("battle.xml:%d: ", line);

  g_assert_null (lu_trial_read_log (log->str, &error));
  lu_assert_contains (error->message, damage->cause);
  lu_assert_contains (error->message, place);
}

static void
test_cut_off_anywhere (void)
{
  g_autofree char *log = dup_small_log ();

  for (gsize length = strlen (log) - 2; length > 0; length -= MIN (length, 7))
    {
      g_autoptr (GError) error = NULL;

      log[length] = '\0';
      g_assert_null (lu_trial_read_log (log, &error));
      lu_assert_contains (error->message, "battle.xml:");
    }
}

static void
test_awkward_names (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("title " QUOTED, "name red " QUOTED, "house " QUOTED " 1 1 5 5",
                    "note " AWKWARD " ]]> \x01\xff", "allow put red infantry " QUOTED " at 3 3",
                    "put blue cavalry \"bell\a\ttab\" 2");
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  g_autofree char *log = lu_trial_dup_log (battle);
  g_autofree char *again = lu_trial_dup_log (reopened);

  g_assert_cmpstr (log, ==, again);
  lu_assert_shows (reopened, "title " AWKWARD, "red.name " AWKWARD, "pieces.0.name " AWKWARD,
                   "pieces.1.body bell␇\ttab");
  g_assert_nonnull (lu_country_find (reopened->table->country, AWKWARD));
  lu_trial_play (reopened, "fell \"bell\a\ttab\"");
}

typedef struct
{
  const char *name;
  const char *encoding;
  const char *pattern, *replacement;
} Form;

static const Form forms[] = {
  { "byte-order-mark", "UTF-8", "\\A", "\xef\xbb\xbf" },
  { "utf-16", "UTF-16", "\n", "\r\n" },
  { "utf-16-declared", "UTF-16BE", "UTF-8", "UTF-16" },
  { "windows-1252", "WINDOWS-1252", "\n", "\r\n" },
  { "windows-1252-declared", "WINDOWS-1252", "UTF-8", "windows-1252" },
  { "blank-lines", "UTF-8", "(?m)^", "\n" },
  { "one-line", "UTF-8", "\n *", "" },
  { "attribute-a-line", "UTF-8", "\" ([a-z-]+=)", "\"\n\t\t\\1" },
  { "order-wrapped", "UTF-8", "<order>(\\w+) ([^<]*)", "<order>\n    \\1\n    \\2\n  " },
  { "end-tags", "UTF-8", "<([a-z]+)( [^>]*)/>", "<\\1\\2></\\1><!-- so -->" },
  { "apostrophes", "UTF-8", "=\"([^\"]*)\"", "='\\1'" },
};

static void
test_saved_by_an_editor (gconstpointer data)
{
  const Form *form = data;
  g_autoptr (LuBattle) battle = lu_trial_new ("title \"Mêlée at Hook’s\"", "house Küche 1 1 5 5",
                                              "put red infantry é at 10.5 10", "note 5 € & <more>");
  g_autofree char *clean = lu_trial_dup_log (battle);
  g_autoptr (GRegex) regex = g_regex_new (form->pattern, 0, 0, NULL);
  g_autofree char *edited = g_regex_replace (regex, clean, -1, 0, form->replacement, 0, NULL);
  gsize size = 0;
  char *saved = g_convert (edited, -1, form->encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (saved, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (LuBattle) reopened = lu_log_read (bytes, "battle.xml", &error);
  g_autofree char *again = NULL;

  g_assert_cmpstr (edited, !=, clean);
  g_assert_no_error (error);
  again = lu_trial_dup_log (reopened);
  g_assert_cmpstr (again, ==, clean);
}

static void
test_mixed_encodings (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("note é", "note è");
  g_autofree char *clean = lu_trial_dup_log (battle);
  g_autoptr (GString) log = g_string_new (clean);
  g_autoptr (GError) error = NULL;

  g_string_replace (log, "é", "\xe9", 0);
  g_assert_null (lu_trial_read_log (log->str, &error));
  lu_assert_contains (error->message, "0xE9");
}

static void
test_nothing_is_lost (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("note first", "amend 1 note second", "note third",
                                              "undo", "note fourth", "undo");
  g_autofree char *log = lu_trial_dup_log (battle);

  lu_assert_contains (log, "struck=\"yes\">\n    <order>note first<");
  lu_assert_contains (log, "discarded=\"yes\">\n    <order>note third<");
  lu_assert_contains (log, "undone=\"yes\">\n    <order>note fourth<");
}

static void
test_old_battles_are_not_judged_again (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry a at 10 10", "begin red move 2", "move a by 0 12");
  g_autofree char *good = lu_trial_dup_log (battle);
  g_autoptr (GString) log = g_string_new (good);
  g_autoptr (LuBattle) reopened = NULL;

  g_string_replace (log, "\"infantry-move\" value=\"12\"", "\"infantry-move\" value=\"6\"", 1);
  reopened = lu_trial_read_log (log->str, NULL);
  lu_assert_shows (reopened, "a.y 22");
  lu_trial_play (reopened, "end", "end");
  lu_assert_faults (reopened, "move a by 0 7", "too-far");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const Damage *damage = damages; damage < damages + G_N_ELEMENTS (damages); damage++)
    {
      g_autofree char *path = g_strconcat ("/log/damage/", damage->name, NULL);

      g_test_add_data_func (path, damage, test_damage);
    }
  for (const Form *form = forms; form < forms + G_N_ELEMENTS (forms); form++)
    {
      g_autofree char *path = g_strconcat ("/log/saved-by-an-editor/", form->name, NULL);

      g_test_add_data_func (path, form, test_saved_by_an_editor);
    }
  g_test_add_func ("/log/mixed-encodings", test_mixed_encodings);
  g_test_add_func ("/log/cut-off-anywhere", test_cut_off_anywhere);
  g_test_add_func ("/log/awkward-names", test_awkward_names);
  g_test_add_func ("/log/nothing-is-lost", test_nothing_is_lost);
  g_test_add_func ("/log/old-battles-are-not-judged-again", test_old_battles_are_not_judged_again);
  return g_test_run ();
}
