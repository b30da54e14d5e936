/* Small things that the widgets of a Kriegsspiel share. */

#pragma once

#include "app/lu-session.h"
#include "battle/lu-debrief.h"
#include "draw/lu-backdrop.h"

#include <adwaita.h>

/* Its scanned map, which is read once; or NULL, with the reason at @trouble if there is one. Both
 * are good until the battle changes. @trouble may be NULL. */
LuBackdrop *lu_session_get_scan (LuSession *session, const char **trouble);

/* Paints @scan under a field of @size, as a theme that is dark or not can bear it. */
void
lu_scan_paint (const LuBackdrop *scan, cairo_t *cr, const LuView *view, LuVec size, LuTheme *theme);

/* Gives @widget the name that a screen reader speaks. */
void lu_widget_name (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

void lu_box_clear (GtkBox *box);

/* It wraps to whatever width it is given. @style may be NULL. */
GtkWidget *lu_paragraph_new (const char *text, const char *style);

/* Adds a row with a time and a sentence, and returns it. */
GtkBox *lu_box_add_dated (GtkBox *box, int time, const char *text);

/* Gives @list these choices, which end with NULL, and keeps the one it had if that is among them.
 */
void lu_drop_down_fill (GtkDropDown *list, const char *const *choices);

/* If it has that choice. */
void lu_drop_down_choose (GtkDropDown *list, const char *text);

/* Or NULL. */
const char *lu_drop_down_get_text (GtkDropDown *list);
