/* The painter's lettering. */
#pragma once

#include "draw/lu-painter.h"

void lu_labels_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme);
/* Either the labels that have plates, or those lettered straight on the floor. */
void lu_labels_paint (cairo_t *cr,
                      const LuScene *scene,
                      const LuView *view,
                      const LuTheme *theme,
                      gboolean plates);

/* lu-painter.c */
LuBox lu_painter_get_clip (cairo_t *cr);
