/* The painter's lettering. */
#pragma once

#include "draw/lu-painter.h"

/* The others are lettered straight on the floor. */
static inline gboolean
lu_label_has_plate (const LuMark *mark, const LuTheme *theme)
{
  return theme->styles[mark->ink].fill != 0;
}

/* Gives its size to the box of each label that is to be seen, and empties the other marks' boxes.
 */
void lu_labels_measure (LuScene *scene, const LuView *view, const LuTheme *theme);

/* Either those that have plates, or those that have none. */
void lu_labels_paint (cairo_t *cr,
                      const LuScene *scene,
                      const LuView *view,
                      const LuTheme *theme,
                      gboolean plates);

/* lu-label-layout.c */
void lu_labels_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme);

/* lu-painter.c */
LuBox lu_painter_get_clip (cairo_t *cr);
