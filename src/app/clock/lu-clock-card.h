/* The clock in the side panel. */
#pragma once

#include "app/clock/lu-timekeeper.h"

#define LU_TYPE_CLOCK_CARD (lu_clock_card_get_type ())

G_DECLARE_FINAL_TYPE (LuClockCard, lu_clock_card, LU, CLOCK_CARD, GtkBox)

/* Before it is put in a window. */
void lu_clock_card_set_session (LuClockCard *self, LuSession *session);

/* It lasts while the card is in a window. */
LuTimekeeper *lu_clock_card_get_keeper (LuClockCard *self);

/* Go, pause, resume or the interval, whichever comes next. */
void lu_clock_card_press (LuClockCard *self);

/* Shows the large clock. */
void lu_clock_card_enlarge (LuClockCard *self);
