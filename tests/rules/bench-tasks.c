/* What the window waits for under the basic rules: the list of tasks after each order, and a task
 * phrased and judged at each motion of the pointer. Two lines of 300 men in all and six guns are at
 * musket range, with a melee on each flank. */
#include "lu-trial.h"

#include <time.h>

#define N_ROUNDS 7
#define MOST_MS 16.0 /* a frame */

static LuBattle *
make_field (void)
{
  LuBattle *battle = lu_trial_new (
      "rules basic", "game simultaneous", "rule morale both", "house farm 44 34 48 38",
      "wood copse 20 33 26 37", "wall fence 55 38 70 38 height 0.7", "hill knoll 30 44 60 60",
      "put red cavalry h 18 from 3 35 to 8 35 ranks 2", "put blue cavalry c 18 at 5.5 45 ranks 2",
      "put red infantry a 24 from 86 35 to 93 35 ranks 2",
      "put blue infantry z 24 at 89 42 ranks 2");

  for (int i = 0; i < 4; i++)
    {
      lu_trial_record_printf (battle, "put red infantry r%d_ 24 at %d 30 ranks 2", i, 22 + 17 * i);
      lu_trial_record_printf (battle, "put blue infantry b%d_ 24 at %d 42 ranks 2", i, 22 + 17 * i);
    }
  for (int i = 0; i < 6; i++)
    {
      const char *side = lu_side_words[i % 2];
      int x = 30 + 17 * (i / 2);

      lu_trial_record_printf (battle, "put %s gun g%d at %d %d", side, i, x, i % 2 ? 44 : 28);
      lu_trial_record_printf (battle, "put %s infantry s%d_ 4 at %d %d", side, i, x,
                              i % 2 ? 48 : 24);
      lu_trial_record_printf (battle, "crew g%d with s%d_", i, i);
    }
  lu_trial_play (battle, "begin red move 2", "allow charge h against c",
                 "allow charge z against a");
  return battle;
}

static double
get_ms_since (clock_t start)
{
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

static double
time_listing (const LuBattle *battle)
{
  double best = HUGE_VAL;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      clock_t start = clock ();

      g_array_unref (battle->book->list_tasks (battle->table));
      best = MIN (best, get_ms_since (start));
    }
  return best;
}

static double
time_way (const LuBattle *battle, const LuTask *task, guint way, const LuPointing *pointing)
{
  double best = HUGE_VAL;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      clock_t start = clock ();
      g_autofree char *order = battle->book->phrase_task (battle->table, task, way, pointing);

      if (order != NULL)
        lu_ruling_free (lu_trial_preview (battle, order));
      best = MIN (best, get_ms_since (start));
    }
  return best;
}

int
main (void)
{
  g_autoptr (LuBattle) battle = make_field ();
  gboolean met = TRUE;

  for (int i = 0; i < 4; i++, lu_trial_play (battle, "end"))
    {
      g_autoptr (GArray) tasks = battle->book->list_tasks (battle->table);
      double listing = time_listing (battle);
      double proposed = 0;
      double pointed = 0;

      LU_FOREACH (const LuTask, task, tasks)
        for (guint way = 0; way < MAX (task->n_ways, 1); way++)
          {
            const LuPiece *enemy =
                lu_table_find (battle->table, task->side == LU_SIDE_RED ? "b1_6" : "r1_6");

            proposed = fmax (proposed, time_way (battle, task, way, NULL));
            pointed = fmax (pointed, time_way (battle, task, way,
                                               &(LuPointing){ lu_piece_centre (enemy), enemy }));
          }
      g_print ("%s: %u tasks listed in %.2f ms; the dearest proposed in %.2f ms, pointed in %.2f "
               "ms\n",
               lu_phase_words[battle->table->phase], tasks->len, listing, proposed, pointed);
      met &= tasks->len > 0 && fmax (listing, fmax (proposed, pointed)) <= MOST_MS;
    }
  return met ? 0 : 1;
}
