#include "app/clock/lu-timekeeper.h"

#include "app/clock/lu-chime.h"
#include "base/lu-time.h"

/* Seconds between saves of a running clock, which is all that a crash can put it back by. */
#define SAVE_EVERY 15

#define SLEPT N_ ("The clock was paused when the battle was closed or the computer fell asleep.")

struct _LuTimekeeper
{
  GObject parent_instance;

  LuSession *session;
  GtkWindow *window;

  LuClock seen;
  guint timer;
  gboolean awake;
  guint cookie; /* of keeping the screen so */
  gboolean settling;
  gboolean held; /* it is paused only while the move is settled */
};

G_DEFINE_FINAL_TYPE (LuTimekeeper, lu_timekeeper, G_TYPE_OBJECT)

static guint changed_signal;

static void on_tick (gpointer data);

const LuBattle *
lu_timekeeper_get_battle (LuTimekeeper *self)
{
  return lu_session_get_battle (self->session);
}

gboolean
lu_timekeeper_has_clock (LuTimekeeper *self)
{
  return lu_book_can_judge (lu_timekeeper_get_battle (self)->book, LU_ORDER_CLOCK);
}

static void
keep_awake (LuTimekeeper *self, gboolean awake)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (awake && !self->awake)
    self->cookie = gtk_application_inhibit (application, self->window, GTK_APPLICATION_INHIBIT_IDLE,
                                            _ ("A move is being timed"));
  else if (!awake && self->awake && self->cookie != 0)
    gtk_application_uninhibit (application, self->cookie);
  self->awake = awake;
}

/* A running clock is looked at again just after the next second begins. */
static void
see (LuTimekeeper *self, LuClock clock)
{
  self->seen = clock;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (clock.running)
    self->timer = g_timeout_add_once (1001 - g_get_real_time () / 1000 % 1000, on_tick, self);
  keep_awake (self, clock.running);
  g_signal_emit (self, changed_signal, 0);
}

static void
give (LuTimekeeper *self, LuClockDeed deed, const char *time)
{
  g_autofree char *order = g_strjoin (" ", "clock", lu_clock_deed_words[deed], time, NULL);

  lu_session_give (self->session, order);
}

static void
pause_where_seen (LuTimekeeper *self)
{
  g_autofree char *left = lu_clock_format (self->seen.left);

  give (self, LU_CLOCK_DO_PAUSE, left);
  lu_session_set_notice (self->session, _ (SLEPT));
}

static void
look (LuTimekeeper *self)
{
  const LuBattle *battle = lu_timekeeper_get_battle (self);
  gint64 now = lu_time_now ();
  LuTiming timing = battle->book->get_timing (battle->table, self->seen.side);
  LuCall call = lu_clock_watch (&self->seen, &timing, now);

  if (call == LU_CALL_WARNING || call == LU_CALL_TIME)
    lu_chime (call == LU_CALL_TIME && self->seen.phase == LU_CLOCK_MOVE);

  if (call == LU_CALL_SLEPT)
    pause_where_seen (self);
  else if (call == LU_CALL_TIME)
    give (self, LU_CLOCK_DO_PAUSE, NULL);
  else if (self->seen.running && now - battle->clock.time >= SAVE_EVERY)
    give (self, LU_CLOCK_DO_RESUME, NULL);
  else
    see (self, lu_clock_read (&self->seen, now));
}

static void
on_tick (gpointer data)
{
  LU_TIMEKEEPER (data)->timer = 0;
  look (data);
}

static void
on_clock_changed (LuTimekeeper *self)
{
  self->held = FALSE;
  see (self, lu_timekeeper_get_battle (self)->clock);
  if (g_strcmp0 (lu_session_get_notice (self->session), _ (SLEPT)) == 0)
    lu_session_set_notice (self->session, NULL);
}

/* Unless the order has turned the clock over, a warning that fell due meanwhile is still called. */
static void
on_changed (LuTimekeeper *self)
{
  const LuClock *clock = &lu_timekeeper_get_battle (self)->clock;

  if (clock->phase != self->seen.phase || clock->move != self->seen.move
      || clock->side != self->seen.side)
    on_clock_changed (self);
  else
    g_signal_emit (self, changed_signal, 0);
}

/* LW-8: settling melees is extra. */
static void
on_outlook_changed (LuTimekeeper *self)
{
  gboolean settling = lu_session_is_settling (self->session);

  if (settling == self->settling)
    return;
  self->settling = settling;
  if (!settling && self->held)
    give (self, LU_CLOCK_DO_RESUME, NULL);
  else if (settling && self->seen.running && self->seen.phase == LU_CLOCK_MOVE
           && lu_clock_get_lead (&self->seen, lu_timekeeper_get_battle (self)->table) == 0)
    {
      lu_timekeeper_do (self, LU_CLOCK_DO_PAUSE);
      self->held = TRUE;
    }
}

static gboolean
on_close_request (LuTimekeeper *self)
{
  if (self->seen.running)
    lu_timekeeper_do (self, LU_CLOCK_DO_PAUSE);
  return FALSE;
}

void
lu_timekeeper_do (LuTimekeeper *self, LuClockDeed deed)
{
  if (!lu_timekeeper_has_clock (self))
    return;
  look (self);
  give (self, deed, NULL);
}

void
lu_timekeeper_press (LuTimekeeper *self)
{
  lu_timekeeper_do (self, lu_clock_get_next_deed (&self->seen));
}

const LuClock *
lu_timekeeper_get_clock (LuTimekeeper *self)
{
  return &self->seen;
}

LuTimekeeper *
lu_timekeeper_new (LuSession *session, GtkWindow *window)
{
  LuTimekeeper *self = g_object_new (LU_TYPE_TIMEKEEPER, NULL);

  self->session = g_object_ref (session);
  self->window = window;
  self->seen = lu_timekeeper_get_battle (self)->clock;
  g_signal_connect_object (session, "clock-changed", G_CALLBACK (on_clock_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "outlook-changed", G_CALLBACK (on_outlook_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  if (lu_timekeeper_has_clock (self))
    look (self);
  return self;
}

static void
lu_timekeeper_finalize (GObject *object)
{
  LuTimekeeper *self = LU_TIMEKEEPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  keep_awake (self, FALSE);
  g_object_unref (self->session);
  G_OBJECT_CLASS (lu_timekeeper_parent_class)->finalize (object);
}

static void
lu_timekeeper_class_init (LuTimekeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_timekeeper_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_TIMEKEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lu_timekeeper_init (LuTimekeeper *self)
{
}
