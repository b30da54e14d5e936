/* The reader's side bar: the manual's pages in their groups, or what a search has found. Its rows
 * activate "reader.show" with a passage's id. */
#pragma once

#include "app/help/lu-manual.h"

#include <gtk/gtk.h>

#define LU_TYPE_CONTENTS (lu_contents_get_type ())

G_DECLARE_FINAL_TYPE (LuContents, lu_contents, LU, CONTENTS, GtkBox)

/* Selects the row of what is being read. */
void lu_contents_mark (LuContents *self, const LuPassage *passage);

/* Scrolls to that row, which must have been laid out. */
void lu_contents_reveal (LuContents *self);

void lu_contents_begin_search (LuContents *self);

/* Returns whether there was one. */
gboolean lu_contents_end_search (LuContents *self);

/* Of the words that are sought, or NULL. */
GRegex *lu_contents_dup_pattern (LuContents *self);
