/* The clock and the score, as far as the players may know it. */
#pragma once

#include "app/players/lu-players.h"

#define LU_TYPE_PLAYERS_BOARD (lu_players_board_get_type ())

G_DECLARE_FINAL_TYPE (LuPlayersBoard, lu_players_board, LU, PLAYERS_BOARD, GtkBox)

void lu_players_board_set_players (LuPlayersBoard *self, LuPlayers *players);
