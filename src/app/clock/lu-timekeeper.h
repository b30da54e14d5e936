/* Watches a session's clock while it runs: calls the warnings, keeps the screen awake, and keeps
 * the log up with it. It emits "changed" when there is something else to show. */
#pragma once

#include "app/lu-session.h"

#include <gtk/gtk.h>

#define LU_TYPE_TIMEKEEPER (lu_timekeeper_get_type ())

G_DECLARE_FINAL_TYPE (LuTimekeeper, lu_timekeeper, LU, TIMEKEEPER, GObject)

/* The clock is paused when @window closes. */
LuTimekeeper *lu_timekeeper_new (LuSession *session, GtkWindow *window);

const LuBattle *lu_timekeeper_get_battle (LuTimekeeper *self);

/* Under a book that has none, the keeper does nothing. */
gboolean lu_timekeeper_has_clock (LuTimekeeper *self);

/* As it was last seen. */
const LuClock *lu_timekeeper_get_clock (LuTimekeeper *self);

/* Go, pause, resume or the interval, whichever comes next. */
void lu_timekeeper_press (LuTimekeeper *self);
void lu_timekeeper_do (LuTimekeeper *self, LuClockDeed deed);
