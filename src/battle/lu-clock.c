#include "battle/lu-clock.h"

#include "base/lu-text.h"

/* The most that a log can hold. */
#define LONGEST 100000000

/* A clock that ran out longer ago than this was forgotten, and no player's time is up. */
#define FORGOTTEN 600

/* A watcher who has not looked for longer than this was asleep. */
#define BLINK 10

const char *const lu_clock_phase_words[] = { "off", "ready", "move", "interval", NULL };
const char *const lu_clock_deed_words[] = { "start", "pause", "resume", "interval",
                                            "set",   "back",  "stop",   NULL };

LuClock
lu_clock_read (const LuClock *self, gint64 now)
{
  LuClock clock = *self;
  gint64 gone = MAX (now - self->time, 0);

  if (!self->running)
    return clock;
  if (gone <= self->left + FORGOTTEN)
    clock.left = (int) MAX (self->left - gone, 0);
  clock.running = gone < self->left;
  clock.time = now;
  return clock;
}

int
lu_clock_get_lead (const LuClock *self, const LuTable *table)
{
  if (self->phase == LU_CLOCK_OFF)
    return 0;
  return 2 * (self->move - table->move) + (self->side != table->first)
         - (table->to_move != table->first);
}

LuSide
lu_clock_get_side (const LuClock *self, const LuTable *table)
{
  return self->phase == LU_CLOCK_OFF ? table->to_move : self->side;
}

static void
wind (LuClock *self, LuClockPhase phase, int length)
{
  self->phase = phase;
  self->length = self->left = length;
  self->running = phase != LU_CLOCK_READY;
}

static void
make_ready (LuClock *self, const LuTable *table)
{
  *self = (LuClock){ LU_CLOCK_READY, table->move, table->to_move };
}

static void
pass_turn (LuClock *self, const LuTable *table)
{
  self->unspent = self->phase == LU_CLOCK_MOVE ? self->left : 0;
  self->side = lu_side_other (self->side);
  self->move += self->side == table->first;
}

static void
go_back (LuClock *self, const LuTable *table, int allowance)
{
  int unspent = lu_clock_get_lead (self, table) == 1 ? self->unspent : 0;

  make_ready (self, table);
  if (unspent == 0)
    return;
  self->phase = LU_CLOCK_MOVE;
  self->length = allowance;
  self->left = unspent;
}

static void
do_deed (LuClock *self, LuClockDeed deed, const LuBook *book, const LuTable *table)
{
  if (self->phase == LU_CLOCK_OFF)
    make_ready (self, table);
  if (deed == LU_CLOCK_DO_INTERVAL && self->phase == LU_CLOCK_MOVE)
    pass_turn (self, table);

  if (deed == LU_CLOCK_DO_STOP)
    *self = (LuClock){ LU_CLOCK_OFF };
  else if (deed == LU_CLOCK_DO_BACK)
    go_back (self, table, book->get_timing (table, table->to_move).allowance);
  else if (deed == LU_CLOCK_DO_INTERVAL)
    wind (self, LU_CLOCK_INTERVAL, book->get_timing (table, self->side).interval);
  else if (deed == LU_CLOCK_DO_START || self->phase == LU_CLOCK_READY)
    {
      wind (self, LU_CLOCK_MOVE, book->get_timing (table, self->side).allowance);
      self->running = deed == LU_CLOCK_DO_START;
    }
  else if (deed != LU_CLOCK_DO_SET)
    self->running = deed == LU_CLOCK_DO_RESUME;
}

/* "2:10" or "5"; with a sign, it is that much more or less than is @left. */
static gboolean
read_time (const char *text, int *left, GError **error)
{
  int sign = (text[0] == '+') - (text[0] == '-');
  g_auto (GStrv) parts = g_strsplit (text + ABS (sign), ":", 2);
  guint64 minutes = 0;
  guint64 seconds = 0;
  int time;

  if (parts[0] == NULL
      || !g_ascii_string_to_unsigned (parts[0], 10, 0, LONGEST / 60, &minutes, NULL)
      || (parts[1] != NULL
          && (strlen (parts[1]) != 2
              || !g_ascii_string_to_unsigned (parts[1], 10, 0, 59, &seconds, NULL))))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("“%s” is not a time; give minutes, as in 5, 2:10 or +0:30"), text);
  time = (int) (60 * minutes + seconds);
  *left = CLAMP (sign != 0 ? *left + sign * time : time, 0, LONGEST);
  return TRUE;
}

