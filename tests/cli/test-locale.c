/* The locale changes what people read, and not what an order means or a log holds. */
#include "lu-program.h"
#include "lu-trial.h"

#include "battle/lu-local-unit.h"
#include "document/lu-house-rules.h"
#include "io/lu-json.h"

#include <locale.h>

#define GERMAN "de_DE.ISO-8859-1"
#define FRENCH "fr_FR.ISO-8859-1"
#define AMERICAN "en_US.ISO-8859-1"

static void
build_locale (const LuScratch *scratch, const char *source, const char *name)
{
  g_autofree char *path = lu_scratch_dup_path (scratch, name);
  const char *argv[] = { "localedef", "-i", source, "-f", "ISO-8859-1", path, NULL };
  g_autoptr (GError) error = NULL;
  int status = 0;

  if (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                    &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
}

static void
use_numbers_of (const char *locale)
{
  g_assert_nonnull (setlocale (LC_NUMERIC, locale));
}

static LuBattle *
skirmish (void)
{
  return lu_trial_new ("rule cavalry-points 2,5", "rule gun-zone 5.5", "wall w 1,5 2.5 9,25 2,5",
                       "put red cavalry a at 5,5 5.5 facing 7 9", "begin red move 2",
                       "allow move a by 0 24,5");
}

static void
test_typing (void)
{
  g_autoptr (LuBattle) battle = NULL;

  use_numbers_of (GERMAN);
  battle = skirmish ();
  lu_assert_shows (battle, "a.x 5.5", "a.y 30", "red.points 2.5");
}

static void
test_accepting_what_is_shown (void)
{
  LuLength length = LU_INCH * 11 / 2;

  use_numbers_of (GERMAN);
  for (int i = 0; i < 3; i++)
    {
      g_autofree char *shown = lu_length_format (lu_inches (length), LU_UNIT_INCH);

      g_assert_cmpstr (shown, ==, "5,5\u00a0in");
      g_assert_true (lu_length_parse (shown, LU_UNIT_CENTIMETRE, &length, NULL));
    }
}

/* As the form of house rules reads an entry, and fills it again when it is reopened. */
static void
test_form (void)
{
  const LuNumberSpec *spec = lu_book_find_number (lu_books[0], "gun-zone");

  use_numbers_of (GERMAN);
  for (const char *const *typed = LU_LIST ("5,5", "5.5"); *typed != NULL; typed++)
    {
      g_autofree char *entry = g_strdup (*typed);

      for (int i = 0; i <= 3; i++)
        {
          double value = 0;

          g_assert_true (lu_house_rule_read (spec, entry, LU_UNIT_INCH, &value, NULL));
          g_assert_cmpfloat (value, ==, 5.5);
          g_free (entry);
          entry = lu_house_rule_format (spec, value, LU_UNIT_INCH);
        }
    }
}

static char *
dup_stored (const LuBattle *battle)
{
  g_autofree char *log = lu_trial_dup_log (battle);
  g_autofree char *json = lu_json_battle (battle);

  return g_strconcat (log, json, NULL);
}

static void
check_files (const char *writer, const char *reader)
{
  g_autoptr (LuBattle) battle = NULL;
  g_autoptr (LuBattle) reopened = NULL;
  g_autofree char *log = NULL;
  g_autofree char *written = NULL;
  g_autofree char *read = NULL;

  use_numbers_of (writer);
  battle = skirmish ();
  log = lu_trial_dup_log (battle);
  written = dup_stored (battle);

  use_numbers_of (reader);
  reopened = lu_trial_read_log (log, NULL);
  g_assert_nonnull (reopened);
  read = dup_stored (reopened);
  g_assert_cmpstr (written, ==, read);
}

static void
test_files (void)
{
  check_files (GERMAN, "C");
  check_files ("C", GERMAN);
  check_files (FRENCH, "C");
  check_files ("C", FRENCH);
}

static LuUnit
find_local_unit (const char *locale, LuBattle *taken)
{
  g_autoptr (LuBattle) battle = taken;

  g_assert_nonnull (setlocale (LC_MEASUREMENT, locale));
  battle->base = battle->cursor;
  lu_battle_take_local_unit (battle);
  g_assert_false (lu_battle_can_undo (battle));
  return battle->table->unit;
}

static void
test_unit (void)
{
  g_assert_cmpint (find_local_unit (GERMAN, skirmish ()), ==, LU_UNIT_CENTIMETRE);
  g_assert_cmpint (find_local_unit (GERMAN, lu_trial_new ("rules kriegsspiel")), ==, LU_UNIT_METRE);
  g_assert_cmpint (find_local_unit (GERMAN, lu_trial_new ("unit in")), ==, LU_UNIT_INCH);
  g_assert_cmpint (find_local_unit (AMERICAN, skirmish ()), ==, LU_UNIT_INCH);
  g_assert_cmpint (find_local_unit (AMERICAN, lu_trial_new ("unit cm")), ==, LU_UNIT_CENTIMETRE);
  g_assert_cmpint (find_local_unit ("C.UTF-8", skirmish ()), ==, LU_UNIT_INCH);
  g_assert_cmpint (find_local_unit ("C", skirmish ()), ==, LU_UNIT_INCH);
}

/* For the programs that are run from now on, which still write UTF-8. */
static void
move_to (const char *locale)
{
  for (const char *const *name =
           LU_LIST ("LC_MESSAGES", "LC_NUMERIC", "LC_MEASUREMENT", "LC_PAPER", "LC_TIME");
       *name != NULL; name++)
    g_setenv (*name, locale, TRUE);
  g_setenv ("LANG", "C.UTF-8", TRUE);
  g_unsetenv ("LC_CTYPE");
  g_unsetenv ("LC_ALL");
  g_unsetenv ("LANGUAGE");
}

static void
assert_has (const char *text, const char *const *parts)
{
  for (; *parts != NULL; parts++)
    if (strstr (text, *parts) == NULL)
      g_error ("“%s” is not in: %s", *parts, text);
}

/* Without the times at which the orders were given. */
static char *
play_in (const char *locale, const char *scenario, const char *orders)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *command = g_strconcat ("new log.xml --seed 7 --scenario ", scenario, NULL);
  g_autoptr (GRegex) times = g_regex_new ("\\d{4}-\\d\\d-\\d\\dT[\\d:]+Z", 0, 0, NULL);
  g_autofree char *log = NULL;

  move_to (locale);
  lu_program_run (program, 0, command, NULL);
  lu_program_run (program, 0, "play log.xml", orders);
  log = lu_scratch_read (program->scratch, "log.xml");
  return g_regex_replace_literal (times, log, -1, 0, "", 0, NULL);
}

