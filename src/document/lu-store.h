/* One file, replaced whole or not at all, and never over what another program has written. */
#pragma once

#include "base/lu-base.h"

#include <gio/gio.h>

/* Shared, and safe to write to from any thread. */
typedef struct LuStore LuStore;

/* Until it has been read, a store writes only if there is no such file. */
LuStore *lu_store_new (const char *path);
LuStore *lu_store_ref (LuStore *self);
void lu_store_unref (LuStore *self);

const char *lu_store_get_path (const LuStore *self);

GBytes *lu_store_read (LuStore *self, GError **error);

/* Whether it has been read or written. */
gboolean lu_store_has_file (LuStore *self);

/* Whether the file is still as it was read or written. Fails with LU_ERROR_CHANGED if another
 * program has written it, and with G_FILE_ERROR_NOENT if it has gone. */
gboolean lu_store_check (LuStore *self, GError **error);

/* Returns once @bytes are on the disk. A @revision older than one already written is dropped, so
 * a slow thread cannot put back the past. */
gboolean lu_store_write (LuStore *self, GBytes *bytes, guint64 revision, GError **error);

/* For exports, which can be made again: replaces whatever ordinary file is at @path. */
gboolean lu_store_export (const char *path, GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuStore, lu_store_unref)
