/* What the report costs for the example of Hook's Farm, and for a battle of ten times the moves. */
#include "document/lu-scenario.h"
#include "lu-giant.h"
#include "lu-scratch.h"
#include "paper/lu-press.h"

#include <glib/gstdio.h>
#include <time.h>

#define TIMES 10
#define N_ROUNDS 5
#define MOST_RATIO 12.0

/* Seconds of the processor. */
static double
time_export (const LuBattle *battle, const char *path)
{
  clock_t start = clock ();
  g_autoptr (LuPress) press = lu_press_new (battle, path);

  g_assert_true (lu_press_export (press, &(LuRequest){ LU_SUBJECT_REPORT, lu_papers }, path, NULL,
                                  NULL, NULL));
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

int
main (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) example = lu_battle_new (lu_books[0], 1);
  g_autoptr (LuBattle) longer = NULL;
  const char *const names[] = { "report.pdf", "report.html" };
  gboolean met = TRUE;

  g_assert_true (lu_scenario_play (example, "hooks-farm", 0, NULL));
  g_assert_true (lu_scenario_play_example (example, "hooks-farm", 0, NULL));
  longer = lu_giant_new_longer (example, TIMES);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = lu_scratch_dup_path (scratch, names[i]);
      double once = HUGE_VAL;
      double often = HUGE_VAL;
      GStatBuf status;

      for (int round = 0; round < N_ROUNDS; round++)
        {
          often = fmin (often, time_export (longer, path));
          once = fmin (once, time_export (example, path));
        }
      g_assert_cmpint (g_stat (path, &status), ==, 0);
      g_print ("%s: %.2f MB in %.2f s for %d moves; %.2f s for %d; ratio %.1f, target %.0f\n",
               names[i], (double) status.st_size / 1e6, once, example->table->move, often,
               longer->table->move, often / once, MOST_RATIO);
      met &= often / once <= MOST_RATIO;
    }
  return met ? 0 : 1;
}
