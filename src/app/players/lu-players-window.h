/* The window that the players see. */
#pragma once

#include "app/players/lu-players.h"

#define LU_TYPE_PLAYERS_WINDOW (lu_players_window_get_type ())

G_DECLARE_FINAL_TYPE (LuPlayersWindow, lu_players_window, LU, PLAYERS_WINDOW, GtkWindow)

/* It will fill their monitor. Closing it is left to @players, which it borrows. */
GtkWindow *lu_players_window_new (LuPlayers *players);
