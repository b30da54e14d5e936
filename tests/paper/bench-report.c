/* What the report costs for the example of Hook's Farm, and for a battle of ten times the moves.
 * That battle is the example's own log ten times over, with everyone stood up again in between. */
#include "document/lu-scenario.h"
#include "lu-scratch.h"
#include "paper/lu-press.h"

#include <glib/gstdio.h>
#include <time.h>

#define TIMES 10
#define N_ROUNDS 5
#define MOST_RATIO 12.0

static void
restore (LuBattle *battle, LuEntry *entry)
{
  entry->number = (int) battle->live->len + 1;
  g_assert_true (lu_battle_restore (battle, entry, NULL));
}

static void
stand_up (LuBattle *battle, const LuTable *start)
{
  LuEntry *entry = lu_entry_new ();

  LU_FOREACH (const LuPiece, piece, start->pieces)
    {
      lu_events_add (entry->events,
                     &(LuEvent){ LU_EVENT_STATE, piece->name,
                                 .change = { LU_STATE_ARMED, LU_CAUSE_CORRECTION } });
      lu_events_add (entry->events, &(LuEvent){ LU_EVENT_HOLDER, piece->name, .side = piece->side,
                                                .change.cause = LU_CAUSE_CORRECTION });
      lu_events_add (entry->events, &(LuEvent){ LU_EVENT_PLACE, piece->name, .at = piece->at,
                                                .facing = piece->facing });
    }
  restore (battle, entry);
}

static LuBattle *
repeat (const LuBattle *example, int times)
{
  LuBattle *battle = lu_battle_new (example->book, example->seed);
  g_autoptr (LuTable) start =
      lu_battle_dup_table_before (example, &g_array_index (example->lines, LuLine, example->base));

  for (int round = 0; round < times; round++)
    {
      if (round > 0)
        stand_up (battle, start);

      /* The last entry closes the battle. */
      for (guint i = round == 0 ? 0 : example->base; i < example->cursor - (round + 1 < times); i++)
        {
          LuEntry *entry = lu_entry_new ();

          LU_FOREACH (const LuEvent, event, ((LuEntry *) example->live->pdata[i])->events)
            {
              LuEvent later = *event;

              if (later.type == LU_EVENT_TURN)
                later.turn.move += round * example->table->move;
              lu_events_add (entry->events, &later);
            }
          restore (battle, entry);
        }
    }
  lu_battle_seek (battle, battle->live->len);
  return battle;
}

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
  longer = repeat (example, TIMES);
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
