/* The clock of LW-8. It times the players, not the log, so it is in no entry and is never undone,
 * and it may be some moves ahead of the table. Times are seconds; @now is since 1970. */
#pragma once

#include "rules/lu-book.h"

typedef enum
{
  LU_CLOCK_OFF,
  LU_CLOCK_READY,    /* it waits for "Go" */
  LU_CLOCK_MOVE,     /* with no time left, "Time" has been called */
  LU_CLOCK_INTERVAL, /* before the move */
} LuClockPhase;

/* What may follow "clock" in an order. */
typedef enum
{
  LU_CLOCK_DO_START,
  LU_CLOCK_DO_PAUSE,
  LU_CLOCK_DO_RESUME,
  LU_CLOCK_DO_INTERVAL,
  LU_CLOCK_DO_SET,
  LU_CLOCK_DO_BACK,
  LU_CLOCK_DO_STOP,
} LuClockDeed;

extern const char *const lu_clock_phase_words[];
extern const char *const lu_clock_deed_words[];

typedef struct
{
  LuClockPhase phase;
  int move; /* that is being timed, or is the next to be */
  LuSide side;
  int length, left;
  int unspent; /* of the move before, in case it was ended by mistake */
  gboolean running;
  gint64 time; /* at which so much was left */
} LuClock;

/* As it stands at @now. One that ran out long ago with nobody by is paused where it was last seen.
 */
LuClock lu_clock_read (const LuClock *self, gint64 now);

/* Changes nothing if it fails. */
gboolean lu_clock_obey (LuClock *self,
                        const LuBook *book,
                        const LuTable *table,
                        const LuOrder *order,
                        gint64 now,
                        GError **error);

/* Keeps up with @table after any other order; @ended is whether that ended a move. */
void lu_clock_follow (LuClock *self,
                      const LuBook *book,
                      const LuTable *table,
                      gboolean ended,
                      gint64 now);

/* By how many sides' moves it is ahead of @table. */
int lu_clock_get_lead (const LuClock *self, const LuTable *table);

/* Of the side that it is timing or would time. */
LuSide lu_clock_get_side (const LuClock *self, const LuTable *table);

/* What the umpire's one key does next. */
LuClockDeed lu_clock_get_next_deed (const LuClock *self);

static inline gboolean
lu_clock_is_up (const LuClock *self)
{
  return self->phase >= LU_CLOCK_MOVE && self->left == 0;
}

/* The latest warning that the move has had, as the time then left, or 0. */
int lu_clock_get_warning (const LuClock *self, const LuTiming *timing);

typedef enum
{
  LU_CALL_NONE,
  LU_CALL_WARNING,
  LU_CALL_TIME,
  LU_CALL_SLEPT, /* the watcher has been away, and should pause it where he saw it */
} LuCall;

/* What someone who looks every second, and last saw it as @self, calls at @now. */
LuCall lu_clock_watch (const LuClock *self, const LuTiming *timing, gint64 now);

/* "2:10". */
char *lu_clock_format (int seconds);
