/* The program's own reader of the manual, for where there is no Yelp. */
#pragma once

#include "app/help/lu-manual.h"

#include <adwaita.h>

#define LU_TYPE_HELP_WINDOW (lu_help_window_get_type ())

G_DECLARE_FINAL_TYPE (LuHelpWindow, lu_help_window, LU, HELP_WINDOW, AdwWindow)

/* There is only one at a time. */
void lu_help_window_present (const LuPassage *passage);
