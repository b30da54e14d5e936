/* Exit status 2: the file, the line and the cause, and no harm done. */
#include "lu-program.h"

#include <sys/resource.h>

static void
assert_fails (LuProgram *program, const char *command, const char *cause)
{
  lu_program_run (program, 2, command, NULL);
  lu_assert_contains (program->err, cause);
  g_assert_cmpstr (program->out, ==, "");
}

static void
assert_file_is (const LuProgram *program, const char *name, const char *text)
{
  g_autofree char *found = lu_scratch_read (program->scratch, name);

  g_assert_cmpstr (found, ==, text);
}

static void
test_bad_order (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_scratch_write (program->scratch, "bad.orders",
                    "put red infantry a at 1 1\n\nput red infantry b at 5 five\nfell a\n");
  lu_program_run (program, 2, "play battle.xml bad.orders --record", NULL);
  lu_assert_contains (program->err, "bad.orders:3: “five” is not a length");
  lu_program_assert_shows (program, "red.armed 1");

  lu_program_run (program, 2, "play battle.xml --json", "# who?\nfell nobody\n");
  lu_assert_contains (program->err, "standard input:2: There is no piece or body called “nobody”");
  lu_assert_json (program->out, "line 2", "ok false");
}

static void
test_missing_files (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  assert_fails (program, "show lost.xml", "lost.xml: No such file");
  assert_fails (program, "play lost.xml", "lost.xml: No such file");
  assert_fails (program, "play battle.xml lost.orders", "lost.orders: No such file");
  assert_fails (program, "play battle.xml .", ".: Is a directory");
  assert_fails (program, "new nowhere/battle.xml", "nowhere/battle.xml: No such file");
  g_assert_false (lu_scratch_has (program->scratch, "lost.xml"));
}

static void
assert_never_written_over (LuProgram *program, const char *text, const char *cause)
{
  lu_scratch_write (program->scratch, "note.orders", "note hello\n");
  lu_scratch_write (program->scratch, "battle.xml", text);
  assert_fails (program, "play battle.xml note.orders", cause);
  assert_fails (program, "show battle.xml", cause);
  assert_fails (program, "new battle.xml", "already exists");
  assert_file_is (program, "battle.xml", text);
}

static void
test_unreadable_log (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *log = lu_scratch_read (program->scratch, "battle.xml");

  strstr (log, "<number ")[4] = '\0';
  assert_never_written_over (program, log, "battle.xml:4: The XML is damaged or cut short");
  assert_never_written_over (program, "", "battle.xml:1: The file is empty");
  assert_never_written_over (program, "floor 12ft 9ft\n", "battle.xml:1: ");
  assert_never_written_over (program, "\n<html/>", "battle.xml:2: This is not a battle log");
}

static void
test_failed_write (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *log = lu_scratch_read (program->scratch, "battle.xml");
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  struct rlimit usual = { 0 };

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ strlen (log), usual.rlim_max }));
  process = lu_program_start (program, "play battle.xml");
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_true (g_subprocess_communicate_utf8 (process, "note hello\n", NULL, &out, &err, NULL));
  g_assert_true (g_subprocess_get_if_exited (process));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 2);
  g_assert_cmpstr (out, ==, "");
  lu_assert_contains (err, "battle.xml: ");
  assert_file_is (program, "battle.xml", log);
}

static void
test_new_never_overwrites (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *log = lu_scratch_read (program->scratch, "battle.xml");

  assert_fails (program, "new battle.xml --scenario hooks-farm", "battle.xml: The file already");
  assert_file_is (program, "battle.xml", log);
}

static void
test_bad_scenario (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_scratch_write (program->scratch, "bad.orders", "floor 9ft 6ft\nhouse h 1 1\n");
  assert_fails (program, "new other.xml --scenario bad.orders", "bad.orders:2: ");
  lu_scratch_write (program->scratch, "foul.orders", "pond p 1 1 9 9\nput red gun g at 5 5\n");
  assert_fails (program, "new other.xml --scenario foul.orders", "foul.orders:2: g cannot stand");
  assert_fails (program, "new other.xml --scenario waterloo", "waterloo");
  assert_fails (program, "new other.xml --rules chess", "“chess”");
  assert_fails (program, "new other.xml --seed soon", "--seed");
  g_assert_false (lu_scratch_has (program->scratch, "other.xml"));
}

static void
test_bad_arguments (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  assert_fails (program, "", "Usage");
  assert_fails (program, "fight", "“fight” is not a command");
  assert_fails (program, "show", "Usage: little-umpire-cli show BATTLE");
  assert_fails (program, "show battle.xml --colour", "“--colour”");
  assert_fails (program, "show battle.xml --side green", "“green”");
  assert_fails (program, "judge dice 1 2", "“dice”");
  assert_fails (program, "judge wells 5 -2", "“-2”");
  assert_fails (program, "judge wells 5 2 --support many", "--support");
  assert_fails (program, "rings --shots 0", "--shots");
  assert_fails (program, "predict battle.xml g 1 1", "No gun called “g”");
  assert_fails (program, "predict battle.xml caf\xe9 1 1", "No gun called “caf");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/errors/bad-order", test_bad_order);
  g_test_add_func ("/cli/errors/missing-files", test_missing_files);
  g_test_add_func ("/cli/errors/unreadable-log", test_unreadable_log);
  g_test_add_func ("/cli/errors/failed-write", test_failed_write);
  g_test_add_func ("/cli/errors/new-never-overwrites", test_new_never_overwrites);
  g_test_add_func ("/cli/errors/bad-scenario", test_bad_scenario);
  g_test_add_func ("/cli/errors/bad-arguments", test_bad_arguments);
  return g_test_run ();
}
