#include "base/lu-locale.h"
#include "cli/lu-cli.h"

#include "base/lu-text.h"
#include "base/lu-time.h"
#include "battle/lu-account.h"
#include "battle/lu-clock-account.h"
#include "battle/lu-knowledge.h"
#include "cli/lu-show-exercise.h"
#include "io/lu-json.h"

static gboolean json;
static gboolean show_log;
static gboolean show_numbers;
static char *side_word;
static char *leader_name;

static const GOptionEntry options[] = {
  LU_OPTION_JSON (&json),
  { "side", 0, 0, G_OPTION_ARG_STRING, &side_word,
    N_ ("Show what this side knows; on an open floor, that is everything"), "red|blue" },
  { "leader", 0, 0, G_OPTION_ARG_FILENAME, &leader_name,
    N_ ("In a Kriegsspiel, show what this leader knows"), N_ ("NAME") },
  { "log", 0, 0, G_OPTION_ARG_NONE, &show_log,
    N_ ("List the entries, with the numbers that “amend” takes"), NULL },
  { "numbers", 0, 0, G_OPTION_ARG_NONE, &show_numbers,
    N_ ("List the battle’s numbers, as the orders that would set them"), NULL },
  { NULL },
};

static void
print_bodies (const LuTable *table, LuSide side)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side == side && !lu_piece_is_gun (piece) && lu_piece_is_on_field (piece)
        && g_hash_table_add (seen, (gpointer) lu_piece_get_group (piece)))
      {
        g_autoptr (GPtrArray) men = g_ptr_array_new ();
        g_autofree char *who = NULL;

        LU_FOREACH (const LuPiece, man, table->pieces)
          if (lu_piece_is_on_field (man)
              && (man == piece || (man->body != NULL && man->body == piece->body)))
            lu_pieces_add (men, man);
        who = lu_account_of_pieces (table, men);
        lu_cli_print ("  %s\n", who);
      }
}

static void
print_side (const LuBattle *battle, LuSide side)
{
  const LuTable *table = battle->table;
  LuScore score = battle->book->score (table, side);
  LuCensus census = lu_table_count (table, side);
  g_autofree char *points = lu_halves_format (score.halves);

  lu_cli_print ("\n");
  lu_cli_print_take (
      g_strdup_printf (_ ("%s, points: %s"), lu_table_get_side_name (table, side), points));
  lu_cli_print ("  ");
  lu_cli_print_take (g_strdup_printf (
      _ ("Armed %d, freed %d, prisoners %d, walked off %d, dead %d"),
      lu_census_men (&census, LU_STATE_ARMED), lu_census_men (&census, LU_STATE_FREED),
      lu_census_men (&census, LU_STATE_PRISONER), lu_census_men (&census, LU_STATE_RETIRED),
      lu_census_men (&census, LU_STATE_DEAD)));
  print_bodies (table, side);
  LU_FOREACH (const LuPiece, gun, table->pieces)
    if (gun->side == side && lu_piece_is_gun (gun) && gun->state != LU_STATE_REMOVED)
      {
        LuGunStatus status = battle->book->get_gun_status (table, gun);

        lu_cli_print ("  %s: %s\n", gun->name, status.summary);
      }
}

static void
print_tasks (const LuBook *book, const LuTable *table)
{
  g_autoptr (GArray) tasks = book->list_tasks != NULL ? book->list_tasks (table) : lu_tasks_new ();

  LU_FOREACH (const LuTask, task, tasks)
    {
      g_autofree char *order = book->phrase_task (table, task, 0, NULL);

      lu_cli_print ("  %s%s%s\n", task->title, order != NULL ? " → " : "",
                    order != NULL ? order : "");
    }
}

static void
print_battle (const LuBattle *battle)
{
  const LuTable *table = battle->table;

  if (table->title != NULL)
    lu_cli_print ("%s\n", lu_locale_translate_stock (table->title));
  lu_cli_print_take (lu_account_of_turn (table));
  lu_cli_print_take (lu_account_of_stage (battle->book, table));
  print_tasks (battle->book, table);
  if (battle->clock.phase != LU_CLOCK_OFF)
    lu_cli_print_take (lu_account_of_clock (&battle->clock, battle->book, table));
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    print_side (battle, side);
}

