/* A battle's pictures. Whatever name a log gives one, it is read and written in the folder
 * "photographs" beside that log, and through no link; so a stranger's battle reaches no other file.
 */
#pragma once

#include "base/lu-base.h"

/* What a log calls @jpeg. That follows from its contents, so the battles in one folder can share
 * their album. */
char *lu_album_dup_name (GBytes *jpeg);

/* Where the picture would be, for messages. */
char *lu_album_dup_display_name (const char *log, const char *name);

GBytes *lu_album_read (const char *log, const char *name, GError **error);

/* One that is there already will do only if it is the same. */
gboolean lu_album_keep (const char *log, const char *name, GBytes *bytes, GError **error);

/* Copies a picture into the album of @log. One that cannot be read is passed over, so that it
 * cannot keep a log from being saved. */
gboolean lu_album_carry (const char *old_log, const char *name, const char *log, GError **error);

/* The file that the user means by @name, which is from the log's own folder, if that is not in the
 * album; otherwise NULL, with no error. It is not for a name that comes out of a log. */
GBytes *lu_album_read_loose (const char *log, const char *name, GError **error);
