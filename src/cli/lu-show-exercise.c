#include "cli/lu-show-exercise.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "battle/lu-debrief.h"
#include "battle/lu-knowledge.h"
#include "battle/lu-staff-words.h"
#include "cli/lu-cli.h"

gboolean
lu_cli_read_viewpoint (const LuBattle *battle,
                       const char *side,
                       const char *leader,
                       LuViewpoint *viewpoint,
                       GError **error)
{
  g_autofree char *name = leader != NULL ? lu_text_clean (leader) : g_strdup (side);

  *viewpoint = LU_UMPIRE;
  if (leader != NULL && (side != NULL || battle->book->staff == NULL))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("--leader is for a Kriegsspiel, and does not go with --side"));
  return name == NULL || battle->book->staff == NULL
         || lu_viewpoint_find (viewpoint, battle->table, name, error);
}

static void
print_side (const LuBook *book, const LuTable *table, LuSide side)
{
  const LuExercise *exercise = table->exercise;

  lu_cli_print ("\n%s\n", lu_table_get_side_name (table, side));
  LU_FOREACH (const LuBody, body, exercise->bodies)
    if (body->side == side)
      {
        lu_cli_print ("  ");
        lu_cli_print_take (lu_words_of_body (book, table, body));
      }
  LU_FOREACH (const LuContact, contact, exercise->contacts)
    if (exercise->viewpoint.partial && contact->friendly == (side == contact->side))
      {
        lu_cli_print ("  ");
        lu_cli_print_take (lu_words_of_contact (table, contact));
      }
}

static void
print_dated (int time, const char *text)
{
  g_autofree char *when = lu_time_format (time);

  lu_cli_print ("  %5s  %s\n", when, text);
}

void
lu_cli_show_exercise (const LuBook *book, const LuTable *table, GArray *due)
{
  LuViewpoint viewpoint = table->exercise->viewpoint;
  g_autoptr (GArray) news = lu_table_list_news (table, book, -1);

  lu_cli_print_take (lu_account_of_title (table));
  lu_cli_print_take (lu_words_of_time (table));
  lu_cli_print_take (viewpoint.partial ? g_strdup_printf (_ ("As %s knows it"),
                                                          lu_viewpoint_get_name (viewpoint, table))
                                       : lu_account_of_stage (book, table));
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    print_side (book, table, side);

  if (viewpoint.partial && news->len > 0)
    lu_cli_print ("\n%s\n", _ ("What happened"));
  LU_FOREACH (const LuNews, item, news)
    if (viewpoint.partial)
      print_dated (item->time, item->text);
  if (due != NULL && due->len > 0)
    lu_cli_print ("\n%s\n", _ ("Falling due"));
  for (guint i = 0; due != NULL && i < due->len; i++)
    print_dated (g_array_index (due, LuDue, i).time, g_array_index (due, LuDue, i).text);
}
