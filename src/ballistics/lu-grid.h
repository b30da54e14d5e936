/* The broad phase: boxes filed in square cells, to be found at a point or along a ray. Its size
 * follows the number of boxes, not the size of the field. */
#pragma once

#include "base/lu-vec.h"

typedef struct
{
  LuVec low, high;
} LuGridBox;

#define LU_GRID_NO_BOX ((LuGridBox){ { HUGE_VAL, HUGE_VAL }, { -HUGE_VAL, -HUGE_VAL } })

typedef struct
{
  LuGridBox bounds;
  double cell_size, cells_per_inch;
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
  int step, left;      /* from one cell's number to the next, and how many more there are */
  double next, stride; /* the distance to the next cell, and between cells */
} LuGridAxis;

/* The cells along a ray, nearest first. A box is met once in each of its cells. */
typedef struct
{
  const LuGrid *grid;
  LuGridAxis x, y;
  int cell;
  double distance;
} LuGridWalk;

/* @boxes is an array of LuGridBox. */
void lu_grid_init (LuGrid *self, GArray *boxes);
void lu_grid_clear (LuGrid *self);

void lu_grid_walk_init (LuGridWalk *self, const LuGrid *grid, LuVec from, LuVec direction);

static inline LuGridCell
lu_grid_get_cell (const LuGrid *self, int cell)
{
  return (LuGridCell){ self->items + self->starts[cell], self->items + self->starts[cell + 1] };
}

static inline void
lu_grid_walk_step (LuGridWalk *self, LuGridAxis *axis)
{
  self->distance = axis->left-- > 0 ? axis->next : HUGE_VAL;
  self->cell += axis->step;
  axis->next += axis->stride;
}

/* Finds the next cell that holds anything and begins within @limit of the ray's start. */
static inline gboolean
lu_grid_walk_next (LuGridWalk *self, double limit, LuGridCell *cell)
{
  while (self->distance <= limit)
    {
      *cell = lu_grid_get_cell (self->grid, self->cell);
      if (self->x.next < self->y.next)
        lu_grid_walk_step (self, &self->x);
      else
        lu_grid_walk_step (self, &self->y);
      if (cell->first != cell->end)
        return TRUE;
    }
  return FALSE;
}

/* Whether a ray is outside the box, and plainly going no nearer. */
static inline gboolean
lu_grid_box_is_behind (const LuGridBox *self, LuVec from, LuVec direction)
{
  return (from.x < self->low.x && direction.x <= 0) || (from.x > self->high.x && direction.x >= 0)
         || (from.y < self->low.y && direction.y <= 0)
         || (from.y > self->high.y && direction.y >= 0);
}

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

static inline gboolean
lu_grid_boxes_meet (LuGridBox a, LuGridBox b)
{
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline LuGridCell
lu_grid_find (const LuGrid *self, LuVec point)
{
  LuVec offset = lu_vec_scale (lu_vec_sub (point, self->bounds.low), self->cells_per_inch);

  if (!lu_grid_box_contains (&self->bounds, point))
    return (LuGridCell){ NULL, NULL };
  return lu_grid_get_cell (self, (int) offset.y * self->columns + (int) offset.x);
}
