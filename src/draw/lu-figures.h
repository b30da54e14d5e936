/* The painter's men, horses and guns. */
#pragma once

#include "draw/lu-painter.h"

/* Cairo's fixed point gives out at about eight million. */
#define LU_FAR_PIXELS 4e6

typedef struct
{
  cairo_t *cr;
  const LuView *view;
  const LuFigures *figures;
  LuBox clip;
} LuPainter;

/* Adds to the path @shape, made @grow pixels larger all round. */
void lu_painter_trace_shape (const LuPainter *painter, const LuShape *shape, double grow);
void lu_painter_trace_halo (const LuPainter *painter, const LuMark *mark);

void lu_painter_paint_figure (const LuPainter *painter, const LuMark *mark, const LuStyle *style);
