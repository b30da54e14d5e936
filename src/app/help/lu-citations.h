/* Clauses, such as LW-11, as links to their rules in the manual. */
#pragma once

#include <gtk/gtk.h>

/* In the place of gtk_label_set_text(): all else in @text stays plain text. It may be NULL. */
void lu_label_cite (GtkLabel *label, const char *text);

/* Likewise for the subtitle of an AdwActionRow or an AdwComboRow, which must use markup. */
void lu_row_cite (gpointer row, const char *text);
