/* The painter's lettering. */
#pragma once

#include "draw/lu-painter.h"

void lu_labels_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme);
void lu_labels_paint (cairo_t *cr, const LuScene *scene, const LuTheme *theme);

/* lu-painter.c */
void lu_painter_set_colour (cairo_t *cr, guint32 colour);
void lu_painter_ink (cairo_t *cr, const LuStyle *style);
