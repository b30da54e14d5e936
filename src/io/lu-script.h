/* Cuts a file or a stream of orders into lines, as it arrives. It reads UTF-8, UTF-16 and
 * Windows-1252, with any line ends. */
#pragma once

#include "base/lu-base.h"

typedef struct LuScript LuScript;

LuScript *lu_script_new (void);

/* Fed with all of @bytes, and closed. */
LuScript *lu_script_new_whole (GBytes *bytes);
void lu_script_free (LuScript *self);

void lu_script_feed (LuScript *self, gconstpointer bytes, gsize length);

/* No more will come, so an unfinished last line counts too. */
void lu_script_close (LuScript *self);

/* The next whole line that is not blank or a comment, in UTF-8.
 * NULL without an error means that there is none yet. */
char *lu_script_next (LuScript *self, GError **error);

/* The number of the line last read, from 1. */
int lu_script_get_line (const LuScript *self);

/* The comment that is the first line, once that has been passed; or else empty. */
const char *lu_script_get_heading (const LuScript *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuScript, lu_script_free)
