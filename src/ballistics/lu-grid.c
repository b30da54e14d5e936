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
  self->cells_per_inch = 1 / self->cell_size;
  self->columns = 1 + (int) (size.x * self->cells_per_inch);
  self->rows = 1 + (int) (size.y * self->cells_per_inch);
}

static int
index_at (const LuGrid *self, double offset, int count)
{
  double index = offset * self->cells_per_inch;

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

  *self = (LuGrid){ LU_GRID_NO_BOX };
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

/* Narrows the part of a ray from @in to @out to that between @low and @high on one axis. */
static inline gboolean
clip (double from, double pace, double low, double high, double *in, double *out)
{
  double first = (low - from) * pace;
  double last = (high - from) * pace;

  *in = MAX (*in, MIN (first, last));
  *out = MIN (*out, MAX (first, last));
  return *in <= *out;
}

/* The distance along a ray for each inch on one axis, kept finite. */
static inline double
get_pace (double direction)
{
  return 1 / (fabs (direction) > 1e-30 ? direction : 1e-30);
}

static inline LuGridAxis
start_axis (const LuGrid *grid, double offset, double pace, int index, int count, int step)
{
  int forward = pace > 0;

  return (LuGridAxis){ forward ? step : -step, forward ? count - 1 - index : index,
                       ((index + forward) * grid->cell_size - offset) * pace,
                       grid->cell_size * fabs (pace) };
}

void
lu_grid_walk_init (LuGridWalk *self, const LuGrid *grid, LuVec from, LuVec direction)
{
  const LuGridBox *bounds = &grid->bounds;
  LuVec pace = { get_pace (direction.x), get_pace (direction.y) };
  double in = 0;
  double out = HUGE_VAL;
  int column;
  int row;

  *self = (LuGridWalk){ grid, .distance = HUGE_VAL };
  if (grid->items == NULL || !clip (from.x, pace.x, bounds->low.x, bounds->high.x, &in, &out)
      || !clip (from.y, pace.y, bounds->low.y, bounds->high.y, &in, &out))
    return;

  column = column_at (grid, from.x + direction.x * in);
  row = row_at (grid, from.y + direction.y * in);
  self->distance = in;
  self->cell = row * grid->columns + column;
  self->x = start_axis (grid, from.x - bounds->low.x, pace.x, column, grid->columns, 1);
  self->y = start_axis (grid, from.y - bounds->low.y, pace.y, row, grid->rows, grid->columns);
}
