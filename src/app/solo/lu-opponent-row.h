/* The start page's choice of a game against the computer. */
#pragma once

#include "battle/lu-umpire.h"

#include <adwaita.h>

#define LU_TYPE_OPPONENT_ROW (lu_opponent_row_get_type ())

G_DECLARE_FINAL_TYPE (LuOpponentRow, lu_opponent_row, LU, OPPONENT_ROW, AdwExpanderRow)

/* Never while it is hidden. */
gboolean lu_opponent_row_is_chosen (LuOpponentRow *self);

/* Gives the computer its side of a new @battle, if that is chosen. */
gboolean lu_opponent_row_apply (LuOpponentRow *self, LuBattle *battle, gint64 time, GError **error);
