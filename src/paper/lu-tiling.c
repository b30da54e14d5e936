#include "paper/lu-tiling.h"

#include "base/lu-text.h"

/* Points. Few printers reach within a quarter inch of the edge. */
#define MARGIN 18.0
#define LEFT_BAND 20.0
#define FOOT_BAND 46.0

#define MAX_TILES 2500

/* A template is sounded for ink in a picture with this many pixels along a sheet. */
#define SOUNDING 48

/* Cairo makes no picture longer than 32,767 pixels. */
#define MOST_SOUNDING 32000

static LuVec
get_pitch (const LuTiling *self)
{
  return (LuVec){ self->frame.width - LU_OVERLAP, self->frame.height - LU_OVERLAP };
}

LuBox
lu_tiling_get_window (const LuTiling *self, LuTile tile)
{
  return (LuBox){ tile.column * get_pitch (self).x, tile.row * get_pitch (self).y,
                  self->frame.width, self->frame.height };
}

LuBox
lu_tiling_get_cell (const LuTiling *self, LuTile tile)
{
  LuBox window = lu_tiling_get_window (self, tile);
  LuVec before = { tile.column > 0 ? LU_OVERLAP / 2 : 0, tile.row > 0 ? LU_OVERLAP / 2 : 0 };
  LuVec after = { tile.column + 1 < self->columns ? LU_OVERLAP / 2 : 0,
                  tile.row + 1 < self->rows ? LU_OVERLAP / 2 : 0 };

  return (LuBox){ window.x + before.x, window.y + before.y, window.width - before.x - after.x,
                  window.height - before.y - after.y };
}

gboolean
lu_tiling_has (const LuTiling *self, LuTile tile)
{
  LU_FOREACH (const LuTile, other, self->tiles)
    if (other->row == tile.row && other->column == tile.column)
      return TRUE;
  return FALSE;
}

char *
lu_tile_dup_name (LuTile tile)
{
  g_autofree char *letters = lu_letters_format (tile.row);

  return g_strdup_printf ("%s%d", letters, tile.column + 1);
}

void
lu_template_paint (const LuTemplate *self, cairo_t *cr, const LuScene *scene, const LuView *view)
{
  cairo_save (cr);
  LU_FOREACH_PTR (GArray, ring, self->shape)
    {
      cairo_new_sub_path (cr);
      LU_FOREACH (const LuVec, corner, ring)
        {
          LuVec at = lu_view_to_pixels (view, *corner);

          cairo_line_to (cr, at.x, at.y);
        }
      cairo_close_path (cr);
    }
  cairo_clip (cr);
  lu_painter_paint (cr, scene, view, lu_theme_get_for_templates ());
  cairo_restore (cr);
}

static gboolean
has_ink (cairo_surface_t *picture, LuBox cell, double scale)
{
  const guint8 *pixels = cairo_image_surface_get_data (picture);
  gsize stride = cairo_image_surface_get_stride (picture);

  for (gsize y = (gsize) (cell.y * scale); (double) y < (cell.y + cell.height) * scale; y++)
    for (gsize x = (gsize) (cell.x * scale); (double) x < (cell.x + cell.width) * scale; x++)
      if (pixels[y * stride + x] != 0)
        return TRUE;
  return FALSE;
}

/* Painted small, with its lines still a pixel wide, it can only seem to touch too many sheets. */
static void
find_tiles (LuTiling *self, const LuTemplate *template)
{
  double length = MAX (self->view.width, self->view.height);
  double scale =
      MIN (MAX (SOUNDING / self->frame.width, MIN (0.25, 1500 / length)), MOST_SOUNDING / length);
  LuView small = { self->view.width * scale, self->view.height * scale, self->view.centre,
                   self->view.scale * scale, self->view.turns };
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_A8, (int) small.width + 2, (int) small.height + 2);
  cairo_t *cr = cairo_create (picture);

  lu_template_paint (template, cr, template->scene, &small);
  cairo_surface_flush (picture);
  for (LuTile tile = { 0, 0 }; tile.row < self->rows && cairo_status (cr) == CAIRO_STATUS_SUCCESS;
       tile.row++)
    for (tile.column = 0; tile.column < self->columns; tile.column++)
      if (has_ink (picture, lu_tiling_get_cell (self, tile), scale))
        g_array_append_val (self->tiles, tile);
  cairo_destroy (cr);
  cairo_surface_destroy (picture);
}

