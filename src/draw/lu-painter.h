/* The one painter. Surfaces differ only in their view and their theme. */
#pragma once

#include "draw/lu-scene.h"
#include "draw/lu-view.h"

#include <cairo.h>

/* Places the labels, clear of each other where it can, and returns the whole pixels that painting
 * the scene will touch. Call it before painting. */
LuBox lu_painter_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme);

void lu_painter_clear (cairo_t *cr, const LuTheme *theme);
void lu_painter_paint (cairo_t *cr, const LuScene *scene, const LuView *view, const LuTheme *theme);
