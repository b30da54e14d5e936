/* Choosing what to print or export, seeing it, and sending it. */
#pragma once

#include "paper/lu-press.h"

#include <adwaita.h>

#define LU_TYPE_PRINT_WINDOW (lu_print_window_get_type ())

G_DECLARE_FINAL_TYPE (LuPrintWindow, lu_print_window, LU, PRINT_WINDOW, AdwWindow)

/* It opens at the subject, the chapter and the viewpoint of @first. */
void lu_print_window_present (GtkWindow *parent, LuPress *press, const LuRequest *first);
