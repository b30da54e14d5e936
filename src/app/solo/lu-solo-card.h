/* The computer's step in words and tape readings, and the refusal of a player's order. */
#pragma once

#include "app/solo/lu-adjutant.h"

#include <gtk/gtk.h>

#define LU_TYPE_SOLO_CARD (lu_solo_card_get_type ())

G_DECLARE_FINAL_TYPE (LuSoloCard, lu_solo_card, LU, SOLO_CARD, GtkBox)

void lu_solo_card_set_adjutant (LuSoloCard *self, LuAdjutant *adjutant);