/* NULL if it takes too many sheets. */
static LuTiling *
try_tiling (const LuTemplate *template,
            const LuPaper *paper,
            LuVec correction,
            LuOrientation orientation,
            int turns)
{
  g_autoptr (LuTiling) self = g_new0 (LuTiling, 1);
  LuVec size = lu_vec_scale (lu_vec_sub (template->high, template->low), LU_POINTS_AN_INCH);
  LuVec count, middle;

  size = turns % 2 == 0 ? size : (LuVec){ size.y, size.x };
  self->tiles = lu_array_new (LuTile);
  self->page = lu_paper_get_size (paper, orientation);
  self->stretch =
      orientation == LU_ORIENTATION_LANDSCAPE ? (LuVec){ correction.y, correction.x } : correction;
  self->frame =
      (LuBox){ MARGIN + LEFT_BAND, MARGIN, self->page.x / self->stretch.x - 2 * MARGIN - LEFT_BAND,
               self->page.y / self->stretch.y - 2 * MARGIN - FOOT_BAND };
  count = (LuVec){ MAX (ceil ((size.x - LU_OVERLAP) / get_pitch (self).x), 1),
                   MAX (ceil ((size.y - LU_OVERLAP) / get_pitch (self).y), 1) };
  if (count.x * count.y > MAX_TILES)
    return NULL;

  self->columns = (int) count.x;
  self->rows = (int) count.y;
  self->view =
      (LuView){ count.x * get_pitch (self).x + LU_OVERLAP,
                count.y * get_pitch (self).y + LU_OVERLAP,
                lu_vec_mix (template->low, template->high, 0.5), LU_POINTS_AN_INCH, turns };

  /* Centred over an even number of sheets, it would have a seam under the piece's feet. */
  middle = (LuVec){ self->columns % 2 == 0 ? size.x : self->view.width,
                    self->rows % 2 == 0 ? size.y : self->view.height };
  lu_view_pan (&self->view,
               (LuVec){ (middle.x - self->view.width) / 2, (middle.y - self->view.height) / 2 });
  find_tiles (self, template);
  return g_steal_pointer (&self);
}

LuTiling *
lu_tiling_new (const LuTemplate *template,
               const LuPaper *paper,
               LuOrientation orientation,
               LuVec correction,
               GError **error)
{
  g_autoptr (LuTiling) best = NULL;

  /* Where the paper may turn, the template need not. */
  for (int attempt = 0; attempt < 2; attempt++)
    {
      gboolean paper_turns = orientation == LU_ORIENTATION_BEST;
      g_autoptr (LuTiling) tried = try_tiling (
          template, paper, correction,
          paper_turns ? (LuOrientation) (LU_ORIENTATION_PORTRAIT + attempt) : orientation,
          paper_turns ? 0 : attempt);

      if (tried != NULL && (best == NULL || tried->tiles->len < best->tiles->len))
        {
          g_clear_pointer (&best, lu_tiling_free);
          best = g_steal_pointer (&tried);
        }
    }
  if (best == NULL)
    lu_set_error (
        error, LU_ERROR_IMPOSSIBLE,
        _ ("That would cover more than %d sheets; take a strip, a smaller part or larger paper"),
        MAX_TILES);
  else if (best->tiles->len == 0)
    lu_set_error (error, LU_ERROR_IMPOSSIBLE,
                  _ ("There is nothing to print in that part of the field"));
  else
    return g_steal_pointer (&best);
  return NULL;
}

void
lu_tiling_free (LuTiling *self)
{
  g_array_unref (self->tiles);
  g_free (self);
}
