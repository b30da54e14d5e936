/* The command "play": its answers, and when it gives them. */
#include "lu-program.h"

#define OPENING "put red infantry a at 10 10\nbegin red move 2\n"

static LuProgram *
one_man (void)
{
  LuProgram *program = lu_program_new ();

  lu_program_run (program, 0, "play battle.xml", OPENING);
  return program;
}

static GStrv
split_answers (const LuProgram *program, guint count)
{
  GStrv answers = g_strsplit (program->out, "\n", -1);

  g_assert_cmpuint (g_strv_length (answers), ==, count + 1);
  return answers;
}

static void
test_stops_at_a_refusal (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_auto (GStrv) answers = NULL;

  lu_scratch_write (program->scratch, "first.orders",
                    OPENING "\n# too bold\nmove a by 0 12.04\nmove a by 0 1\n");
  lu_program_run (program, 1, "play battle.xml first.orders --json", NULL);
  answers = split_answers (program, 3);
  lu_assert_json (answers[1], "line 2", "ok true");
  lu_assert_json (answers[2], "line 5", "ok false", "fault too-far", "clause LW-11");
  lu_assert_contains (answers[2], "\"message\":\"a goes 12.04");
  lu_assert_contains (program->err, "first.orders:5: Refused (too-far, LW-11)");
  lu_program_assert_shows (program, "move 2", "a.y 10");
}

static void
test_record (void)
{
  g_autoptr (LuProgram) program = one_man ();
  g_auto (GStrv) answers = NULL;

  lu_program_run (program, 0, "play --record battle.xml - --json", "move a by 0 13\nend\n");
  answers = split_answers (program, 2);
  lu_assert_json (answers[0], "ok true", "fault too-far");
  lu_program_assert_shows (program, "a.y 23", "to_move blue");
  lu_program_run (program, 0, "show battle.xml --log", NULL);
  lu_assert_contains (program->out, "Fault (too-far, LW-11)");
}

static void
test_allow (void)
{
  g_autoptr (LuProgram) program = one_man ();
  g_autofree char *log = NULL;

  lu_program_run (program, 0, "play battle.xml", "allow move a by 0 13");
  lu_assert_contains (program->out, "Overruled (too-far, LW-11)");
  log = lu_scratch_read (program->scratch, "battle.xml");
  lu_assert_contains (log, "overruled=\"yes\"");
}

static void
test_undo_across_reopening (void)
{
  g_autoptr (LuProgram) program = one_man ();

  lu_program_run (program, 0, "play battle.xml", "move a by 0 5\nmove a by 0 5\nundo\n");
  lu_program_run (program, 0, "play battle.xml", "undo\n");
  lu_program_assert_shows (program, "a.y 10");
  lu_program_run (program, 0, "play battle.xml", "redo\nredo\n");
  lu_program_assert_shows (program, "a.y 20");
  lu_program_run (program, 2, "play battle.xml", "redo\n");
}

static void
test_conflicts_are_listed (void)
{
  g_autoptr (LuProgram) program = one_man ();

  lu_program_run (program, 0, "play battle.xml", "move a by 0 5\ninsert 3 fell a\n");
  lu_assert_contains (program->out, "Conflict in entry 3");
  lu_program_run (program, 0, "play battle.xml --json", "amend 4 lose a\n");
  lu_assert_json (program->out, "ok true", "entry 5", "conflicts.0.entry 3");
}

static void
test_questions_are_noted (void)
{
  g_autoptr (LuProgram) program = one_man ();

  lu_program_run (program, 1, "play battle.xml",
                  "put red gun g at 30 20\nput red infantry r 4\nfire g at 30 60 fell none\n");
  lu_assert_contains (program->out, "Are 4 Red within 6\u00a0in of g?");
  lu_assert_contains (program->out, "“yes crew-g” or “no crew-g”");
  lu_program_run (program, 1, "play battle.xml --json", "fire g at 30 60 fell none\n");
  lu_assert_json (program->out, "fault out-of-action", "questions.0.key crew-g",
                  "notes.0 Are 4 Red within 6\u00a0in of g?");
  lu_program_run (program, 0, "play battle.xml", "fire g at 30 60 fell none yes crew-g\n");
}

static void
test_clock (void)
{
  g_autoptr (LuProgram) program = one_man ();

  lu_program_run (program, 0, "play battle.xml", "clock start\nclock pause 2:10\n");
  lu_assert_contains (program->out, "The clock is running: Red has 1:00 left for move 2.");
  lu_program_assert_shows (program, "clock.left 130", "clock.running false", "a.stale false");
  lu_program_run (program, 0, "show battle.xml", NULL);
  lu_assert_contains (program->out, "The clock is paused: Red has 2:10 left for move 2.");
  lu_program_run (program, 0, "play battle.xml --json", "clock interval\n");
  lu_assert_json (program->out, "ok true", "clock.side blue", "clock.left 240");
}

/* NULL if the program has ended instead. */
static char *
converse (GSubprocess *process, GDataInputStream *answers, const char *order)
{
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (process), order,
                                            strlen (order), NULL, NULL, NULL));
  return g_data_input_stream_read_line_utf8 (answers, NULL, NULL, NULL);
}

static void
test_answers_on_a_pipe (void)
{
  g_autoptr (LuProgram) program = one_man ();
  g_autoptr (GSubprocess) process = lu_program_start (program, "play battle.xml - --json");
  g_autoptr (GDataInputStream) answers =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  g_autofree char *first = converse (process, answers, "move a by 0 1\nmove a");
  g_autofree char *second = NULL;

  lu_assert_json (first, "line 1", "ok true");
  lu_program_assert_shows (program, "a.y 11");
  second = converse (process, answers, " by 0 2\n");
  lu_assert_json (second, "line 2", "ok true");

  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  lu_program_assert_shows (program, "a.y 13");
}

static void
test_file_changed_meanwhile (void)
{
  g_autoptr (LuProgram) program = one_man ();
  g_autoptr (GSubprocess) process = lu_program_start (program, "play battle.xml - --json");
  g_autoptr (GDataInputStream) answers =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  g_autoptr (GDataInputStream) errors =
      g_data_input_stream_new (g_subprocess_get_stderr_pipe (process));
  g_autofree char *first = converse (process, answers, "move a by 0 1\n");
  g_autofree char *second = NULL;
  g_autofree char *complaint = NULL;

  lu_assert_json (first, "ok true");
  lu_program_run (program, 0, "play battle.xml", "move a by 5 0\n");
  second = converse (process, answers, "move a by 0 1\n");
  g_assert_null (second);

  complaint = g_data_input_stream_read_line_utf8 (errors, NULL, NULL, NULL);
  lu_assert_contains (complaint, "battle.xml: Another program");
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 2);
  lu_program_assert_shows (program, "a.x 15", "a.y 11");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/play/stops-at-a-refusal", test_stops_at_a_refusal);
  g_test_add_func ("/cli/play/record", test_record);
  g_test_add_func ("/cli/play/allow", test_allow);
  g_test_add_func ("/cli/play/undo-across-reopening", test_undo_across_reopening);
  g_test_add_func ("/cli/play/conflicts-are-listed", test_conflicts_are_listed);
  g_test_add_func ("/cli/play/questions-are-noted", test_questions_are_noted);
  g_test_add_func ("/cli/play/clock", test_clock);
  g_test_add_func ("/cli/play/answers-on-a-pipe", test_answers_on_a_pipe);
  g_test_add_func ("/cli/play/file-changed-meanwhile", test_file_changed_meanwhile);
  return g_test_run ();
}
