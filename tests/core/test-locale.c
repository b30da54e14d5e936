/* A locale with a decimal comma changes what people read, and nothing that is stored. */
#include "lu-scratch.h"
#include "lu-trial.h"

#include "document/lu-house-rules.h"
#include "io/lu-json.h"

#include <locale.h>

#define GERMAN "de_DE.ISO-8859-1"
#define FRENCH "fr_FR.ISO-8859-1"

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

int
main (int argc, char **argv)
{
  g_autoptr (LuScratch) scratch = NULL;

  g_test_init (&argc, &argv, NULL);
  scratch = lu_scratch_new ();
  build_locale (scratch, "de_DE", GERMAN);
  build_locale (scratch, "fr_FR", FRENCH);
  g_setenv ("LOCPATH", scratch->path, TRUE);

  g_test_add_func ("/locale/typing", test_typing);
  g_test_add_func ("/locale/accepting-what-is-shown", test_accepting_what_is_shown);
  g_test_add_func ("/locale/form", test_form);
  g_test_add_func ("/locale/files", test_files);
  return g_test_run ();
}
