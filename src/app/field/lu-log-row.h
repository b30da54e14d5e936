/* One line of the log in plain words, with its faults and conflicts. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_LOG_ROW (lu_log_row_get_type ())

G_DECLARE_FINAL_TYPE (LuLogRow, lu_log_row, LU, LOG_ROW, GtkBox)

void lu_log_row_show (LuLogRow *self, LuSession *session, const LuLine *line);
