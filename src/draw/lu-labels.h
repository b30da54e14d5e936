/* The painter's lettering. */
#pragma once

#include "draw/lu-painter.h"

void lu_labels_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme);
/* Either the labels that have plates, or those lettered straight on the floor. */
void lu_labels_paint (cairo_t *cr, const LuScene *scene, const LuTheme *theme, gboolean plates);

/* lu-painter.c */
void lu_painter_set_colour (cairo_t *cr, guint32 colour);
void lu_painter_ink (cairo_t *cr, const LuStyle *style);
