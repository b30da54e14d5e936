/* What holds of a Kriegsspiel, whatever its orders. */
#include "lu-aide.h"
#include "lu-audit.h"
#include "lu-example.h"
#include "lu-trial.h"

#define N_ORDERS 120

static const LuBelt harle = { 900, 2100 };

static LuBattle *
commence (guint32 seed)
{
  LuBattle *battle = lu_example_play_harle (FALSE);

  lu_trial_play (battle, seed % 2 == 0 ? "rule knowledge side" : "rule knowledge leader",
                 "correct Vanguard by 0 900", "commence");
  return battle;
}

static int
count_all (const LuBattle *battle, LuSide side, LuKind kind)
{
  const LuExercise *exercise = battle->table->exercise;

  return lu_exercise_count (exercise, side, kind) + exercise->lost[side][kind];
}

static void
assert_nobody_missing (const LuBattle *battle, const LuBattle *start)
{
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
      g_assert_cmpint (count_all (battle, side, kind), ==, count_all (start, side, kind));
  LU_FOREACH (const LuBody, body, battle->table->exercise->bodies)
    g_assert_true (body->strength > 0 && body->frontage > 0);
}

static char *
dup_order (GRand *rand, const LuBattle *battle)
{
  return lu_aide_dup_order (rand, battle->table, g_rand_boolean (rand), harle, TRUE);
}

static void
test_play (gconstpointer data)
{
  guint32 seed = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (LuBattle) start = commence (seed);
  g_autoptr (LuBattle) battle = commence (seed);
  g_autofree char *now = lu_audit_describe (battle);
  int given = 0;

  for (int i = 0; i < N_ORDERS; i++)
    {
      g_autofree char *order = i % 6 == 5 ? g_strdup ("run 2") : dup_order (rand, battle);
      g_autofree char *before = NULL;

      if (!lu_aide_give (battle, order))
        {
          lu_audit_table (battle, now);
          continue;
        }
      before = now;
      now = lu_audit_describe (battle);
      assert_nobody_missing (battle, start);
      if (given++ % 8 != 0)
        continue;
      lu_trial_play (battle, "undo");
      lu_audit_table (battle, before);
      lu_trial_play (battle, "redo");
      lu_audit_table (battle, now);
    }
  g_assert_cmpint (given, >, N_ORDERS / 2);
  g_assert_cmpint (given, <, N_ORDERS);
  lu_audit_log (battle);
  lu_audit_wording (battle);
  lu_audit_review (battle);
}

static void
test_clock_stops (gconstpointer data)
{
  guint32 seed = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (LuBattle) whole = commence (seed);
  g_autoptr (LuBattle) cut = commence (seed);
  g_autofree char *description = NULL;

  for (int i = 0; i < 30; i++)
    {
      g_autofree char *order = dup_order (rand, whole);

      g_assert_cmpint (lu_aide_give (whole, order), ==, lu_aide_give (cut, order));
    }
  lu_trial_play (whole, "run 13");
  lu_trial_play (cut, "run 1", "run 3", "end", "run 2", "end", "run 3");
  description = lu_audit_describe (whole);
  lu_audit_table (cut, description);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 1; seed <= (g_test_thorough () ? 100 : 6); seed++)
    {
      g_autofree char *play = g_strdup_printf ("/random-exercise/play/%u", seed);
      g_autofree char *stops = g_strdup_printf ("/random-exercise/clock-stops/%u", seed);

      g_test_add_data_func (play, GUINT_TO_POINTER (seed), test_play);
      g_test_add_data_func (stops, GUINT_TO_POINTER (seed), test_clock_stops);
    }
  /* In this one a report arrives in the minute at which the clock is stopped. */
  g_test_add_data_func ("/random-exercise/clock-stops/at-a-report", GUINT_TO_POINTER (31),
                        test_clock_stops);
  return g_test_run ();
}
