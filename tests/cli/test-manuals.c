/* The man pages, the completion and the manual's commands, against the real programs. */
#include "lu-expect.h"
#include "lu-scratch.h"

#include <gio/gio.h>
#include <unistd.h>

static char *
read_source (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", path, NULL), &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

/* An interactive shell would otherwise take over the terminal that the tests are run from. */
static void
leave_terminal (gpointer unused)
{
  setsid ();
}

/* What Bash prints when it is fed @input in @folder, with both programs on its path. It must
 * succeed. */
static char *
run_bash (const LuScratch *folder, const char *flags, const char *input)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *cli = g_path_get_dirname (g_getenv ("LU_CLI"));
  g_autofree char *app = g_path_get_dirname (g_getenv ("LU_PROGRAM"));
  g_autofree char *path = g_strjoin (":", cli, app, g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_new0 (char *, 1);
  g_autoptr (GSubprocess) bash = NULL;
  g_autofree char *complaints = NULL;
  char *output = NULL;

  g_subprocess_launcher_set_environ (launcher, environment);
  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);
  g_subprocess_launcher_setenv (launcher, "HOME", folder->path, TRUE);
  g_subprocess_launcher_setenv (launcher, "INPUTRC", "/dev/null", TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C.UTF-8", TRUE);
  g_subprocess_launcher_set_cwd (launcher, folder->path);
  g_subprocess_launcher_set_child_setup (launcher, leave_terminal, NULL, NULL);
  bash = g_subprocess_launcher_spawn (launcher, NULL, "bash", "--norc", flags, NULL);
  g_assert_nonnull (bash);
  g_assert_true (g_subprocess_communicate_utf8 (bash, input, NULL, &output, &complaints, NULL));
  if (!g_subprocess_get_successful (bash))
    g_error ("This failed:\n%s\n%s", input, complaints);
  return output;
}

static char *
dup_help (const char *command)
{
  g_autoptr (LuScratch) folder = lu_scratch_new ();
  g_autofree char *line = g_strconcat (command, " --help", NULL);

  return run_bash (folder, "-e", line);
}

/* The first group of each match. ^ matches at the start of any line. */
static GPtrArray *
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 1));
  return found;
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Likewise, sorted and joined by spaces. */
static char *
list_all (const char *pattern, const char *text)
{
  g_autoptr (GPtrArray) found = find_all (pattern, text);

  g_ptr_array_sort (found, compare_words);
  g_ptr_array_add (found, NULL);
  return g_strjoinv (" ", (GStrv) found->pdata);
}

/* Without its fonts and escapes. */
static char *
read_man_page (const char *path)
{
  g_autoptr (GRegex) escapes = g_regex_new ("\\\\f[BIPR]|\\\\(?=-)", 0, 0, NULL);
  g_autofree char *source = read_source (path);

  return g_regex_replace_literal (escapes, source, -1, 0, "", 0, NULL);
}

/* The tags of @part have all the options that @command --help lists, and no others. */
static void
assert_same_options (const char *command, const char *option, const char *part)
{
  g_autofree char *help = dup_help (command);
  g_autofree char *listed = list_all ("^  ((?:-., )?--[a-z-]+)", help);
  g_autofree char *tags = list_all ("^\\.TP\\n(.*)", part);
  g_autofree char *real = list_all (option, listed);
  g_autofree char *documented = list_all (option, tags);

  g_test_message ("%s", command);
  g_assert_cmpstr (documented, ==, real);
}

static void
test_man_cli (void)
{
  g_autofree char *page = read_man_page ("help/man/little-umpire-cli.1");
  g_autofree char *help = dup_help ("little-umpire-cli");
  g_autofree char *real = list_all ("^  ([a-z]+) ", help);
  g_autofree char *documented = list_all ("^\\.SS (.*)", page);
  g_auto (GStrv) parts = g_strsplit (page, "\n.SS ", -1);

  lu_assert_contains (real, "judge");
  g_assert_cmpstr (documented, ==, real);
  for (char **part = parts + 1; *part != NULL; part++)
    {
      g_autofree char *command =
          g_strdup_printf ("little-umpire-cli %.*s", (int) strcspn (*part, "\n"), *part);

      assert_same_options (command, "(--(?!help)[a-z-]+)", *part);
    }
}

static void
test_man_window (void)
{
  g_autofree char *page = read_man_page ("help/man/little-umpire.1");

  assert_same_options ("little-umpire", "(--[a-z-]+)", page);
}

