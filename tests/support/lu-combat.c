#include "lu-combat.h"

#include "battle/lu-account.h"

static LuRuling *
judge (const char *where, LuBattle *battle, const char *order)
{
  lu_expect_faults (where, battle, order, "");
  return lu_trial_preview (battle, order);
}

static gboolean
falls (const LuPiece *piece, const LuRuling *ruling)
{
  return piece->state != LU_STATE_DEAD
         && lu_table_get (ruling->after, piece->id)->state == LU_STATE_DEAD;
}

void
lu_expect_fallen (const char *where, LuBattle *battle, const char *order, const char *names)
{
  g_autoptr (LuRuling) ruling = judge (where, battle, order);
  g_autoptr (GString) found = g_string_new (NULL);

  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    if (falls (piece, ruling))
      g_string_append_printf (found, "%s%s", found->len > 0 ? " " : "", piece->name);
  if (!g_str_equal (found->str, names))
    g_error ("%s: “%s” fells “%s”, not “%s”", where, order, found->str, names);
}

void
lu_expect_losses (const char *where, LuBattle *battle, const char *order, int red, int blue)
{
  g_autoptr (LuRuling) ruling = judge (where, battle, order);
  int lost[LU_N_SIDES] = { 0, 0 };

  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    lost[piece->side] += falls (piece, ruling);
  if (lost[LU_SIDE_RED] != red || lost[LU_SIDE_BLUE] != blue)
    g_error ("%s: “%s” costs %d and %d, not %d and %d", where, order, lost[LU_SIDE_RED],
             lost[LU_SIDE_BLUE], red, blue);
}

void
lu_expect_account (const char *where, LuBattle *battle, const char *order, const char *part)
{
  g_autoptr (LuRuling) ruling = judge (where, battle, order);
  g_autofree char *account = lu_account_of_events (battle->book, ruling->after, ruling->events);

  lu_expect_part (where, account, part);
}

void
lu_expect_tasks (const char *where, const LuBattle *battle, const char *orders)
{
  g_autoptr (GArray) tasks = battle->book->list_tasks (battle->table);
  g_autoptr (GString) found = g_string_new (NULL);

  LU_FOREACH (const LuTask, task, tasks)
    {
      g_autofree char *order = battle->book->phrase_task (battle->table, task, 0, NULL);

      g_string_append_printf (found, "%s%s", found->len > 0 ? "; " : "",
                              order != NULL ? order : "?");
    }
  if (!g_str_equal (found->str, orders))
    g_error ("%s: the tasks are “%s”, not “%s”", where, found->str, orders);
}
