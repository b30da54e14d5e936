#pragma once

#include "app/lu-session.h"

#include <gtk/gtk.h>

#define LU_TYPE_CLOCK_CARD (lu_clock_card_get_type ())

G_DECLARE_FINAL_TYPE (LuClockCard, lu_clock_card, LU, CLOCK_CARD, GtkBox)

void lu_clock_card_set_session (LuClockCard *self, LuSession *session);
