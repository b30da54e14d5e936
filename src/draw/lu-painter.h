/* The one painter. Surfaces differ only in their view and their theme. */
#pragma once

#include "draw/lu-scene.h"
#include "draw/lu-view.h"

#include <pango/pangocairo.h>

/* Places the labels, clear of each other where it can, and returns the whole pixels that painting
 * the scene will touch. Call it before painting. */
LuBox lu_painter_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme);

void lu_painter_clear (cairo_t *cr, const LuTheme *theme);
void lu_painter_paint (cairo_t *cr, const LuScene *scene, const LuView *view, const LuTheme *theme);

/* For what is drawn round a scene. */
void lu_painter_set_colour (cairo_t *cr, guint32 colour);

/* Fills and strokes the current path, and ends it. */
void lu_painter_ink (cairo_t *cr, const LuStyle *style);

/* Text that is @scalable measures the same on every surface and at every size. */
PangoLayout *lu_painter_make_layout (gboolean scalable);

/* For any text that a user wrote. */
char *lu_painter_dup_drawable (const char *text);
void lu_painter_set_text (PangoLayout *layout, const char *text);
