/* Keeps a document's file up to date without holding up the window. It emits "changed" when saving
 * starts or stops failing, or the file is another. */
#pragma once

#include "document/lu-document.h"

#define LU_TYPE_AUTOSAVE (lu_autosave_get_type ())

G_DECLARE_FINAL_TYPE (LuAutosave, lu_autosave, LU, AUTOSAVE, GObject)

/* Takes @document. */
LuAutosave *lu_autosave_new (LuDocument *document);

LuDocument *lu_autosave_get_document (LuAutosave *self);

/* The battle has changed. Changes made during a save go into one more save after it. */
void lu_autosave_request (LuAutosave *self);

/* Why the last save failed, or NULL. */
const char *lu_autosave_get_failure (LuAutosave *self);

/* Saves at once whatever is not yet saved. */
gboolean lu_autosave_flush (LuAutosave *self);

gboolean lu_autosave_move_to (LuAutosave *self, const char *path, GError **error);