static gboolean
check_deed (const LuClock *self, int deed, const LuTable *table, const char *time, GError **error)
{
  if (deed >= LU_CLOCK_DO_BACK && time != NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“clock %s” takes no time"),
                    lu_clock_deed_words[deed]);
  if (deed == LU_CLOCK_DO_SET && time == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“clock set” needs a time, such as 2:10"));
  if (deed != LU_CLOCK_DO_STOP && !lu_table_is_in_play (table))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("No move is in play for the clock to time"));
  if ((deed == LU_CLOCK_DO_PAUSE || deed == LU_CLOCK_DO_RESUME) && self->phase < LU_CLOCK_MOVE)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The clock has not been started"));
  if (deed == LU_CLOCK_DO_BACK && lu_clock_get_lead (self, table) <= 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The clock is not ahead of the log"));
  return TRUE;
}

static void
tidy (LuClock *self, gint64 now)
{
  self->length = MAX (self->length, self->left);
  self->running = self->running && self->left > 0;
  self->time = now;
}

gboolean
lu_clock_obey (LuClock *self,
               const LuBook *book,
               const LuTable *table,
               const LuOrder *order,
               gint64 now,
               GError **error)
{
  int deed = lu_word_find (lu_clock_deed_words, order->name);
  g_autofree char *deeds = g_strjoinv (" | ", (char **) lu_clock_deed_words);
  LuClock clock = lu_clock_read (self, now);

  if (book->get_timing == NULL)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("These rules have no clock"));
  if (deed < 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Found “%s” where the order needs %s"), order->name,
                    deeds);
  if (!check_deed (&clock, deed, table, order->value, error))
    return FALSE;
  do_deed (&clock, deed, book, table);
  if (order->value != NULL && !read_time (order->value, &clock.left, error))
    return FALSE;

  if (deed == LU_CLOCK_DO_START || deed == LU_CLOCK_DO_INTERVAL)
    clock.length = clock.left;
  tidy (&clock, now);
  *self = clock;
  return TRUE;
}

void
lu_clock_follow (LuClock *self,
                 const LuBook *book,
                 const LuTable *table,
                 gboolean ended,
                 gint64 now)
{
  int lead = lu_clock_get_lead (self, table);

  if (self->phase == LU_CLOCK_OFF)
    return;
  *self = lu_clock_read (self, now);
  if (!lu_table_is_in_play (table))
    *self = (LuClock){ LU_CLOCK_OFF };
  else if (lead == -1 && ended)
    {
      pass_turn (self, table);
      wind (self, LU_CLOCK_INTERVAL, book->get_timing (table, self->side).interval);
    }
  else if (lead < 0)
    make_ready (self, table);
  tidy (self, now);
}

LuClockDeed
lu_clock_get_next_deed (const LuClock *self)
{
  if (self->phase != LU_CLOCK_MOVE)
    return LU_CLOCK_DO_START;
  if (self->left == 0)
    return LU_CLOCK_DO_INTERVAL;
  return self->running ? LU_CLOCK_DO_PAUSE : LU_CLOCK_DO_RESUME;
}

int
lu_clock_get_warning (const LuClock *self, const LuTiming *timing)
{
  int latest = 0;

  /* House rules may put them in any order. */
  for (guint i = 0; i < G_N_ELEMENTS (timing->warnings); i++)
    {
      int warning = timing->warnings[i];

      if (warning > 0 && warning >= self->left && warning < self->length
          && (latest == 0 || warning < latest))
        latest = warning;
    }
  return self->phase == LU_CLOCK_MOVE ? latest : 0;
}

LuCall
lu_clock_watch (const LuClock *self, const LuTiming *timing, gint64 now)
{
  LuClock clock = lu_clock_read (self, now);

  if (!self->running)
    return LU_CALL_NONE;
  if (ABS (now - self->time) > BLINK)
    return LU_CALL_SLEPT;
  if (clock.left == 0)
    return LU_CALL_TIME;
  return lu_clock_get_warning (&clock, timing) != lu_clock_get_warning (self, timing)
             ? LU_CALL_WARNING
             : LU_CALL_NONE;
}

char *
lu_clock_format (int seconds)
{
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}
