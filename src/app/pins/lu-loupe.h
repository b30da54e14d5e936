/* The magnifying glass over a photograph. */
#pragma once

#include "draw/lu-scene.h"

#include <gtk/gtk.h>

/* The pixels @part of @picture, with each square of @step by @step made one. */
cairo_surface_t *lu_surface_from_picture (GdkPixbuf *picture, GdkRectangle part, int step);

/* Shows the point @at, in per cent, of the @picture that is drawn in @frame. The glass stands
 * beside that point, within a widget of @size. */
void
lu_loupe_snapshot (GtkSnapshot *snapshot, GdkPixbuf *picture, LuBox frame, LuVec at, LuVec size);
