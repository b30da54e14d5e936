/* The deck of chance cards, to be written and reworded (BR-28). */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_CARD_LIST (lu_card_list_get_type ())

G_DECLARE_FINAL_TYPE (LuCardList, lu_card_list, LU, CARD_LIST, GtkBox)

void lu_card_list_set_session (LuCardList *self, LuSession *session);
