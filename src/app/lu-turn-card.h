/* Whose move it is, what may still be done in it, what its end will bring, and any question. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_TURN_CARD (lu_turn_card_get_type ())

G_DECLARE_FINAL_TYPE (LuTurnCard, lu_turn_card, LU, TURN_CARD, GtkBox)

void lu_turn_card_set_session (LuTurnCard *self, LuSession *session);
