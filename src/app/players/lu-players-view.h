/* The players' picture: the field, or the overlays warped onto the floor. Like the canvas, it
 * paints the table once, and only what follows the umpire's pointer over that. */
#pragma once

#include "app/players/lu-players.h"

#define LU_TYPE_PLAYERS_VIEW (lu_players_view_get_type ())

G_DECLARE_FINAL_TYPE (LuPlayersView, lu_players_view, LU, PLAYERS_VIEW, GtkWidget)

void lu_players_view_set_players (LuPlayersView *self, LuPlayers *players);

/* lu-handles-input.c: lets the pointer and the keys move the handles in @view while it is
 * calibrated. */
void lu_handles_add_input (GtkWidget *view, LuPlayers *players);
