/* Photographs for the report, at the size of a page. */
#pragma once

#include "draw/lu-painter.h"

typedef struct
{
  GBytes *jpeg;
  int width, height;
} LuPhoto;

/* From the album of @log. */
LuPhoto *lu_photo_load (const char *log, const char *name, GError **error);
void lu_photo_free (LuPhoto *self);

void lu_photo_paint (const LuPhoto *self, cairo_t *cr, LuBox box);

/* Keeps a copy of the picture at @path beside the battle log @log, and returns the order that
 * enters it. @caption may be NULL. */
char *lu_photo_attach (const char *log, const char *path, const char *caption, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPhoto, lu_photo_free)
