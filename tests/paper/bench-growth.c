/* What opening, an order, undo and the report cost for Hook's Farm, and for ten times its men or
 * its moves. An order and an undo each include writing the log, though not to a disk. */
#include "lu-example.h"
#include "lu-giant.h"
#include "lu-scratch.h"
#include "lu-trial.h"

#include "io/lu-log.h"
#include "paper/lu-press.h"

#include <malloc.h>
#include <stdatomic.h>
#include <time.h>

#define TIMES 10
#define MOST_RATIO 15.0
#define N_ROUNDS 7
#define LONG_LOG_ENTRIES 10000

/* The heap is watched from here, since the process's peak would only tell of its fonts. */
static atomic_long held, peak;

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */
void *__libc_malloc (size_t size);
void *__libc_calloc (size_t count, size_t size);
void *__libc_realloc (void *block, size_t size);
void __libc_free (void *block);

static void *
count (void *block)
{
  held += (long) malloc_usable_size (block);
  peak = MAX (peak, held);
  return block;
}

void *
malloc (size_t size)
{
  return count (__libc_malloc (size));
}

void *
calloc (size_t n_items, size_t size)
{
  return count (__libc_calloc (n_items, size));
}

void *
realloc (void *block, size_t size)
{
  held -= (long) malloc_usable_size (block);
  return count (__libc_realloc (block, size));
}

void
free (void *block)
{
  held -= (long) malloc_usable_size (block);
  __libc_free (block);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name) */

typedef struct
{
  LuBattle *battle; /* with its last move still in play */
  GBytes *log;
  const char *report;
} Subject;

typedef struct
{
  double seconds, megabytes;
} Cost;

static void
give_and_write (Subject *subject, const char *order)
{
  lu_outcome_free (lu_trial_record (subject->battle, order));
  g_bytes_unref (lu_log_write (subject->battle));
}

static void
open_log (Subject *subject)
{
  g_autoptr (LuBattle) battle = lu_log_read (subject->log, "log", NULL);

  g_assert_nonnull (battle);
}

/* Of all orders, this looks at most men. */
static void
end_move (Subject *subject)
{
  give_and_write (subject, "end");
}

static void
undo (Subject *subject)
{
  give_and_write (subject, "undo");
}

static void
report (Subject *subject)
{
  g_autoptr (LuPress) press = lu_press_new (subject->battle, subject->report);

  g_assert_true (lu_press_export (press, &(LuRequest){ LU_SUBJECT_REPORT, lu_papers },
                                  subject->report, NULL, NULL, NULL));
}

static const struct
{
  const char *name;
  void (*run) (Subject *subject);
} jobs[] = { { "opening", open_log },
             { "an order", end_move },
             { "undo", undo },
             { "the report", report } };

#define N_JOBS G_N_ELEMENTS (jobs)

static void
measure (void (*run) (Subject *), Subject *subject, Cost *least)
{
  long before = peak = held;
  clock_t start = clock ();

  run (subject);
  least->seconds = fmin (least->seconds, (double) (clock () - start) / CLOCKS_PER_SEC);
  least->megabytes = fmin (least->megabytes, (double) (peak - before) / 1e6);
}

/* Takes @battle. */
static Subject
prepare (LuBattle *battle, const char *report_path)
{
  g_autoptr (LuBattle) closed = battle;
  Subject subject = { NULL, lu_log_write (closed), report_path };

  while (!lu_table_is_in_play (closed->table))
    lu_battle_seek (closed, closed->cursor - 1);
  subject.battle = lu_battle_copy (closed);
  return subject;
}

static void
clear_subject (Subject *subject)
{
  lu_battle_free (subject->battle);
  g_bytes_unref (subject->log);
}

static gboolean
compare (const char *title, Subject *small, Subject large)
{
  Subject *subjects[] = { small, &large };
  Cost costs[2][N_JOBS];
  gboolean met = TRUE;

  for (guint job = 0; job < N_JOBS; job++)
    costs[0][job] = costs[1][job] = (Cost){ HUGE_VAL, HUGE_VAL };
  for (guint round = 0; round < 2 * N_ROUNDS; round++)
    for (guint job = 0; job < N_JOBS; job++)
      measure (jobs[job].run, subjects[round % 2], &costs[round % 2][job]);

  g_print ("%s: %u pieces and %u entries, against %u and %u\n", title,
           large.battle->table->pieces->len, large.battle->cursor,
           small->battle->table->pieces->len, small->battle->cursor);
  for (guint job = 0; job < N_JOBS; job++)
    {
      Cost a = costs[0][job];
      Cost b = costs[1][job];

      g_print (
          "  %-10s %7.1f ms to %7.1f, ratio %4.1f; %5.2f MB to %5.2f, ratio %4.1f; target %.0f\n",
          jobs[job].name, 1e3 * a.seconds, 1e3 * b.seconds, b.seconds / a.seconds, a.megabytes,
          b.megabytes, b.megabytes / a.megabytes, MOST_RATIO);
      met &= b.seconds <= MOST_RATIO * a.seconds && b.megabytes <= MOST_RATIO * a.megabytes;
    }
  clear_subject (&large);
  return met;
}

/* All that a save asks of the window's own thread. */
static void
draft (Subject *subject)
{
  lu_log_draft_free (lu_log_draft_new (subject->battle));
}

static void
write_log (Subject *subject)
{
  g_bytes_unref (lu_log_write (subject->battle));
}

static gboolean
try_long_log (const LuBattle *example)
{
  int times = LONG_LOG_ENTRIES / (int) (example->cursor - example->base) + 1;
  Subject subject = prepare (lu_giant_new_longer (example, times), NULL);
  Cost opening = { HUGE_VAL, HUGE_VAL };
  Cost drafting = opening;
  Cost writing = opening;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      measure (draft, &subject, &drafting);
      measure (write_log, &subject, &writing);
    }
  for (int round = 0; round < N_ROUNDS; round++)
    measure (open_log, &subject, &opening);
  g_print ("%u entries, %.1f MB: opened in %.2f s and %.0f MB; written in %.2f s, of which %.3f ms "
           "are the window's; share %.4f, target 0.01\n",
           subject.battle->cursor, (double) g_bytes_get_size (subject.log) / 1e6, opening.seconds,
           opening.megabytes, writing.seconds, 1e3 * drafting.seconds,
           drafting.seconds / writing.seconds);
  clear_subject (&subject);
  return drafting.seconds <= 0.01 * writing.seconds;
}

int
main (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *path = lu_scratch_dup_path (scratch, "report.pdf");
  g_autoptr (LuBattle) example = lu_example_play ();
  Subject small = prepare (lu_battle_copy (example), path);
  gboolean met =
      compare ("Ten times the men", &small, prepare (lu_giant_new_wider (example, TIMES), path));

  met &=
      compare ("Ten times the moves", &small, prepare (lu_giant_new_longer (example, TIMES), path));
  met &= try_long_log (example);
  clear_subject (&small);
  return met ? 0 : 1;
}
