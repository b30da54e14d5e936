/* Watches the folder that a phone syncs to.
 *
 * "arrived" (const char *path): a picture that was not there before has been written whole.
 * "lost": the folder has gone. */
#pragma once

#include "base/lu-base.h"

#include <gio/gio.h>

#define LU_TYPE_WATCH (lu_watch_get_type ())

G_DECLARE_FINAL_TYPE (LuWatch, lu_watch, LU, WATCH, GObject)

LuWatch *lu_watch_new (const char *folder, GError **error);

/* One battle, known by the path of its @log, keeps its folder between runs. Any other has NULL,
 * since new photographs are of the game on the floor. */
char *lu_watch_recall (const char *log);
void lu_watch_remember (const char *log, const char *folder);
void lu_watch_forget (const char *log);
