#include "paper/lu-ledger-paint.h"

/* Points. */
#define PAD_X 4.5
#define WRITING_HEIGHT 14.0
#define BISECTIONS 24

static double
get_pad_y (const LuLedger *self)
{
  return self->dense ? 0.8 : 1.9;
}

static LuVec
set_cell (const LuLedger *self, PangoLayout *layout, guint row, guint column, double width)
{
  static const char *const fonts[2][2] = { { LU_PAPER_SANS " 8.5px", LU_PAPER_SANS " Bold 8.5px" },
                                           { LU_PAPER_SANS " 7px", LU_PAPER_SANS " Bold 7px" } };

  return lu_lettering_set (layout, fonts[self->dense][lu_ledger_is_bold (self, row)],
                           lu_ledger_get (self, row, column),
                           width > 0 ? MAX (width - 2 * PAD_X, 1) : 0);
}

static double
sum_within (GArray *widths, double least, double most)
{
  double sum = 0;

  LU_FOREACH (const double, width, widths)
    sum += CLAMP (*width, least, most);
  return sum;
}

/* Spare room goes to the narrowest columns, and a shortage falls on the widest, which wrap. */
GArray *
lu_ledger_share_width (const LuLedger *self, PangoLayout *layout, double width)
{
  GArray *widths = g_array_set_size (lu_array_new (double), self->n_columns);
  double low = 0;
  double high = width;
  gboolean roomy;

  for (guint row = 0; row < lu_ledger_count_rows (self); row++)
    for (guint column = 0; column < self->n_columns; column++)
      if (lu_ledger_get (self, row, column) != NULL && lu_ledger_get_span (self, row, column) == 1)
        {
          double natural = set_cell (self, layout, row, column, 0).x + 2 * PAD_X + 0.5;

          g_array_index (widths, double, column) =
              MAX (g_array_index (widths, double, column), natural);
        }

  roomy = sum_within (widths, 0, HUGE_VAL) <= width;
  if (roomy && self->is_list)
    {
      g_array_index (widths, double, widths->len - 1) += width - sum_within (widths, 0, HUGE_VAL);
      return widths;
    }
  for (int i = 0; i < BISECTIONS; i++)
    {
      double level = (low + high) / 2;

      *(sum_within (widths, roomy ? level : 0, roomy ? HUGE_VAL : level) > width ? &high : &low) =
          level;
    }
  LU_FOREACH (double, each, widths)
    *each = roomy ? MAX (*each, low) : MIN (*each, low);
  return widths;
}

static double
get_cell_width (const LuLedger *self, GArray *widths, guint row, guint column)
{
  double width = 0;

  for (guint i = 0; i < lu_ledger_get_span (self, row, column); i++)
    width += g_array_index (widths, double, column + i);
  return width;
}

double
lu_ledger_measure_row (const LuLedger *self, PangoLayout *layout, GArray *widths, guint row)
{
  double height = self->ruled && row >= self->n_heads ? WRITING_HEIGHT : 0;

  for (guint column = 0; column < self->n_columns; column += lu_ledger_get_span (self, row, column))
    {
      double own =
          set_cell (self, layout, row, column, get_cell_width (self, widths, row, column)).y;

      height = MAX (height, own + 2 * get_pad_y (self));
    }
  return height;
}

static void
paint_rule (cairo_t *cr, LuBox line, gboolean strong)
{
  cairo_move_to (cr, line.x, line.y);
  cairo_rel_line_to (cr, line.width, line.height);
  lu_painter_ink (cr, &(LuStyle){ 0, strong ? LU_BLACK : 0xb4b4b4ff, strong ? 0.7 : 0.35 });
}

void
lu_ledger_paint_row (const LuLedger *self,
                     cairo_t *cr,
                     PangoLayout *layout,
                     GArray *widths,
                     guint row,
                     LuBox box)
{
  guint left = lu_ledger_count_rows (self) - row - 1;
  double foot = box.y + box.height;
  double x = box.x;

  for (guint column = 0; column < self->n_columns; column += lu_ledger_get_span (self, row, column))
    {
      double width = get_cell_width (self, widths, row, column);
      double alignment = lu_ledger_get_alignment (self, row, column);

      pango_layout_set_alignment (layout, (PangoAlignment) (2 * alignment));
      set_cell (self, layout, row, column, width);
      lu_lettering_show (
          cr, layout, LU_BLACK,
          (LuVec){ x + PAD_X, self->is_list ? box.y + get_pad_y (self) : foot - get_pad_y (self) },
          (LuVec){ 0, !self->is_list });
      if (lu_ledger_get_span (self, row, column) > 1)
        paint_rule (cr, (LuBox){ x + 2 * PAD_X, foot, width - 2 * PAD_X, 0 }, FALSE);
      if (self->ruled && column > 0 && row >= self->n_heads)
        paint_rule (cr, (LuBox){ x, box.y, 0, box.height }, FALSE);
      x += width;
    }
  pango_layout_set_alignment (layout, PANGO_ALIGN_LEFT);
  if (row + 1 >= self->n_heads)
    paint_rule (cr, (LuBox){ box.x, foot, box.width, 0 },
                row + 1 == self->n_heads || left <= (guint) self->summed);
}
