#include "ballistics/lu-grid.h"

/* Inches: a few men to a cell in close order. */
#define LEAST_CELL 3.0
#define CELLS_PER_BOX 8.0

static double
box_area (const LuGridBox *box)
{
  return (box->high.x - box->low.x) * (box->high.y - box->low.y);
}

/* Cells grow until neither they nor the entries in them far outnumber the boxes. */
static void
choose_cells (LuGrid *self, GArray *boxes)
{
  double budget = CELLS_PER_BOX * boxes->len;
  double covered = 0;
  LuVec size;

  self->bounds = g_array_index (boxes, LuGridBox, 0);
  LU_FOREACH (const LuGridBox, box, boxes)
    {
      self->bounds = lu_grid_box_join (self->bounds, *box);
      covered += box_area (box);
    }

  size = lu_vec_sub (self->bounds.high, self->bounds.low);
  self->cell_size = fmax (sqrt (fmax (box_area (&self->bounds), covered) / budget),
                          fmax (fmax (size.x, size.y) / budget, LEAST_CELL));
  self->columns = 1 + (int) (size.x / self->cell_size);
  self->rows = 1 + (int) (size.y / self->cell_size);
}

static int
index_at (const LuGrid *self, double offset, int count)
{
  double index = offset / self->cell_size;

  return (int) CLAMP (index, 0, count - 1);
}

static int
column_at (const LuGrid *self, double x)
{
  return index_at (self, x - self->bounds.low.x, self->columns);
}

static int
row_at (const LuGrid *self, double y)
{
  return index_at (self, y - self->bounds.low.y, self->rows);
}

/* Half of a counting sort: with no room for items yet it counts them, and then it files them. */
static void
visit_boxes (LuGrid *self, GArray *boxes)
{
  for (guint i = boxes->len; i-- > 0;)
    {
      const LuGridBox *box = &g_array_index (boxes, LuGridBox, i);
      int left = column_at (self, box->low.x);
      int right = column_at (self, box->high.x);
      int top = row_at (self, box->high.y);

      for (int row = row_at (self, box->low.y); row <= top; row++)
        for (int cell = row * self->columns + left; cell <= row * self->columns + right; cell++)
          if (self->items == NULL)
            self->starts[cell]++;
          else
            self->items[--self->starts[cell]] = i;
    }
}

void
lu_grid_init (LuGrid *self, GArray *boxes)
{
  int n_cells;

  *self = (LuGrid){ 0 };
  if (boxes->len == 0)
    return;

  choose_cells (self, boxes);
  n_cells = self->columns * self->rows;
  self->starts = g_new0 (guint, n_cells + 1);
  visit_boxes (self, boxes);
  for (int cell = 0; cell < n_cells; cell++)
    self->starts[cell + 1] += self->starts[cell];
  self->items = g_new (guint, self->starts[n_cells]);
  visit_boxes (self, boxes);
}

void
lu_grid_clear (LuGrid *self)
{
  g_clear_pointer (&self->starts, g_free);
  g_clear_pointer (&self->items, g_free);
}

static LuGridCell
get_cell (const LuGrid *self, int column, int row)
{
  const guint *start = &self->starts[row * self->columns + column];

  return (LuGridCell){ self->items + start[0], self->items + start[1] };
}

LuGridCell
lu_grid_find (const LuGrid *self, LuVec point)
{
  if (self->items == NULL || !lu_grid_box_contains (&self->bounds, point))
    return (LuGridCell){ NULL, NULL };
  return get_cell (self, column_at (self, point.x), row_at (self, point.y));
}

/* Narrows the part of a ray from @in to @out to that between @low and @high on one axis. */
static gboolean
clip (double from, double direction, double low, double high, double *in, double *out)
{
  double first;
  double last;

  if (direction == 0)
    return from >= low && from <= high;
  first = ((direction > 0 ? low : high) - from) / direction;
  last = ((direction > 0 ? high : low) - from) / direction;
  *in = MAX (*in, first);
  *out = MIN (*out, last);
  return *in <= *out;
}

static LuGridAxis
start_axis (const LuGrid *grid, double offset, double direction, double distance, int count)
{
  int index = index_at (grid, offset + direction * distance, count);
  double border = (direction > 0 ? index + 1 : index) * grid->cell_size;

  if (direction == 0)
    return (LuGridAxis){ index, 0, count, HUGE_VAL, 0 };
  return (LuGridAxis){ index, direction > 0 ? 1 : -1, count, (border - offset) / direction,
                       grid->cell_size / fabs (direction) };
}

void
lu_grid_walk_init (LuGridWalk *self, const LuGrid *grid, LuVec from, LuVec direction)
{
  const LuGridBox *bounds = &grid->bounds;
  double in = 0;
  double out = HUGE_VAL;

  self->grid = grid;
  self->distance = HUGE_VAL;
  if (grid->items == NULL || !clip (from.x, direction.x, bounds->low.x, bounds->high.x, &in, &out)
      || !clip (from.y, direction.y, bounds->low.y, bounds->high.y, &in, &out))
    return;

  self->distance = in;
  self->x = start_axis (grid, from.x - bounds->low.x, direction.x, in, grid->columns);
  self->y = start_axis (grid, from.y - bounds->low.y, direction.y, in, grid->rows);
}

/* Returns the distance to the cell that it steps into. */
static double
step_axis (LuGridAxis *axis)
{
  double distance = axis->next;

  axis->index += axis->step;
  axis->next += axis->stride;
  return axis->index >= 0 && axis->index < axis->count ? distance : HUGE_VAL;
}

gboolean
lu_grid_walk_next (LuGridWalk *self, double limit, LuGridCell *cell)
{
  while (self->distance <= limit)
    {
      *cell = get_cell (self->grid, self->x.index, self->y.index);
      self->distance = step_axis (self->x.next < self->y.next ? &self->x : &self->y);
      if (cell->first != cell->end)
        return TRUE;
    }
  return FALSE;
}
