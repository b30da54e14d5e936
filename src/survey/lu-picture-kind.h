/* The formats of picture that are read. They hold pixels alone: a drawing such as an SVG may name
 * other files, and take any time to paint. */
#pragma once

#include "survey/lu-damage.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct
{
  const char *loader;  /* how gdk-pixbuf's name for it begins */
  const char *pattern; /* of the file's first bytes, with a dot for each zero */
  GBytes *(*inspect) (LuInspection *inspection, GBytes *file); /* or NULL */
  gboolean ends_quietly; /* its loader takes a picture that lacks rows for a whole one */
} LuPictureKind;

/* NULL if it is none of them. */
const LuPictureKind *lu_picture_kind_find (GBytes *file);

/* One that reads the file as this kind, whatever else it may look like. */
GdkPixbufLoader *lu_picture_kind_make_loader (const LuPictureKind *self, GError **error);
