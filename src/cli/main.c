#include "base/lu-locale.h"
#include "cli/lu-cli.h"

#include <errno.h>
#include <glib/gprintf.h>
#include <signal.h>

static const LuCommand *const commands[] = {

  &lu_command_new,      &lu_command_play,      &lu_command_show,
  &lu_command_check,    &lu_command_import,    &lu_command_survey,
  &lu_command_map,      &lu_command_print,     &lu_command_report,
  &lu_command_attach,   &lu_command_predict,   &lu_command_rings,
  &lu_command_gun,      &lu_command_calibrate, &lu_command_judge,
  &lu_command_campaign, &lu_command_auto,      NULL
};

gboolean
lu_cli_read_number (const char *what,
                    const char *text,
                    guint64 least,
                    guint64 most,
                    guint64 *value,
                    GError **error)
{
  g_autofree char *low = g_strdup_printf ("%" G_GUINT64_FORMAT, least);
  g_autofree char *high = g_strdup_printf ("%" G_GUINT64_FORMAT, most);

  return text == NULL || g_ascii_string_to_unsigned (text, 10, least, most, value, NULL)
         || LU_FAIL (error, LU_ERROR_SYNTAX,
                     _ ("%s must be a whole number from %s to %s, not “%s”"), what, low, high,
                     text);
}

void
lu_cli_print (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_vprintf (format, args);
  va_end (args);
}

void
lu_cli_print_take (char *line)
{
  lu_cli_print ("%s\n", line);
  g_free (line);
}

LuDocument *
lu_cli_open_floor (const char *path, GError **error)
{
  g_autoptr (LuDocument) document = lu_document_open (path, error);
  g_autofree char *name = g_filename_display_name (path);

  if (document == NULL || lu_document_get_battle (document)->book->staff == NULL)
    return g_steal_pointer (&document);
  lu_set_error (
      error, LU_ERROR_IMPOSSIBLE,
      _ ("%s: This command is for figures on a floor, and a Kriegsspiel is played on a map"), name);
  return NULL;
}

char *
lu_cli_dup_fault (const LuBattle *battle, const LuFault *fault, const char *verdict)
{
  g_autofree char *cause = lu_book_describe_fault (battle->book, fault, battle->table->unit);

  return g_strdup_printf ("%s (%s, %s): %s", verdict, fault->name, fault->clause, cause);
}

static LuExit
print_version (void)
{
  lu_cli_print ("little-umpire-cli %s\n", PACKAGE_VERSION);
  return LU_EXIT_DONE;
}

static void
print_usage (FILE *stream)
{
  g_fprintf (stream, "%s\n\n", _ ("Usage: little-umpire-cli COMMAND [ARGUMENT…] [OPTION…]"));
  for (const LuCommand *const *command = commands; *command != NULL; command++)
    g_fprintf (stream, "  %-10s %s\n", (*command)->name, _ ((*command)->summary));
  g_fprintf (stream, "\n  %-10s %s\n", "--version", _ ("Show the version"));
  g_fprintf (stream, "\n%s\n%s\n",
             _ ("“little-umpire-cli COMMAND --help” tells more; that of “play” lists the orders."),
             _ ("Exit status: 0 done, 1 refused by a rule, 2 anything else."));
}

/* A negative length is an argument, though it looks like an option. */
static gboolean
is_negative (const char *word)
{
  return word[0] == '-' && (g_ascii_isdigit (word[1]) || word[1] == '.');
}

static GStrv
collect_arguments (const LuCommand *command, char **words, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean literal = FALSE;
  int count = 0;

  for (char **word = words; *word != NULL; word++)
    if (!literal && g_str_equal (*word, "--"))
      literal = TRUE;
    else if (!literal && (*word)[0] == '-' && (*word)[1] != '\0' && !is_negative (*word))
      {
        lu_set_error (error, LU_ERROR_SYNTAX, _ ("“%s” has no option “%s”"), command->name, *word);
        return NULL;
      }
    else
      {
        g_strv_builder_add (builder, *word);
        count++;
      }

  if (count >= command->least && count <= command->most)
    return g_strv_builder_end (builder);
  lu_set_error (error, LU_ERROR_SYNTAX, _ ("Usage: little-umpire-cli %s %s"), command->name,
                _ (command->arguments));
  return NULL;
}

static LuExit
run_command (const LuCommand *command, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->arguments));
  g_autofree char *name = g_strconcat ("little-umpire-cli ", command->name, NULL);
  g_autofree char *details = command->dup_details != NULL ? command->dup_details () : NULL;
  g_auto (GStrv) words = g_strdupv (argv);
  g_auto (GStrv) arguments = NULL;

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, details);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (g_strv_contains ((const char *const *) argv, "--help")
      || g_strv_contains ((const char *const *) argv, "-h"))
    {
      g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

      lu_cli_print ("%s", help);
      return LU_EXIT_DONE;
    }

  /* It would find its own -h in a negative length such as -5inches. */
  g_option_context_set_help_enabled (context, FALSE);
  if (!g_option_context_parse_strv (context, &words, error))
    return LU_EXIT_ERROR;

  arguments = collect_arguments (command, words + 1, error);
  return arguments != NULL ? command->run (arguments, error) : LU_EXIT_ERROR;
}

static LuExit
run (char **argv, GError **error)
{
  if (g_str_equal (argv[0], "--help") || g_str_equal (argv[0], "-h")
      || g_str_equal (argv[0], "help"))
    {
      print_usage (stdout);
      return LU_EXIT_DONE;
    }
  if (g_str_equal (argv[0], "--version"))
    return print_version ();

  for (const LuCommand *const *command = commands; *command != NULL; command++)
    if (g_str_equal (argv[0], (*command)->name))
      return g_strcmp0 (argv[1], "--version") == 0 ? print_version ()
                                                   : run_command (*command, argv, error);
  lu_set_error (error, LU_ERROR_SYNTAX, _ ("“%s” is not a command; try “little-umpire-cli --help”"),
                argv[0]);
  return LU_EXIT_ERROR;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  LuExit status;

  lu_locale_set_up ();

  /* A limit on the size of files is then a failed write like any other. */
  signal (SIGXFSZ, SIG_IGN);

  if (argc < 2)
    {
      print_usage (stderr);
      return LU_EXIT_ERROR;
    }

  status = run (argv + 1, &error);
  if ((fflush (stdout) != 0 || ferror (stdout)) && error == NULL)
    lu_set_error (&error, LU_ERROR_IMPOSSIBLE, _ ("The answer could not be written: %s"),
                  g_strerror (errno));
  if (error == NULL)
    return (int) status;
  message = g_utf8_make_valid (error->message, -1);
  g_fprintf (stderr, "%s\n", message);
  return LU_EXIT_ERROR;
}
