/* Keeps a document's file up to date without holding up the window, and notices what other programs
 * do to it. It emits "changed" when more is saved, when trouble comes or goes, and when the file is
 * another. */
#pragma once

#include "document/lu-document.h"

#define LU_TYPE_AUTOSAVE (lu_autosave_get_type ())

G_DECLARE_FINAL_TYPE (LuAutosave, lu_autosave, LU, AUTOSAVE, GObject)

/* Takes @document. */
LuAutosave *lu_autosave_new (LuDocument *document);

LuDocument *lu_autosave_get_document (LuAutosave *self);

/* The battle has changed. Changes made during a save go into one more save after it. */
void lu_autosave_request (LuAutosave *self);

/* How many entries in force the file is known to hold; none while there is trouble. */
guint lu_autosave_count_saved (LuAutosave *self);

/* Whether any have been given since the last save. The running of the clock is no order. */
gboolean lu_autosave_lacks_orders (LuAutosave *self);

/* Why the file is not the battle, or NULL. A save that failed is tried again every few seconds. */
const GError *lu_autosave_get_trouble (LuAutosave *self);

/* Saves at once whatever is not yet saved. Returns whether the file has every order; if not, there
 * is trouble. */
gboolean lu_autosave_flush (LuAutosave *self);

/* As lu_document_save_as() and lu_document_rescue(). */
gboolean lu_autosave_move_to (LuAutosave *self, const char *path, GError **error);
gboolean lu_autosave_rescue (LuAutosave *self, const char *path, GError **error);

/* What is not yet saved is given up, and the file is left alone from now on. */
void lu_autosave_abandon (LuAutosave *self);