/* Bare numbers, and each order for which the program supplies words of its own. */
static void
test_same_log (void)
{
  static const char *const scripts[][2] = {
    { "kitchen-table",
      "rule bolt-speed 350\nput red infantry extra 2 at 3 3\nroll-call red infantry 17\n" },
    { "kiln-cross", "discard \"All quiet\"\ndeck\ndraw red\n" },
    { "harle-bridge", "detach hussars strength 20\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autofree char *plain = play_in ("C", scripts[i][0], scripts[i][1]);
      g_autofree char *german = play_in (GERMAN, scripts[i][0], scripts[i][1]);

      g_assert_cmpstr (german, ==, plain);
    }
}

static void
test_paper (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *before = lu_scratch_read (program->scratch, "battle.xml");
  g_autofree char *after = NULL;

  move_to (AMERICAN);
  lu_program_run (program, 0, "print battle.xml six-inch -o ring.pdf", NULL);
  assert_has (program->out, LU_LIST ("sheets of US Letter."));
  lu_program_run (program, 0, "print battle.xml six-inch --paper a3 -o ring.pdf", NULL);
  assert_has (program->out, LU_LIST ("of A3."));

  /* These are still inches: 10 cm square would take one sheet. */
  move_to (GERMAN);
  lu_program_run (program, 0, "print battle.xml field --region '0 0 10 10' -o field.pdf", NULL);
  assert_has (program->out, LU_LIST ("2 Blätter A4."));
  after = lu_scratch_read (program->scratch, "battle.xml");
  g_assert_cmpstr (after, ==, before);
}

static void
test_german_report (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *page = NULL;

  move_to (GERMAN);
  lu_program_run (program, 0, "play battle.xml",
                  "title The Kitchen Table\nfloor 48 36\n"
                  "put red gun g at 10 0\nput red infantry crew 4 from 12 0 to 15 0\n"
                  "put red infantry Garde 3 from 30 0 to 32 0\n"
                  "put red infantry Jäger 3 from 40 0 to 42 0\n"
                  "put blue infantry b 20 from 10 36 to 29 36\n"
                  "begin red\nmove Garde Jäger by 0 10\nend\n"
                  "move b by 0 -5\nend\n"
                  "fire g at 12 31 fell b3\nend\nend\n"
                  "fire g at 20 31 fell b9\nfire g at 20 31 fell b10\n");
  lu_program_run (program, 0, "report battle.xml -o report.html", NULL);
  page = lu_scratch_read (program->scratch, "report.html");
  assert_has (page, LU_LIST ("lang=\"de\"", "Der Küchentisch", "121,9\u00a0cm mal 91,4\u00a0cm",
                             "Trupp »Garde« und Trupp »Jäger« rückten vor.",
                             "Trupp »b« rückte vor.", "gab 1 Schuss ab", "gab 2 Schüsse ab"));
}

static void
test_german_briefing (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *page = NULL;

  move_to (GERMAN);
  lu_program_run (program, 0, "new harle.xml --scenario harle-bridge", NULL);
  lu_program_run (program, 0, "print harle.xml briefing --side red -o briefing.html", NULL);
  page = lu_scratch_read (program->scratch, "briefing.html");
  assert_has (page, LU_LIST ("Eine Südarmee hat die Grenze", "Sie sind die Vorhut", ">Ort<"));
}

int
main (int argc, char **argv)
{
  g_autoptr (LuScratch) scratch = NULL;

  g_test_init (&argc, &argv, NULL);
  scratch = lu_scratch_new ();
  build_locale (scratch, "de_DE", GERMAN);
  build_locale (scratch, "fr_FR", FRENCH);
  build_locale (scratch, "en_US", AMERICAN);
  g_setenv ("LOCPATH", scratch->path, TRUE);

  g_test_add_func ("/locale/typing", test_typing);
  g_test_add_func ("/locale/accepting-what-is-shown", test_accepting_what_is_shown);
  g_test_add_func ("/locale/form", test_form);
  g_test_add_func ("/locale/files", test_files);
  g_test_add_func ("/locale/unit", test_unit);
  g_test_add_func ("/locale/same-log", test_same_log);
  g_test_add_func ("/locale/paper", test_paper);
  g_test_add_func ("/locale/german-report", test_german_report);
  g_test_add_func ("/locale/german-briefing", test_german_briefing);
  return g_test_run ();
}
