/* A line of dice as the umpire types it: "3 5", "3,5" or just "35". */
#pragma once

#include "base/lu-base.h"

/* The faces, as int; none if the line is blank. */
GArray *lu_dice_line_read (const char *text, GError **error);

/* Adds the "dice" clause, unless the line is blank and the program is to roll. */
gboolean lu_dice_line_phrase (GString *order, const char *text, GError **error);
