/* Orders are played as they arrive. Whenever no more are waiting, the log is saved, and only then
 * are they answered. */
#include "cli/lu-cli.h"

#include "base/lu-time.h"
#include "battle/lu-account.h"
#include "battle/lu-clock-account.h"
#include "io/lu-json.h"
#include "io/lu-script.h"
#include "orders/lu-phrase.h"
#include "survey/lu-intake.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gprintf.h>
#include <glib/gstdio.h>

typedef struct
{
  LuDocument *document;
  LuScript *script;
  const char *source;
  GString *answers; /* not yet printed */
  gboolean changed; /* and not yet saved */
  char *refusal;
  GError *error;
} Player;

static gboolean record;
static gboolean json;

static const GOptionEntry options[] = {
  { "record", 0, 0, G_OPTION_ARG_NONE, &record, N_ ("Flag faults and let the order stand"), NULL },
  LU_OPTION_JSON (&json),
  { NULL },
};

static char *
dup_details (void)
{
  GString *text = g_string_new (_ ("Orders, one a line:"));

  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    g_string_append_printf (text, "\n  %s %s\n      %s", kind->verb, kind->pattern,
                            _ (kind->summary));
  g_string_append_printf (
      text, "\n  allow ORDER\n      %s\n\n%s\n", _ ("Overrule that order’s faults"),
      _ ("A length is 18, 18in, 1ft6, 5½ or 45cm. A POINT is “X Y”, or “tape A 40 B 75”.\n"
         "WHO is a list of pieces (r1 r4), runs (r1-r5), bodies (r), counts (3 of r), and\n"
         "men who are not mirrored (red 3 cavalry). “yes KEY” or “no KEY” at the end of an\n"
         "order answers a question that the mirror cannot settle.\n"
         "“clock” takes start, pause, resume, interval, set, back or stop; a time is 2:10."));
  return g_string_free (text, FALSE);
}

static void
tell_ruling (GString *text, const LuBattle *battle, const LuOutcome *outcome)
{
  LU_FOREACH (const LuFault, fault, outcome->ruling->faults)
    if (!outcome->refused)
      {
        g_autofree char *message =
            lu_book_describe_fault (battle->book, fault, battle->table->unit);

        g_string_append_printf (text, "      %s (%s, %s): %s\n",
                                outcome->entry->overruled ? _ ("Overruled") : _ ("Fault"),
                                fault->name, fault->clause, message);
      }
  LU_FOREACH_PTR (const char, note, outcome->ruling->notes)
    if (!outcome->refused)
      g_string_append_printf (text, "      %s\n", note);
  LU_FOREACH (const LuQuestion, question, outcome->ruling->questions)
    if (!question->answered)
      {
        g_autoptr (GString) yes = g_string_new (NULL);
        g_autoptr (GString) no = g_string_new (NULL);
        g_autofree char *note = NULL;

        lu_phrase_add_answer (yes, question->key, TRUE);
        lu_phrase_add_answer (no, question->key, FALSE);
        note = g_strdup_printf (
            _ ("Note: the mirror cannot tell. %s To answer, end the order with “%s” or “%s”."),
            question->text, yes->str + 1, no->str + 1);
        g_string_append_printf (text, "      %s\n", note);
      }
}

static void
tell_clock (GString *text, const LuBattle *battle)
{
  g_autofree char *account = lu_account_of_clock (&battle->clock, battle->book, battle->table);

  g_string_append_printf (text, "      %s\n", account);
}

static void
tell (GString *text, const LuBattle *battle, const LuOutcome *outcome, GArray *conflicts)
{
  g_autofree char *account =
      outcome->entry != NULL ? lu_account_of_outcome (battle, outcome) : NULL;

  if (account != NULL)
    g_string_append_printf (text, "%4d  %s\n", outcome->entry->number, account);
  if (outcome->ruling != NULL)
    tell_ruling (text, battle, outcome);
  if (outcome->type == LU_ORDER_CLOCK
      || (outcome->type == LU_ORDER_END && account != NULL && battle->clock.phase != LU_CLOCK_OFF))
    tell_clock (text, battle);
  for (guint i = 0; conflicts != NULL && i < conflicts->len; i++)
    {
      const LuConflict *conflict = &g_array_index (conflicts, LuConflict, i);
      g_autofree char *line =
          g_strdup_printf (_ ("Conflict in entry %d: %s"), conflict->line, conflict->text);

      g_string_append_printf (text, "      %s\n", line);
    }
}

