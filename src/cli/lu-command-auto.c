/* The computer's generals play a battle out, or one of them plays one move. */
#include "cli/lu-cli.h"

#include "base/lu-text.h"
#include "base/lu-time.h"
#include "battle/lu-account.h"
#include "opponent/lu-general.h"

#include <glib/gprintf.h>

typedef struct
{
  LuBattle *battle;
  LuTemper tempers[LU_N_SIDES];
  GString *answers; /* printed once the log is saved */
} Match;

static char *temper_words[LU_N_SIDES];
static char *seed_text;
static char *side_word;

static const GOptionEntry options[] = {
  { "red", 0, 0, G_OPTION_ARG_STRING, &temper_words[LU_SIDE_RED],
    N_ ("Red’s temper: cautious, steady (the default) or rash"), N_ ("TEMPER") },
  { "blue", 0, 0, G_OPTION_ARG_STRING, &temper_words[LU_SIDE_BLUE], N_ ("Blue’s temper"),
    N_ ("TEMPER") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
    N_ ("Give the battle this seed for the shots to come"), N_ ("N") },
  { "side", 0, 0, G_OPTION_ARG_STRING, &side_word,
    N_ ("Play only this side’s present move, or put down its men"), "red|blue" },
  { NULL },
};

static gboolean
read_options (Match *match, int *side, GError **error)
{
  for (LuSide each = 0; each < LU_N_SIDES; each++)
    if (temper_words[each] != NULL
        && !lu_temper_parse (temper_words[each], &match->tempers[each], error))
      return FALSE;
  *side = side_word != NULL ? lu_word_find (lu_side_words, side_word) : -1;
  if (side_word != NULL && *side < 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is not a side; try “red” or “blue”"),
                    side_word);
  return lu_cli_read_number ("--seed", seed_text, 0, G_MAXUINT64, &match->battle->seed, error);
}

static LuExit
give (Match *match, const char *order, const char *reason, GError **error)
{
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (match->battle, order, LU_MODE_STRICT, lu_time_now (), error);
  g_autofree char *account = NULL;

  if (outcome == NULL)
    return LU_EXIT_ERROR;
  if (outcome->refused)
    {
      account = lu_cli_dup_fault (
          match->battle, &g_array_index (outcome->ruling->faults, LuFault, 0), _ ("Refused"));
      g_fprintf (stderr, "%s: %s\n", order, account);
      return LU_EXIT_REFUSED;
    }
  account = lu_account_of_outcome (match->battle, outcome);
  g_string_append_printf (match->answers, "%4d  %s\n", outcome->entry->number, account);
  if (reason != NULL)
    g_string_append_printf (match->answers, "      %s\n", reason);
  return LU_EXIT_DONE;
}

static LuExit
play_move (Match *match, LuSide side, GError **error)
{
  LuExit status;

  do
    {
      g_autoptr (LuDirective) step =
          lu_general_next (match->battle, side, match->tempers[side], NULL, error);
      g_autofree char *words =
          step != NULL ? g_strjoin (" ", step->instruction, step->reason, NULL) : NULL;

      status = step != NULL ? give (match, step->order, words, error) : LU_EXIT_ERROR;
    }
  while (status == LU_EXIT_DONE && lu_general_has_step (match->battle, side));
  return status;
}

static LuExit
begin (Match *match, GError **error)
{
  LuExit status = LU_EXIT_DONE;

  for (LuSide side = 0; side < LU_N_SIDES && status == LU_EXIT_DONE; side++)
    if (lu_general_has_step (match->battle, side))
      status = play_move (match, side, error);
  return status == LU_EXIT_DONE ? give (match, "toss", NULL, error) : status;
}

static LuExit
play_out (Match *match, GError **error)
{
  const LuBattle *battle = match->battle;
  LuExit status = battle->table->move == 0 ? begin (match, error) : LU_EXIT_DONE;

  while (status == LU_EXIT_DONE && lu_table_is_in_play (battle->table))
    if (battle->table->move <= LU_GENERAL_LAST_MOVE
        || battle->book->decide (battle->table) != LU_RESULT_NONE)
      status = play_move (match, battle->table->to_move, error);
    else
      status = give (match, "finish draw",
                     _ ("The battle has gone on too long, and is called drawn."), error);
  return status;
}

static gboolean
check_battle (const LuBattle *battle, GError **error)
{
  if (battle->table->result != LU_RESULT_NONE)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The battle is already closed"));
  if (battle->table->pieces->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The battle has no men to fight it"));
  return lu_general_can_play (battle, error);
}

static LuExit
run (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document = lu_cli_open_floor (arguments[0], error);
  g_autoptr (GString) answers = g_string_new (NULL);
  Match match = { NULL, { LU_TEMPER_STEADY, LU_TEMPER_STEADY }, answers };
  LuExit status;
  int side = -1;

  if (document == NULL)
    return LU_EXIT_ERROR;
  match.battle = lu_document_get_battle (document);
  if (!read_options (&match, &side, error) || !check_battle (match.battle, error))
    return LU_EXIT_ERROR;

  status = side >= 0 ? play_move (&match, side, error) : play_out (&match, error);
  if (status == LU_EXIT_ERROR || !lu_document_save (document, error))
    return LU_EXIT_ERROR;
  lu_cli_print ("%s", answers->str);
  return status;
}

const LuCommand lu_command_auto = {
  "auto", N_ ("BATTLE"), N_ ("Let the computer’s generals play a battle out"), 1, 1, options, NULL,
  run
};
