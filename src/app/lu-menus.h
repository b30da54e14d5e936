/* Menus whose labels have users' names in them. */

#pragma once

#include <gtk/gtk.h>

/* An underscore in @label is no mnemonic. @target may be floating. */
void lu_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Returns a new section of @menu, or a submenu if it has a @label. The menu owns it. */
GMenu *lu_menu_add_part (GMenu *menu, const char *label);

/* Shows @menu at a point of @widget. */
void
lu_menu_pop_up (GtkPopoverMenu *popover, GMenuModel *menu, GtkWidget *widget, double x, double y);
