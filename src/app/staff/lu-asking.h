/* Orders with a gap in them, for which the action "staff.ask" asks the umpire. */

#pragma once

#include "model/lu-exercise.h"

#include <gtk/gtk.h>

/* For the class of an LuFieldPage. */
void lu_field_page_class_add_asking_action (GtkWidgetClass *widget_class);

/* These make the action's argument, which is floating. The first asks for a number or a length, and
 * gives the order that has it between @before and @after. */
GVariant *
lu_asking_new (const char *heading, const char *label, const char *before, const char *after);
GVariant *lu_asking_new_for_loss (const LuBody *body);
GVariant *lu_asking_new_for_delay (GPtrArray *bodies);
GVariant *lu_asking_new_for_name (const LuBody *body);
