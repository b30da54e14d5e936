/* Typed orders, new or for mending a past entry. It emits "done" when it no longer needs the keys.
 */
#pragma once

#include "app/field/lu-canvas.h"

#include <adwaita.h>

#define LU_TYPE_ORDER_BAR (lu_order_bar_get_type ())

G_DECLARE_FINAL_TYPE (LuOrderBar, lu_order_bar, LU, ORDER_BAR, GtkBox)

void lu_order_bar_set_canvas (LuOrderBar *self, LuCanvas *canvas);

/* Takes the keys, with @text ready to be finished unless it is NULL. */
void lu_order_bar_begin (LuOrderBar *self, const char *text);

/* Offers entry @number's order to be amended, put after another, or struck out. */
void lu_order_bar_mend (LuOrderBar *self, int number);
