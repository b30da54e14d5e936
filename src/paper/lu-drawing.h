/* A map or a chart: a scene that is laid out, and may be painted at any size. */
#pragma once

#include "battle/lu-chronicle.h"
#include "draw/lu-backdrop.h"
#include "paper/lu-pages.h"

typedef struct LuDrawing
{
  LuScene *scene;
  LuView view;
  gboolean framed;

  /* It owns these two, which may be NULL. */
  struct LuDrawing *beside; /* another of its height, on its right */
  LuBackdrop *scan;
  LuVec field; /* the size of what that covers */
} LuDrawing;

/* Takes @scene. */
LuDrawing *lu_drawing_new (LuScene *scene, const LuView *view);
void lu_drawing_free (LuDrawing *self);

/* In pixels, with any that is beside it. */
LuVec lu_drawing_get_size (const LuDrawing *self);

/* It closes in on what was done. */
LuDrawing *lu_drawing_new_for_chapter (const LuChapter *chapter);

/* lu-chart.c: the men under arms and the points, move by move. */
LuDrawing *lu_drawing_new_chart (const LuChronicle *chronicle);

/* With its top left corner @at, and @scale points to its pixel. */
void lu_drawing_paint (const LuDrawing *self, cairo_t *cr, LuVec at, double scale);

/* One page of its own size, a point to the pixel. It borrows the drawing unless it @takes it. */
LuPages *lu_drawing_as_page (LuDrawing *self, const char *title, gboolean takes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuDrawing, lu_drawing_free)
