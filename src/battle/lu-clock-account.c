#include "battle/lu-clock-account.h"

/* Seconds for which a warning is shown. */
#define WARNING_SHOWN 10

char *
lu_account_of_force (const LuTiming *timing)
{
  g_autofree char *men = g_strdup_printf (ngettext ("%d man", "%d men", timing->men), timing->men);
  g_autofree char *guns =
      g_strdup_printf (ngettext ("%d gun", "%d guns", timing->guns), timing->guns);
  /* Translators: as in "73 men and 3 guns". */
  g_autofree char *force =
      timing->guns > 0 ? g_strdup_printf (_ ("%s and %s"), men, guns) : g_strdup (men);

  if (timing->command == NULL)
    return g_steal_pointer (&force);
  /* Translators: a side's largest command, as in "40 men and 2 guns under Anne". */
  return g_strdup_printf (_ ("%s under %s"), force, timing->command);
}

static char *
tell_warning (int seconds)
{
  if (seconds % 60 == 0)
    return g_strdup_printf (ngettext ("%d minute left", "%d minutes left", seconds / 60),
                            seconds / 60);
  return g_strdup_printf (ngettext ("%d second left", "%d seconds left", seconds), seconds);
}

char *
lu_account_of_phase (const LuClock *clock, const LuTiming *timing, const LuTable *table)
{
  const char *side = lu_table_get_side_name (table, lu_clock_get_side (clock, table));
  int warning = lu_clock_get_warning (clock, timing);

  if (clock->phase < LU_CLOCK_MOVE)
    return g_strdup_printf (_ ("%s’s time"), side);
  if (clock->left == 0)
    return g_strdup (clock->phase == LU_CLOCK_MOVE ? _ ("Time!") : _ ("Interval over"));
  if (!clock->running)
    return g_strdup (clock->phase == LU_CLOCK_MOVE ? _ ("Paused") : _ ("Interval paused"));
  if (clock->phase == LU_CLOCK_INTERVAL)
    return g_strdup (_ ("Interval"));
  if (warning > 0 && warning - clock->left < WARNING_SHOWN)
    return tell_warning (warning);
  return g_strdup_printf (_ ("%s’s move"), side);
}

static char *
tell_ready (const LuTiming *timing, const char *side)
{
  g_autofree char *allowance = lu_clock_format (timing->allowance);
  g_autofree char *force = lu_account_of_force (timing);

  /* Translators: a side, a time, and "73 men and 3 guns". */
  return g_strdup_printf (_ ("The clock is ready: %s has %s for %s."), side, allowance, force);
}

static char *
tell_interval (const LuClock *clock, const char *side, const char *left)
{
  if (clock->left == 0)
    return g_strdup_printf (_ ("The interval is over, and %s is next."), side);
  if (clock->running)
    return g_strdup_printf (_ ("The interval has %s to run, and %s is next."), left, side);
  return g_strdup_printf (_ ("The interval is paused at %s, and %s is next."), left, side);
}

char *
lu_account_of_clock (const LuClock *clock, const LuBook *book, const LuTable *table)
{
  const char *side = lu_table_get_side_name (table, clock->side);
  LuTiming timing = book->get_timing (table, clock->side);
  g_autofree char *left = lu_clock_format (clock->left);

  if (clock->phase == LU_CLOCK_OFF)
    return g_strdup (_ ("The clock is put away."));
  if (clock->phase == LU_CLOCK_READY)
    return tell_ready (&timing, side);
  if (clock->phase == LU_CLOCK_INTERVAL)
    return tell_interval (clock, side, left);
  if (clock->left == 0)
    return g_strdup_printf (_ ("%s’s time for move %d is up."), side, clock->move);
  if (clock->running)
    return g_strdup_printf (_ ("The clock is running: %s has %s left for move %d."), side, left,
                            clock->move);
  return g_strdup_printf (_ ("The clock is paused: %s has %s left for move %d."), side, left,
                          clock->move);
}
