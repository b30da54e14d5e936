/* One of a book's choices, as a list to choose from or a switch. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

GtkWidget *lu_option_row_new (LuSession *session, const LuNumberSpec *spec);

/* Whether the book forbids @order, now that play has begun. */
gboolean lu_option_is_fixed (const LuBattle *battle, const char *order);
