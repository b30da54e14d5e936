/* One of the battle's numbers. What is typed is taken on Enter, or on leaving the field. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_NUMBER_ROW (lu_number_row_get_type ())

G_DECLARE_FINAL_TYPE (LuNumberRow, lu_number_row, LU, NUMBER_ROW, AdwActionRow)

LuNumberRow *lu_number_row_new (LuSession *session, const LuNumberSpec *spec);

gboolean lu_number_row_is_changed (LuNumberRow *self);

/* Whether its label, its name or its clause has every word of @search. */
gboolean lu_number_row_matches (LuNumberRow *self, const char *search);

/* Takes what has been typed. FALSE if that cannot be done, and the row then says why. */
gboolean lu_number_row_commit (LuNumberRow *self);

/* Likewise for whichever has the focus of a @window that is about to close, and takes the focus
 * away. */
gboolean lu_number_row_commit_focused (GtkWindow *window);
