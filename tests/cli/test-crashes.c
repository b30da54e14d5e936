/* The command line is killed at random, or has a rival, and no order that it answered is lost. */
#include "lu-program.h"
#include "lu-tally.h"

#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>

#include <sys/ioctl.h>

#define KILLS_A_BATTLE 20
#define MOST_BURST 3

typedef struct
{
  char name;
  GSubprocess *process;
  GDataInputStream *answers;
  guint n_given, n_answered;
} Writer;

static Writer
start_writer (LuProgram *program, char name, guint n_logged)
{
  GSubprocess *process = lu_program_start (program, "play battle.xml --json");

  return (Writer){ name, process, g_data_input_stream_new (g_subprocess_get_stdout_pipe (process)),
                   n_logged, n_logged };
}

/* To one that may have ended. */
static void
give (Writer *self)
{
  g_autofree char *order = lu_tally_dup_order (self->name, ++self->n_given);

  g_output_stream_printf (g_subprocess_get_stdin_pipe (self->process), NULL, NULL, NULL, "%s\n",
                          order);
}

static gboolean
hear_answer (Writer *self)
{
  g_autofree char *line = g_data_input_stream_read_line (self->answers, NULL, NULL, NULL);

  self->n_answered += line != NULL;
  return line != NULL;
}

static void
finish (Writer *self)
{
  g_output_stream_close (g_subprocess_get_stdin_pipe (self->process), NULL, NULL);
  while (hear_answer (self))
    continue;
  g_assert_true (g_subprocess_wait (self->process, NULL, NULL));
  g_object_unref (self->answers);
}

/* It opens the log before it takes anything from the pipe. */
static void
await_reading (Writer *self)
{
  GOutputStream *pipe = g_subprocess_get_stdin_pipe (self->process);
  int n_unread = 1;

  g_assert_true (g_output_stream_printf (pipe, NULL, NULL, NULL, "\n"));
  while (n_unread > 0)
    {
      g_usleep (1000);
      g_assert_no_errno (
          ioctl (g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (pipe)), FIONREAD, &n_unread));
    }
}

/* One order is timed from end to end, and the kill comes at some moment of the next ones. */
static void
test_kills (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1913);
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *path = lu_scratch_dup_path (program->scratch, "battle.xml");
  guint n_kills = g_test_thorough () ? 1000 : 2 * KILLS_A_BATTLE;
  guint n_logged = 0;
  guint n_answered = 0;
  guint n_drafts = 0;
  guint n_unanswered = 0;

  for (guint kill = 0; kill < n_kills; kill++)
    {
      Writer writer;
      gint64 span;

      if (kill % KILLS_A_BATTLE == 0)
        {
          g_assert_no_errno (g_unlink (path));
          lu_program_run (program, 0, "new battle.xml --scenario hooks-farm", NULL);
          n_logged = 0;
        }
      writer = start_writer (program, 'a', n_logged);
      await_reading (&writer);
      span = -g_get_monotonic_time ();
      give (&writer);
      g_assert_true (hear_answer (&writer));
      span += g_get_monotonic_time ();
      for (int burst = g_rand_int_range (rand, 1, MOST_BURST + 1); burst > 0; burst--)
        {
          give (&writer);
          g_usleep ((gulong) (g_rand_double (rand) * 1.2 * (double) span));
        }
      g_subprocess_force_exit (writer.process);
      g_assert_true (g_subprocess_wait (writer.process, NULL, NULL));
      g_assert_true (g_subprocess_get_if_signaled (writer.process));
      finish (&writer);
      g_object_unref (writer.process);

      n_answered += writer.n_answered - n_logged;
      n_logged = lu_tally_count (path, 'a');
      g_assert_cmpuint (n_logged, >=, writer.n_answered);
      g_assert_cmpuint (n_logged, <=, writer.n_given);
      n_unanswered += n_logged > writer.n_answered;
      n_drafts += lu_tally_sweep_drafts (program->scratch);
    }
  g_test_message ("%u kills and %u answers; %u kills came within a write, and %u between a write "
                  "and its answer",
                  n_kills, n_answered, n_drafts, n_unanswered);
}

/* Both have read the same file, and are given their orders together. Whichever saves second must
 * answer nothing. */
static void
test_rivals (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *path = lu_scratch_dup_path (program->scratch, "battle.xml");
  guint n_logged[2] = { 0 };

  for (int round = 0; round < (g_test_thorough () ? 500 : 10); round++)
    {
      Writer writers[2];

      for (int i = 0; i < 2; i++)
        writers[i] = start_writer (program, (char) ('a' + i), n_logged[i]);
      for (int i = 0; i < 2; i++)
        await_reading (&writers[i]);
      for (int i = 0; i < 2; i++)
        give (&writers[(round + i) % 2]);
      for (int i = 0; i < 2; i++)
        finish (&writers[i]);
      for (int i = 0; i < 2; i++)
        {
          n_logged[i] = lu_tally_count (path, writers[i].name);
          g_assert_cmpuint (n_logged[i], ==, writers[i].n_answered);
          g_assert_cmpint (g_subprocess_get_exit_status (writers[i].process), ==,
                           writers[i].n_answered == writers[i].n_given ? 0 : 2);
          g_object_unref (writers[i].process);
        }
      g_assert_cmpuint (n_logged[0] + n_logged[1], ==, round + 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/crashes/kills", test_kills);
  g_test_add_func ("/cli/crashes/rivals", test_rivals);
  return g_test_run ();
}