static void
answer (Player *player, const LuOutcome *outcome)
{
  const LuBattle *battle = lu_document_get_battle (player->document);
  gboolean mended =
      !outcome->refused && outcome->type >= LU_ORDER_AMEND && outcome->type <= LU_ORDER_STRIKE;
  g_autoptr (GArray) conflicts = mended ? lu_battle_find_conflicts (battle) : NULL;
  g_autofree char *line =
      json ? lu_json_outcome (battle, lu_script_get_line (player->script), outcome, conflicts)
           : NULL;

  if (json)
    g_string_append_printf (player->answers, "%s\n", line);
  else
    tell (player->answers, battle, outcome, conflicts);

  if (outcome->refused)
    {
      const LuFault *fault = &g_array_index (outcome->ruling->faults, LuFault, 0);
      g_autofree char *message = lu_book_describe_fault (battle->book, fault, battle->table->unit);

      player->refusal =
          g_strdup_printf (_ ("Refused (%s, %s): %s"), fault->name, fault->clause, message);
    }
  player->changed |= !outcome->refused;
}

static void
play_waiting (Player *player)
{
  while (player->refusal == NULL)
    {
      g_autofree char *order = lu_script_next (player->script, &player->error);
      g_autoptr (LuOutcome) outcome = NULL;

      if (order != NULL
          && lu_intake_for_order (order, lu_document_get_path (player->document), &player->error))
        outcome = lu_battle_give (lu_document_get_battle (player->document), order,
                                  record ? LU_MODE_RECORD : LU_MODE_STRICT, lu_time_now (),
                                  &player->error);
      if (outcome == NULL)
        break;
      answer (player, outcome);
    }

  if (player->error != NULL && json)
    {
      g_autofree char *line = lu_json_error (lu_script_get_line (player->script), player->error);

      g_string_append_printf (player->answers, "%s\n", line);
    }
  g_prefix_error (&player->error, "%s:%d: ", player->source, lu_script_get_line (player->script));
}

static gboolean
acknowledge (Player *player, GError **error)
{
  if (player->changed && !lu_document_save (player->document, error))
    return FALSE;
  player->changed = FALSE;
  lu_cli_print ("%s", player->answers->str);
  fflush (stdout);
  g_string_truncate (player->answers, 0);
  return TRUE;
}

static LuExit
fail_to_read (const char *source, GError **error)
{
  int number = errno;

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), "%s: %s", source,
               g_strerror (number));
  return LU_EXIT_ERROR;
}

static LuExit
play_stream (Player *player, int input, GError **error)
{
  static char buffer[65536];
  gssize length = 1;

  while (length != 0 && player->refusal == NULL && player->error == NULL)
    {
      length = read (input, buffer, sizeof buffer);
      if (length < 0 && errno != EINTR)
        return fail_to_read (player->source, error);
      if (length > 0)
        lu_script_feed (player->script, buffer, length);
      else if (length == 0)
        lu_script_close (player->script);

      play_waiting (player);
      if (!acknowledge (player, error))
        return LU_EXIT_ERROR;
    }

  if (player->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&player->error));
      return LU_EXIT_ERROR;
    }
  if (player->refusal == NULL)
    return LU_EXIT_DONE;
  g_fprintf (stderr, "%s:%d: %s\n", player->source, lu_script_get_line (player->script),
             player->refusal);
  return LU_EXIT_REFUSED;
}

static LuExit
run (char **arguments, GError **error)
{
  gboolean piped = arguments[1] == NULL || g_str_equal (arguments[1], "-");
  g_autoptr (LuDocument) document = lu_document_open (arguments[0], error);
  g_autoptr (LuScript) script = lu_script_new ();
  g_autoptr (GString) answers = g_string_new (NULL);
  g_autofree char *source =
      piped ? g_strdup (_ ("standard input")) : g_filename_display_name (arguments[1]);
  Player player = { document, script, source, answers };
  LuExit status;
  int input;

  if (document == NULL)
    return LU_EXIT_ERROR;
  input = piped ? STDIN_FILENO : g_open (arguments[1], O_RDONLY | O_CLOEXEC, 0);
  if (input < 0)
    return fail_to_read (source, error);

  status = play_stream (&player, input, error);
  g_close (input, NULL);
  g_free (player.refusal);
  g_clear_error (&player.error);
  return status;
}

const LuCommand lu_command_play = { "play",
                                    N_ ("BATTLE [ORDERS|-]"),
                                    N_ ("Give a battle orders, up to the first that is refused"),
                                    1,
                                    2,
                                    options,
                                    dup_details,
                                    run };
