#include "survey/lu-mosaic.h"

#include "survey/lu-picture.h"

#include "survey/lu-sampler.h"

/* Inches shown round the field. */
#define BORDER 6.0

/* Pixels: to the inch, in all, along a side, and along the side of a cell. */
#define MOST_SCALE 20.0
#define MOST_PIXELS 4e6
#define MOST_SIDE 8000
#define CELL 6

/* A photograph gives way to an earlier one that is this many times as sharp. */
#define MUCH_SHARPER 1.5

/* What a hill hides. */
#define SHADOW 0xb0202020U

static LuVec
to_floor (const LuMosaic *self, double x, double y)
{
  return lu_vec_step (self->corner, (LuVec){ x, -y }, 1 / self->scale);
}

static LuVec
get_cell_middle (const LuMosaic *self, int cell)
{
  int row = cell / self->columns;

  return to_floor (self, (cell % self->columns + 0.5) * CELL, (row + 0.5) * CELL);
}

LuMosaic *
lu_mosaic_new (const LuTable *table, gboolean hills)
{
  LuVec size = lu_vec_add (lu_country_size (table->country), (LuVec){ 2 * BORDER, 2 * BORDER });
  LuMosaic *self = g_new0 (LuMosaic, 1);
  int n_cells;

  self->scale = MIN (MIN (MOST_SCALE, sqrt (MOST_PIXELS / (size.x * size.y))),
                     MOST_SIDE / MAX (size.x, size.y));
  self->corner = (LuVec){ -BORDER, size.y - BORDER };
  self->columns = (int) ceil (size.x * self->scale / CELL);
  self->rows = (int) ceil (size.y * self->scale / CELL);
  self->width = self->columns * CELL;
  self->height = self->rows * CELL;
  n_cells = self->columns * self->rows;
  self->pixels = g_new0 (guint32, (gsize) self->width * self->height);
  self->heights = g_new0 (float, n_cells);
  self->grains = g_new0 (float, n_cells);
  for (int i = 0; hills && i < n_cells; i++)
    {
      double height = lu_ground_get_height (lu_ground_get (table), get_cell_middle (self, i));

      self->heights[i] = (float) height;
      self->top = MAX (self->top, height);
    }
  return self;
}

LuMosaic *
lu_mosaic_new_flat (GdkPixbuf *picture, double width)
{
  LuMosaic *self = g_new0 (LuMosaic, 1);

  self->width = gdk_pixbuf_get_width (picture);
  self->height = gdk_pixbuf_get_height (picture);
  self->scale = self->width / width;
  self->corner = (LuVec){ 0, self->height / self->scale };
  self->pixels = g_new (guint32, (gsize) self->width * self->height);
  lu_picture_copy_pixels (picture, self->pixels);
  return self;
}

void
lu_mosaic_free (LuMosaic *self)
{
  g_free (self->pixels);
  g_free (self->heights);
  g_free (self->grains);
  g_free (self);
}

/* Behind a hill the picture has the hill's top, and would show the men on it a second time. */
static gboolean
is_hidden (const LuMosaic *self, int cell, const LuVantage *vantage)
{
  LuVec from = get_cell_middle (self, cell);
  double base = (double) self->heights[cell];
  double step = CELL / self->scale / MAX (lu_vec_distance (from, vantage->eye), 1);

  for (int i = 1; i * step < 1; i++)
    {
      LuVec at = lu_vec_scale (lu_vec_sub (lu_vec_mix (from, vantage->eye, i * step), self->corner),
                               self->scale / CELL);
      double sight = base + (vantage->height - base) * i * step;

      if (sight >= self->top || at.x < 0 || at.x >= self->columns || at.y > 0
          || -at.y >= self->rows)
        break;
      if (sight < (double) self->heights[(int) -at.y * self->columns + (int) at.x])
        return TRUE;
    }
  return FALSE;
}

/* Returns whether it shows the whole cell. */
static gboolean
fill_cell (LuMosaic *self, int cell, const LuSampler *sampler, const LuVantage *vantage)
{
  gboolean hidden = is_hidden (self, cell, vantage);
  int left = cell % self->columns * CELL;
  int top = cell / self->columns * CELL;
  gboolean whole = TRUE;

  for (int y = top; y < top + CELL; y++)
    for (int x = left; x < left + CELL; x++)
      {
        guint32 *to = &self->pixels[(gsize) y * self->width + x];
        LuVec pixel = { 0, 0 };
        guint8 rgb[3];

        if (!lu_vantage_to_picture (vantage, to_floor (self, x + 0.5, y + 0.5),
                                    (double) self->heights[cell], &pixel)
            || !lu_sampler_read (sampler, pixel, rgb))
          whole = FALSE;
        else if (!hidden)
          *to = 0xff000000U | (guint32) rgb[0] << 16 | (guint32) rgb[1] << 8 | rgb[2];
        else if (*to == 0)
          *to = SHADOW;
      }
  return whole && !hidden;
}

void
lu_mosaic_add (LuMosaic *self, GdkPixbuf *picture, const LuVantage *vantage)
{
  LuSampler sampler = lu_sampler_new (picture);

  for (int i = 0; i < self->columns * self->rows; i++)
    {
      double grain = lu_vantage_get_grain (vantage, get_cell_middle (self, i));

      if ((self->grains[i] == 0 || grain < MUCH_SHARPER * (double) self->grains[i])
          && fill_cell (self, i, &sampler, vantage))
        self->grains[i] = (float) grain;
    }
}

GPtrArray *
lu_battle_list_underlays (const LuBattle *battle, const LuLine *line)
{
  GPtrArray *underlays = g_ptr_array_new ();

  LU_FOREACH (const LuLine, earlier, battle->lines)
    {
      LU_FOREACH (const LuEvent, event, earlier->entry->events)
        if (event->type == LU_EVENT_UNDERLAY && !earlier->struck)
          g_ptr_array_add (underlays, (gpointer) event);
        else if (event->type == LU_EVENT_TURN && !earlier->struck && earlier != line)
          g_ptr_array_set_size (underlays, 0);
      if (earlier == line)
        break;
    }
  return underlays;
}
