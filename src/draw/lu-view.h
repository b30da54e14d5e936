/* The mapping between the floor and a surface. Nothing is ever measured through it. */
#pragma once

#include "base/lu-vec.h"

typedef struct
{
  double width, height; /* of the surface, in pixels */
  LuVec centre;         /* the floor under its middle */
  double scale;         /* pixels to the inch */
  int turns;            /* clockwise quarter turns; with none, Red's back line is at the bottom */
} LuView;

/* Pixels left round a fitted field, for its scale and for men stood behind their line. */
#define LU_VIEW_MARGIN 44

/* And more on a map, whose figures are longer. */
#define LU_MAP_MARGIN 14

LuVec lu_view_to_pixels (const LuView *self, LuVec floor);
LuVec lu_view_to_floor (const LuView *self, LuVec pixels);

/* Shows the whole of a field of @size, with @margin pixels round it. */
void lu_view_fit (LuView *self, LuVec size, double margin);

/* Brings the box from @low to @high into view, at @scale if it fits. A view that already shows it
 * that large is left as it is. */
void lu_view_close_in (LuView *self, LuVec low, LuVec high, double scale);

/* Keeps the floor under @pixels where it is. */
void lu_view_zoom (LuView *self, double factor, LuVec pixels);

void lu_view_pan (LuView *self, LuVec pixels);
