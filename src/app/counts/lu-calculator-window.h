/* Every book's ways of settling a melee from the counts alone. It needs no battle, and books
 * nothing. */
#pragma once

#include "rules/lu-book.h"

#include <adwaita.h>

#define LU_TYPE_CALCULATOR_WINDOW (lu_calculator_window_get_type ())

G_DECLARE_FINAL_TYPE (LuCalculatorWindow, lu_calculator_window, LU, CALCULATOR_WINDOW, AdwWindow)

/* At the first method of @book. @table names the sides, and may be NULL. */
void lu_calculator_window_present (GtkWindow *parent, const LuBook *book, const LuTable *table);
