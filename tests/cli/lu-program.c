#include "lu-program.h"

/* Sanitizers would otherwise exit with 1, and pass for a refusal. */
#define SANITIZER_EXIT "exitcode=99"

LuProgram *
lu_program_new (void)
{
  LuProgram *self = g_new0 (LuProgram, 1);

  self->scratch = lu_scratch_new ();
  lu_program_run (self, 0, "new battle.xml --seed 1913", NULL);
  return self;
}

void
lu_program_free (LuProgram *self)
{
  lu_scratch_free (self->scratch);
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

static void
add_sanitizer_exit (GSubprocessLauncher *launcher, const char *variable)
{
  g_autofree char *options = g_strjoin (":", SANITIZER_EXIT, g_getenv (variable), NULL);

  g_subprocess_launcher_setenv (launcher, variable, options, TRUE);
}

GSubprocess *
lu_program_start (const LuProgram *self, const char *command)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *program = NULL;
  g_autofree char *line = NULL;
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_assert_nonnull (g_getenv ("LU_CLI"));
  program = g_shell_quote (g_getenv ("LU_CLI"));
  line = g_strjoin (" ", program, command, NULL);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));

  add_sanitizer_exit (launcher, "ASAN_OPTIONS");
  add_sanitizer_exit (launcher, "UBSAN_OPTIONS");
  g_subprocess_launcher_set_cwd (launcher, self->scratch->path);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

void
lu_program_run_at (const char *where,
                   LuProgram *self,
                   int status,
                   const char *command,
                   const char *input)
{
  g_autoptr (GSubprocess) process = lu_program_start (self, command);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->out, g_free);
  g_clear_pointer (&self->err, g_free);
  g_subprocess_communicate_utf8 (process, input, NULL, &self->out, &self->err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process) || g_subprocess_get_exit_status (process) != status)
    g_error ("%s: “%s” did not exit with %d: %s%s", where, command, status, self->err, self->out);
}

void
lu_program_expect_shows (const char *where, LuProgram *self, const char *const *claims)
{
  lu_program_run_at (where, self, 0, "show battle.xml --json", NULL);
  lu_expect_json (where, self->out, claims);
}