static void
test_versions (void)
{
  g_autoptr (LuScratch) folder = lu_scratch_new ();
  g_autofree char *window = run_bash (folder, "-e", "little-umpire --version");
  g_autofree char *cli = run_bash (folder, "-e", "little-umpire-cli --version");
  g_autofree char *command = run_bash (folder, "-e", "little-umpire-cli play --version");

  g_assert_cmpstr (window, ==, "little-umpire " PACKAGE_VERSION "\n");
  g_assert_cmpstr (cli, ==, "little-umpire-cli " PACKAGE_VERSION "\n");
  g_assert_cmpstr (command, ==, cli);
}

/* Each page's commands are run in turn, in a folder of their own. Returns how many. */
static guint
run_examples (const char *pattern, const char *page)
{
  g_autoptr (LuScratch) folder = lu_scratch_new ();
  g_autoptr (GPtrArray) commands = find_all (pattern, page);

  LU_FOREACH_PTR (const char, command, commands)
    g_free (run_bash (folder, "-e", command));
  return commands->len;
}

static void
test_examples (void)
{
  g_autoptr (GDir) pages =
      g_dir_open (g_test_get_filename (G_TEST_DIST, "../help/C", NULL), 0, NULL);
  g_autofree char *man = read_man_page ("help/man/little-umpire-cli.1");
  guint count = 0;

  for (const char *name = g_dir_read_name (pages); name != NULL; name = g_dir_read_name (pages))
    if (g_str_has_suffix (name, ".page"))
      {
        g_autofree char *path = g_build_filename ("help/C", name, NULL);
        g_autofree char *page = read_source (path);

        count += run_examples ("\\$ </output><input>(.*)</input>", page);
      }
  g_assert_cmpuint (count, >, 20);
  g_assert_cmpuint (run_examples ("^((echo|little-umpire-cli) .*)", strstr (man, "\n.EX\n")), >, 0);
}

static void
test_completion (void)
{
  /* After the program's name: what is typed, and all that it may become. */
  static const char *const cases[][2] = {
    { " ", "boxes farm.xml my farm.xml war.campaign" },
    { " --v", "--version" },
    { "-cli c", "calibrate campaign check" },
    { "-cli show ", "boxes farm.xml my farm.xml" },
    { "-cli show m", "my farm.xml" },
    { "-cli show farm.xml --l", "--leader --log" },
    { "-cli show farm.xml --side ", "blue red" },
    { "-cli show --side red f", "farm.xml" },
    { "-cli show --side=red f", "farm.xml" },
    { "-cli new a.xml --scenario k", "kiln-cross kitchen-table" },
    { "-cli new a.xml --scenario r", "raid.orders" },
    { "-cli new a.xml --rules ", "basic kriegsspiel little-wars" },
    { "-cli print farm.xml r", "ranges rifle rings round-shot" },
    { "-cli print -o a.pdf farm.xml s", "score six-inch slip" },
    { "-cli print farm.xml rings --cut=f", "--cut=fan" },
    { "-cli print farm.xml rings --paper le", "legal letter" },
    { "-cli import farm.xml r", "roster.csv" },
    { "-cli gun farm.xml c", "carpet cotton-swab" },
    { "-cli judge ", "assault delabar sachs wells" },
    { "-cli judge assault 3 1 ", "entrenched open posted" },
    { "-cli campaign s", "show swap" },
    { "-cli campaign add w", "war.campaign" },
    { "-cli auto farm.xml --red r", "rash" },
  };
  g_autoptr (LuScratch) folder = lu_scratch_new ();
  g_autofree char *scripts =
      g_shell_quote (g_test_get_filename (G_TEST_DIST, "../data/completion", NULL));
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autofree char *output = NULL;
  g_auto (GStrv) lines = NULL;

  g_string_printf (keys, "for script in %s/*; do . \"$script\"; done\n", scripts);
  g_string_append (keys,
                   "mkdir boxes; touch {,my\\ }farm.xml war.campaign raid.orders roster.csv\n");

  /* Escape * inserts every completion, and Ctrl+A goes back to make the line an echo. */
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_string_append_printf (keys, "little-umpire%s\033*\001echo \n", cases[i][0]);
  output = run_bash (folder, "-i", keys->str);
  lines = g_strsplit (output, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, G_N_ELEMENTS (cases) + 1);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *typed = cases[i][0];
      const char *last = strrchr (typed, ' ') + 1;
      g_autofree char *expected =
          g_strdup_printf ("little-umpire%.*s%s", (int) (last - typed), typed, cases[i][1]);

      g_assert_cmpstr (lines[i], ==, expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/manuals/man/command-line", test_man_cli);
  g_test_add_func ("/manuals/man/window", test_man_window);
  g_test_add_func ("/manuals/versions", test_versions);
  g_test_add_func ("/manuals/examples", test_examples);
  g_test_add_func ("/manuals/completion", test_completion);
  return g_test_run ();
}
