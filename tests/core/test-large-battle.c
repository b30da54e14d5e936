/* Thousands of men in one melee, and logs at and past their limits. */
#include "lu-monsters.h"
#include "lu-trial.h"

static void
test_long_lines (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("floor 130ft 9ft", "put red infantry r 1500 from 1 50 to 1500 50",
                    "put blue infantry b 1000 from 1 60.85 to 1499.5 60.85", "begin red move 2");
  g_autoptr (LuBattle) reopened = NULL;

  lu_trial_play (battle, "move r by 0 10", "end", "end", "end");
  reopened = lu_trial_reopen (battle);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      LuCensus census = lu_table_count (reopened->table, side);

      g_assert_cmpint (lu_census_men (&census, LU_STATE_DEAD), ==, 500);
      g_assert_cmpint (lu_census_men (&census, LU_STATE_PRISONER), ==,
                       side == LU_SIDE_BLUE ? 500 : 0);
    }
}

static void
test_monster (gconstpointer data)
{
  const LuMonster *monster = data;
  g_autoptr (GString) log = lu_monster_dup_log (monster);
  g_autoptr (GError) error = NULL;

  g_assert_null (lu_trial_read_log (log->str, &error));
  g_assert_true (g_regex_match_simple ("^battle.xml:[1-9][0-9]*: .{1,200}$", error->message, 0, 0));
  lu_assert_contains (error->message, monster->cause);
}

/* So no battle can be saved that could not be opened. */
static void
test_full_log (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 3");
  g_autoptr (LuEntry) blank = lu_entry_new ();

  battle->n_events = LU_MAX_EVENTS - 3;
  lu_assert_rejects (battle, "put red infantry s 4", "at most 1000000 events");
  lu_trial_play (battle, "put red infantry s 3", "undo", "redo");
  lu_assert_rejects (battle, "note one more", "at most 1000000 events");

  battle->n_events = 0;
  blank->discarded = TRUE;
  while (battle->journal->len < LU_MAX_ENTRIES - 1)
    g_assert_true (lu_battle_restore (battle, lu_entry_copy (blank), NULL));
  lu_trial_play (battle, "note the last");
  lu_assert_rejects (battle, "note one more", "at most 200000 entries");
}

static void
test_full_lawn (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("floor 300ft 300ft", "put red infantry r 19999");
  g_autoptr (LuBattle) reopened = NULL;

  lu_trial_play (battle, "put blue gun g at 299ft 299ft");
  lu_assert_rejects (battle, "put blue infantry b", "at most 20000 pieces");
  reopened = lu_trial_reopen (battle);
  g_assert_cmpuint (reopened->table->pieces->len, ==, LU_MAX_PIECES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/large-battle/long-lines", test_long_lines);
  g_test_add_func ("/limits/full-log", test_full_log);
  g_test_add_func ("/limits/full-lawn", test_full_lawn);
  for (const LuMonster *monster = lu_monsters; monster->name != NULL; monster++)
    {
      g_autofree char *path = g_strconcat ("/limits/log/", monster->name, NULL);

      if (!monster->is_huge)
        g_test_add_data_func (path, monster, test_monster);
    }
  return g_test_run ();
}
