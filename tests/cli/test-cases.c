/* Plays each file of tests/cases/ through the command line. Two kinds of comment are checks:
 *   #! FAULT       the next order must be refused with this fault, and change nothing
 *   #= KEY VALUE   "show --json" must say so
 */
#include "lu-program.h"

#define PLAY "play battle.xml - --json"

typedef struct
{
  LuProgram *program;
  GString *waiting; /* orders not yet played */
  const char *fault;
} Case;

static void
play_waiting (Case *self, const char *where)
{
  if (self->waiting->len > 0)
    lu_program_run_at (where, self->program, 0, PLAY, self->waiting->str);
  g_string_truncate (self->waiting, 0);
}

static void
refuse (Case *self, const char *where, const char *order)
{
  g_autofree char *before = lu_scratch_read (self->program->scratch, "battle.xml");
  g_autofree char *claim = g_strconcat ("fault ", self->fault, NULL);
  g_autofree char *after = NULL;

  lu_program_run_at (where, self->program, 1, PLAY, order);
  lu_expect_json (where, self->program->out, LU_LIST (claim));
  after = lu_scratch_read (self->program->scratch, "battle.xml");
  g_assert_cmpstr (before, ==, after);
  self->fault = NULL;
}

static void
follow (Case *self, const char *where, char *line)
{
  if (g_str_has_prefix (line, "#!"))
    {
      play_waiting (self, where);
      self->fault = g_strstrip (line + 2);
    }
  else if (g_str_has_prefix (line, "#="))
    {
      play_waiting (self, where);
      lu_program_expect_shows (where, self->program, LU_LIST (g_strstrip (line + 2)));
    }
  else if (line[0] != '#' && line[0] != '\0' && self->fault != NULL)
    refuse (self, where, line);
  else
    g_string_append_printf (self->waiting, "%s\n", line);
}

static void
test_case (gconstpointer path)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autoptr (GString) waiting = g_string_new (NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  Case self = { program, waiting };

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *where = g_strdup_printf ("%s:%d", (const char *) path, i + 1);

      follow (&self, where, lines[i]);
    }
  play_waiting (&self, path);
  g_assert_null (self.fault);
}

int
main (int argc, char **argv)
{
  g_autofree char *cases = NULL;
  g_autoptr (GDir) folder = NULL;
  const char *name;
  int n_cases = 0;

  g_test_init (&argc, &argv, NULL);
  cases = g_test_build_filename (G_TEST_DIST, "cases", NULL);
  folder = g_dir_open (cases, 0, NULL);
  while ((name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, ".orders"))
      {
        g_autofree char *test = g_strconcat ("/cases/", name, NULL);

        g_test_add_data_func_full (test, g_build_filename (cases, name, NULL), test_case, g_free);
        n_cases++;
      }
  g_assert_cmpint (n_cases, >, 0);
  return g_test_run ();
}
