/* The broad phase: boxes filed in square cells, to be found at a point or along a ray. Its size
 * follows the number of boxes, not the size of the field. */
#pragma once

#include "base/lu-vec.h"

typedef struct
{
  LuVec low, high;
} LuGridBox;

typedef struct
{
  LuGridBox bounds;
  double cell_size;
  int columns, rows;
  guint *starts; /* where each cell's items begin, and where the last one's end */
  guint *items;
} LuGrid;

/* The indices of the boxes that meet one cell. */
typedef struct
{
  const guint *first, *end;
} LuGridCell;

typedef struct
{
  int index, step, count;
  double next, stride; /* the distance to the next cell, and between cells */
} LuGridAxis;

/* The cells along a ray, nearest first. A box is met once in each of its cells. */
typedef struct
{
  const LuGrid *grid;
  LuGridAxis x, y;
  double distance;
} LuGridWalk;

/* @boxes is an array of LuGridBox. */
void lu_grid_init (LuGrid *self, GArray *boxes);
void lu_grid_clear (LuGrid *self);

LuGridCell lu_grid_find (const LuGrid *self, LuVec point);

void lu_grid_walk_init (LuGridWalk *self, const LuGrid *grid, LuVec from, LuVec direction);

/* Finds the next cell that holds anything and begins within @limit of the ray's start. */
gboolean lu_grid_walk_next (LuGridWalk *self, double limit, LuGridCell *cell);

static inline gboolean
lu_grid_box_contains (const LuGridBox *self, LuVec point)
{
  return point.x >= self->low.x && point.x <= self->high.x && point.y >= self->low.y
         && point.y <= self->high.y;
}

static inline LuGridBox
lu_grid_box_join (LuGridBox a, LuGridBox b)
{
  return (LuGridBox){ { MIN (a.low.x, b.low.x), MIN (a.low.y, b.low.y) },
                      { MAX (a.high.x, b.high.x), MAX (a.high.y, b.high.y) } };
}
