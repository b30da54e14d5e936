/* Pictures as users bring them, and the copies that a battle keeps. */
#pragma once

#include "base/lu-vec.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Pixels along the longer side of a picture that is read for its cards: a phone's usual 12 MP. */
#define LU_PICTURE_WHOLE 4700

/* Upright, with no alpha, and at most @largest pixels along its longer side. @name is for errors.
 */
GdkPixbuf *lu_picture_decode (GBytes *bytes, const char *name, int largest, GError **error);
GdkPixbuf *lu_picture_load (const char *path, int largest, GError **error);

/* The picture that the battle log @log calls @name. */
GdkPixbuf *lu_picture_load_kept (const char *log, const char *name, int largest, GError **error);

/* What one of those would have measured, had it not been reduced. */
LuVec lu_picture_get_full_size (GdkPixbuf *picture);

static inline LuVec
lu_picture_get_size (GdkPixbuf *picture)
{
  return (LuVec){ gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture) };
}

/* As opaque ARGB, row by row, for Cairo. @picture has no alpha. */
void lu_picture_copy_pixels (GdkPixbuf *picture, guint32 *pixels);

/* A JPEG written afresh, which leaves behind the camera's record of where and when it was taken. */
GBytes *lu_picture_encode (GdkPixbuf *picture, int largest, GError **error);

/* Whether the name of a file ends as a picture's does. */
gboolean lu_picture_suits (const char *name);

/* Those endings, as in "jpg png". */
extern const char lu_picture_suffixes[];
