/* "check", on sound, edited and damaged logs. */
#include "lu-program.h"

static LuProgram *
start_battle (void)
{
  LuProgram *program = lu_program_new ();

  lu_program_run (program, 0, "play battle.xml",
                  "put red infantry r at 10 10\nbegin red move 2\nmove r by 0 6\nnote tea\n");
  return program;
}

/* Returns the log as it then is. With no @bad, it is cut off there. */
static char *
spoil (LuProgram *program, const char *good, const char *bad)
{
  g_autofree char *sound = lu_scratch_read (program->scratch, "battle.xml");
  GString *log = g_string_new (sound);

  if (bad != NULL)
    g_assert_cmpuint (g_string_replace (log, good, bad, 1), ==, 1);
  else
    g_string_truncate (log, strstr (sound, good) - sound);
  lu_scratch_write (program->scratch, "battle.xml", log->str);
  return g_string_free (log, FALSE);
}

static void
assert_left_alone (LuProgram *program, const char *log)
{
  g_autofree char *found = lu_scratch_read (program->scratch, "battle.xml");

  g_assert_cmpstr (found, ==, log);
}

static void
test_differences (void)
{
  g_autoptr (LuProgram) program = start_battle ();
  g_autofree char *log = NULL;

  lu_program_run (program, 0, "check battle.xml", NULL);
  lu_assert_contains (program->out, "all its 4 entries come out the same");

  log = spoil (program, "\"infantry-move\" value=\"12\"", "\"infantry-move\" value=\"5\"");
  lu_program_run (program, 1, "check battle.xml", NULL);
  lu_assert_contains (program->out, "Entry 3: move r by 0 6\n");
  lu_assert_contains (strstr (program->out, "Judged now"), "LW-11");
  lu_program_run (program, 1, "check battle.xml --json", NULL);
  lu_assert_json (program->out, "ok false", "entries 4", "damage null", "differences.0.entry 3",
                  "differences.0.order move r by 0 6");
  assert_left_alone (program, log);
}

static void
test_salvage (void)
{
  g_autoptr (LuProgram) program = start_battle ();
  g_autofree char *log = spoil (program, "tea\"/>", NULL);

  lu_program_run (program, 2, "check battle.xml", NULL);
  lu_assert_contains (program->err, "cut short");
  lu_assert_contains (program->err, "3 entries before that are whole");
  lu_program_run (program, 2, "check battle.xml --json", NULL);
  lu_assert_json (program->out, "ok false", "entries 3");

  lu_program_run (program, 2, "check battle.xml --salvage battle.xml", NULL);
  lu_assert_contains (program->err, "already exists");
  lu_program_run (program, 0, "check battle.xml --salvage saved.xml", NULL);
  lu_assert_contains (program->out, "3 whole entries are copied into saved.xml");
  lu_program_run (program, 0, "check saved.xml --json", NULL);
  lu_assert_json (program->out, "ok true", "entries 3");
  lu_program_run (program, 0, "show saved.xml --json", NULL);
  lu_assert_json (program->out, "r.y 16");
  assert_left_alone (program, log);
}

static void
test_later_format (void)
{
  g_autoptr (LuProgram) program = start_battle ();
  g_autofree char *log = spoil (program, "format=\"1\"", "format=\"7\"");

  lu_program_run (program, 2, "check battle.xml --salvage saved.xml", NULL);
  g_assert_cmpstr (program->err, ==,
                   "battle.xml:2: The log is in format 7, and this release reads format 1\n");
  g_assert_false (lu_scratch_has (program->scratch, "saved.xml"));
  assert_left_alone (program, log);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/check/differences", test_differences);
  g_test_add_func ("/cli/check/salvage", test_salvage);
  g_test_add_func ("/cli/check/later-format", test_later_format);
  return g_test_run ();
}