static void
print_exercise (const LuBattle *battle)
{
  g_autoptr (GArray) due = lu_battle_list_due (battle);

  lu_cli_show_exercise (battle->book, battle->table, due);
}

static void
print_log (const LuBattle *battle)
{
  LU_FOREACH (const LuLine, line, battle->lines)
    {
      g_autofree char *account = lu_account_of_entry (battle, line->entry);

      lu_cli_print ("%4d  %s\n      %s\n", line->number, line->entry->order,
                    line->struck ? _ ("Struck out.") : account);
      LU_FOREACH (const LuFault, fault, line->entry->faults)
        if (!line->struck)
          {
            g_autofree char *message =
                lu_book_describe_fault (battle->book, fault, battle->table->unit);

            lu_cli_print ("      %s (%s, %s): %s\n", lu_account_of_verdict (line), fault->name,
                          fault->clause, message);
          }
    }
}

static void
print_numbers (const LuBattle *battle)
{
  for (guint set = 0; set < LU_N_NUMBER_SETS; set++)
    for (const LuNumberSpec *spec = lu_book_get_numbers (battle->book, set); spec->name != NULL;
         spec++)
      {
        double number = lu_numbers_get (battle->table->numbers, spec);
        g_autofree char *value = spec->choices != NULL ? g_strdup (spec->choices[(int) number].word)
                                                       : lu_real_to_string (number);

        lu_cli_print ("rule %s %s%s\n", spec->name, value,
                      spec->kind == LU_NUMBER_LENGTH ? "in" : "");
      }
}

static gboolean
check_options (GError **error)
{
  if (side_word != NULL && lu_word_find (lu_side_words, side_word) < 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("--side must be “red” or “blue”, not “%s”"),
                    side_word);
  return !(show_numbers && (json || show_log))
         || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("--numbers goes with neither --json nor --log"));
}

static LuExit
show_view (const LuBattle *battle, LuViewpoint viewpoint, GError **error)
{
  g_autoptr (LuTable) view = lu_table_dup_view (battle->table, battle->book, viewpoint);

  if (show_log)
    {
      lu_set_error (error, LU_ERROR_SYNTAX, _ ("The log is the umpire’s, and is shown to no side"));
      return LU_EXIT_ERROR;
    }
  if (json)
    lu_cli_print_take (lu_json_exercise (battle->book, view, NULL));
  else
    lu_cli_show_exercise (battle->book, view, NULL);
  return LU_EXIT_DONE;
}

static LuExit
run (char **arguments, GError **error)
{
  g_autoptr (LuDocument) document =
      check_options (error) ? lu_document_open (arguments[0], error) : NULL;
  LuBattle *battle = document != NULL ? lu_document_get_battle (document) : NULL;

  LuViewpoint viewpoint;

  if (battle == NULL || !lu_cli_read_viewpoint (battle, side_word, leader_name, &viewpoint, error))
    return LU_EXIT_ERROR;
  if (viewpoint.partial && !show_numbers)
    return show_view (battle, viewpoint, error);
  battle->clock = lu_clock_read (&battle->clock, lu_time_now ());
  if (json)
    lu_cli_print_take (show_log ? lu_json_log (battle) : lu_json_battle (battle));
  else if (show_log)
    print_log (battle);
  else if (show_numbers)
    print_numbers (battle);
  else if (battle->book->staff != NULL)
    print_exercise (battle);
  else
    print_battle (battle);
  return LU_EXIT_DONE;
}

const LuCommand lu_command_show = { "show",
                                    N_ ("BATTLE"),
                                    N_ ("Show whose move it is, the forces and the score"),
                                    1,
                                    1,
                                    options,
                                    NULL,
                                    run };
