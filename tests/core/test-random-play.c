/* Whatever the orders, the books balance, the log is the battle, and undo and redo are exact. */
#include "lu-audit.h"
#include "lu-fumbler.h"
#include "lu-trial.h"

#include "io/lu-json.h"

#define N_BATTLES 30
#define N_ORDERS 150

static LuBattle *
crowded_floor (void)
{
  LuBattle *battle = lu_trial_new (
      "floor 40 40", "house farm 17 18 23 22", "put red gun g 2 from 8 6 to 30 6",
      "put red infantry r 12 from 3 12 to 36 12", "put red cavalry h 5 from 12 6 to 16 6",
      "put red infantry reserve 5", "put blue gun k 2 from 8 34 to 30 34",
      "put blue infantry b 12 from 3 28 to 36 28", "put blue cavalry l 5 from 22 34 to 26 34",
      "put blue cavalry rest 5", "begin red");

  battle->base = battle->cursor;
  return battle;
}

/* Unless the umpire named other numbers, those who fall are those of the arithmetic. */
static void
check_melees (const LuRuling *ruling)
{
  LU_FOREACH_PTR (const LuFight, fight, ruling->fights)
    {
      int dead[LU_N_SIDES] = { 0 };
      int taken[LU_N_SIDES] = { 0 };

      LU_FOREACH (const LuFighter, fighter, fight->fighters)
        {
          const LuPiece *man = lu_table_get (ruling->after, fighter->piece);

          dead[man->side] += man->state == LU_STATE_DEAD;
          taken[man->side] += man->state == LU_STATE_PRISONER;
        }
      g_assert_cmpmem (dead, sizeof dead, fight->sum.dead, sizeof dead);
      g_assert_cmpmem (taken, sizeof taken, fight->sum.taken, sizeof taken);
    }
}

/* @history has the table as it was after each number of entries. */
static void
give_one (LuBattle *battle, GRand *rand, LuMode mode, GPtrArray *history)
{
  g_autofree char *order = lu_fumbler_dup_order (battle, rand, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LuOutcome) outcome = NULL;
  g_autofree char *answer = NULL;
  guint n_entries = battle->journal->len;

  if (g_test_verbose ())
    g_test_message ("%s", order);
  outcome = lu_battle_give (battle, order, mode, LU_TRIAL_TIME, &error);
  g_assert_true ((outcome == NULL) == (error != NULL));
  if (outcome == NULL || outcome->refused || outcome->type == LU_ORDER_UNDO
      || outcome->type == LU_ORDER_REDO)
    {
      g_assert_cmpuint (battle->journal->len, ==, n_entries);
      lu_audit_table (battle, history->pdata[battle->cursor - battle->base]);
      return;
    }

  g_ptr_array_set_size (history, (int) (battle->cursor - battle->base));
  g_ptr_array_add (history, lu_audit_describe (battle));
  answer = lu_json_outcome (battle, 1, outcome, NULL);
  lu_assert_json (answer, "ok true");
  lu_audit_muster (battle);
  if (outcome->ruling != NULL && outcome->ruling->faults->len == 0)
    check_melees (outcome->ruling);
}

static void
test_random_play (gconstpointer seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (GPOINTER_TO_UINT (seed));
  g_autoptr (LuBattle) battle = crowded_floor ();
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (history, lu_audit_describe (battle));
  for (int i = 1; i <= N_ORDERS; i++)
    {
      give_one (battle, rand, i % 4 == 0 ? LU_MODE_STRICT : LU_MODE_RECORD, history);
      if (i % 10 == 0)
        lu_audit_chronicle (battle);
      if (i % 50 == 0)
        lu_audit_log (battle);
    }
  lu_audit_wording (battle);
  lu_audit_review (battle);
  g_assert_cmpuint (battle->journal->len - battle->base, >, N_ORDERS / 3);

  while (lu_battle_can_undo (battle))
    {
      lu_trial_play (battle, "undo");
      lu_audit_table (battle, history->pdata[battle->cursor - battle->base]);
    }
  lu_audit_log (battle);
  while (lu_battle_can_redo (battle))
    {
      lu_trial_play (battle, "redo");
      lu_audit_table (battle, history->pdata[battle->cursor - battle->base]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 0; seed < (g_test_slow () ? 20 : 1) * N_BATTLES; seed++)
    {
      g_autofree char *path = g_strdup_printf ("/random-play/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_random_play);
    }
  return g_test_run ();
}
