/* One side's running score, its strength, and the state of each of its guns. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_SIDE_CARD (lu_side_card_get_type ())

G_DECLARE_FINAL_TYPE (LuSideCard, lu_side_card, LU, SIDE_CARD, GtkBox)

void lu_side_card_set_session (LuSideCard *self, LuSession *session, LuSide side);
