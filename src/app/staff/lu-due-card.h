/* The game's clock, its two buttons, and the list of what falls due. */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_DUE_CARD (lu_due_card_get_type ())
G_DECLARE_FINAL_TYPE (LuDueCard, lu_due_card, LU, DUE_CARD, GtkBox)

/* It borrows @session. */
void lu_due_card_set_session (LuDueCard *self, LuSession *session);
