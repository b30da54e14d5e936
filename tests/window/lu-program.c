#include "lu-program.h"

#include "lu-wait.h"

#include <linux/capability.h>
#include <signal.h>
#include <sys/prctl.h>

static const char *const settings[][2] = {
  { "ADW_DISABLE_PORTAL", "1" }, { "GDK_BACKEND", "x11" },  { "GDK_DEBUG", "gl-disable" },
  { "GSK_RENDERER", "cairo" },   { "GTK_A11Y", "atspi" },   { "G_DEBUG", "fatal-warnings" },
  { "GTK_IM_MODULE", "simple" }, { "GTK_USE_PORTAL", "0" },
};

static const char *const folders[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                       "XDG_STATE_HOME" };

/* A test that fails aborts, and must not leave its window behind. Run by root, the program must
 * still heed what is read-only. */
static void
set_up_child (gpointer unused)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  prctl (PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

GSubprocess *
lu_program_start (const char *home, int scale, const char *file)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *factor = g_strdup_printf ("%d", scale);
  g_autoptr (GError) error = NULL;
  GSubprocess *program;

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    g_subprocess_launcher_setenv (launcher, settings[i][0], settings[i][1], TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    g_subprocess_launcher_setenv (launcher, folders[i], home, TRUE);
  g_subprocess_launcher_setenv (launcher, "GDK_SCALE", factor, TRUE);
  g_subprocess_launcher_set_child_setup (launcher, set_up_child, NULL, NULL);

  g_assert_nonnull (g_getenv ("LU_PROGRAM"));
  program = g_subprocess_launcher_spawn (launcher, &error, g_getenv ("LU_PROGRAM"), file, NULL);
  g_assert_no_error (error);
  return program;
}

int
lu_program_get_pid (GSubprocess *program)
{
  const char *pid = g_subprocess_get_identifier (program);

  if (pid == NULL)
    g_error ("The program has ended, with wait status %d", g_subprocess_get_status (program));
  return (int) g_ascii_strtoll (pid, NULL, 10);
}

void
lu_program_await_exit (GSubprocess *program)
{
  gint64 deadline = lu_wait_begin ();
  g_autoptr (GError) error = NULL;

  while (g_subprocess_get_identifier (program) != NULL)
    if (!lu_wait_more (deadline))
      g_error ("The program did not quit");
  g_subprocess_wait_check (program, NULL, &error);
  g_assert_no_error (error);
}
