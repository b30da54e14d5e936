/* An open battle and its file, for both programs. */
#pragma once

#include "battle/lu-umpire.h"
#include "document/lu-store.h"

typedef struct LuDocument LuDocument;

/* Takes @battle. Nothing is written until it is saved, and then never over an existing file. */
LuDocument *lu_document_new (LuBattle *battle, const char *path);

LuDocument *lu_document_open (const char *path, GError **error);

/* Likewise, but a log with @damage still gives the entries before it; NULL if there are none. The
 * document can be saved only to another file. */
LuDocument *lu_document_salvage (const char *path, GError **damage);

void lu_document_free (LuDocument *self);

LuBattle *lu_document_get_battle (const LuDocument *self);
const char *lu_document_get_path (const LuDocument *self);

/* Whether its file has ever been read or written. This waits for a save that is under way. */
gboolean lu_document_has_file (const LuDocument *self);

gboolean lu_document_save (LuDocument *self, GError **error);

/* Saves the battle as it is now, on another thread. The document may be freed meanwhile. */
void lu_document_save_async (LuDocument *self, GAsyncReadyCallback callback, gpointer data);
gboolean lu_document_save_finish (GAsyncResult *result, GError **error);

/* As lu_store_check(). */
gboolean lu_document_check (const LuDocument *self, GError **error);
void lu_document_check_async (LuDocument *self, GAsyncReadyCallback callback, gpointer data);
gboolean lu_document_check_finish (GAsyncResult *result, GError **error);

/* Saves to a new file, which becomes the document's own. Its photographs are copied with it. */
gboolean lu_document_save_as (LuDocument *self, const char *path, GError **error);

/* Likewise, but no photograph can keep the log from being saved. */
gboolean lu_document_rescue (LuDocument *self, const char *path, GError **error);

/* Whether the file, which another program has changed, still has all of this battle's entries. */
gboolean lu_document_is_outgrown (const LuDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuDocument, lu_document_free)
