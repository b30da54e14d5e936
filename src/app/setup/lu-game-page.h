/* The kind of game, the scale of the figures and the unit of the tape. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_GAME_PAGE (lu_game_page_get_type ())

G_DECLARE_FINAL_TYPE (LuGamePage, lu_game_page, LU, GAME_PAGE, AdwBin)

void lu_game_page_set_session (LuGamePage *self, LuSession *session);
