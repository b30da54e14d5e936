/* A template cut into sheets. Lengths are points on the floor, which a printer's correction turns
 * into points on the page. */
#pragma once

#include "paper/lu-pages.h"
#include "paper/lu-paper.h"
#include "paper/lu-template.h"

/* Neighbours share this much, and their seam runs down the middle of it. */
#define LU_OVERLAP 36.0

/* From each end of a seam to the target that is printed on both its sheets. */
#define LU_TARGET_INSET 54.0

typedef struct
{
  int row, column;
} LuTile;

typedef struct
{
  LuVec page;    /* its size, in the printer's points */
  LuVec stretch; /* the correction, across and down the page */
  LuBox frame;   /* the part of each sheet that shows the template */
  LuView view;   /* of all the sheets joined, from the corner of the first frame */
  int rows, columns;
  GArray *tiles; /* LuTile: those that are not blank, row by row */
} LuTiling;

/* Whichever way round takes the fewest sheets. Fails if that is absurdly many, or none. */
LuTiling *lu_tiling_new (const LuTemplate *template,
                         const LuPaper *paper,
                         LuOrientation orientation,
                         LuVec correction,
                         GError **error);
void lu_tiling_free (LuTiling *self);

gboolean lu_tiling_has (const LuTiling *self, LuTile tile);

/* What @tile's frame shows of the view. */
LuBox lu_tiling_get_window (const LuTiling *self, LuTile tile);

/* That, less what its neighbours keep when it is trimmed at its seams. */
LuBox lu_tiling_get_cell (const LuTiling *self, LuTile tile);

/* "B3". */
char *lu_tile_dup_name (LuTile tile);

/* Paints @scene, which is the template's or a copy, within the template's shape. */
void
lu_template_paint (const LuTemplate *self, cairo_t *cr, const LuScene *scene, const LuView *view);

/* lu-sheets.c: takes both. The check rulers are @ruler inches long. */
LuPages *lu_pages_new_tiled (LuTemplate *template, LuTiling *tiling, double ruler);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuTiling, lu_tiling_free)
