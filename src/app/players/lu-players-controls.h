/* Where the umpire chooses what the players are shown. */
#pragma once

#include "app/players/lu-players.h"

#include <adwaita.h>

#define LU_TYPE_PLAYERS_CONTROLS (lu_players_controls_get_type ())

G_DECLARE_FINAL_TYPE (LuPlayersControls, lu_players_controls, LU, PLAYERS_CONTROLS, AdwWindow)

/* Closing it only hides it. Destroy it before @players goes. */
GtkWindow *lu_players_controls_new (GtkWindow *parent, LuPlayers *players);
