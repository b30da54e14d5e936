/* Setting blocks on pages. Each is cut into slices that cannot be broken: a line of text, a row of
 * a ledger, a picture. A page is a run of slices. */
#include "paper/lu-blocks.h"
#include "paper/lu-ledger-paint.h"

/* Points, on a page as narrow as A4. */
#define NARROW_SIDE 595.28
#define MARGIN 42.0
#define FOOT 10.0
#define INDENT 14.0
#define LINE_SPACING 1.5
#define CAPTION_GAP 3.0

/* A picture takes at most the first share of a page's height, and shrinks as far as the second to
 * stay on the page that it has come to. */
#define MOST_PICTURE 0.46
#define LEAST_PICTURE 0.36

#define CAPTION_FONT LU_PAPER_SANS " 8px"

typedef struct
{
  const char *font;
  double before; /* the gap above it */
  guint32 colour;
  gboolean leads; /* it stays with what follows */
} Style;

static const Style styles[] = {
  [LU_BLOCK_TITLE] = { LU_PAPER_SERIF " Bold 24px", 0, LU_BLACK, TRUE },
  [LU_BLOCK_SUBTITLE] = { LU_PAPER_SERIF " Italic 12px", 1, LU_GREY },
  [LU_BLOCK_HEADING] = { LU_PAPER_SERIF " Bold 15px", 14, LU_BLACK, TRUE },
  [LU_BLOCK_SUBHEADING] = { LU_PAPER_SERIF " Bold 11.5px", 9, LU_BLACK, TRUE },
  [LU_BLOCK_TEXT] = { LU_PAPER_SERIF " 10.5px", 5, LU_BLACK },
  [LU_BLOCK_ASIDE] = { LU_PAPER_SERIF " Italic 10.5px", 4, LU_BLACK },
  [LU_BLOCK_SMALL] = { CAPTION_FONT, 4, LU_GREY },
  [LU_BLOCK_LEDGER] = { NULL, 3 },
  [LU_BLOCK_DRAWING] = { CAPTION_FONT, 3, LU_GREY },
  [LU_BLOCK_PHOTO] = { CAPTION_FONT, 9, LU_GREY },
};

#define PICTURE (-1)

typedef struct
{
  const LuBlock *block;
  int part; /* the line, the row, or PICTURE */
  double before, height;
  double give;    /* by how much a picture may shrink */
  gboolean leads; /* no page ends with it */
  GArray *widths; /* of a ledger's columns */
  guint page;
  double y;
} Slice;

typedef struct
{
  LuPages pages;
  GArray *blocks;
  GPtrArray *widths;
  GArray *slices;
  LuVec room;
} Flow;

double
lu_flow_get_zoom (LuVec size)
{
  return MIN (size.x, size.y) / NARROW_SIDE;
}

LuVec
lu_flow_get_room (LuVec size)
{
  return lu_vec_sub (lu_vec_scale (size, 1 / lu_flow_get_zoom (size)),
                     (LuVec){ 2 * MARGIN, 2 * MARGIN + FOOT });
}

static gboolean
is_picture (const LuBlock *block)
{
  return block->drawing != NULL || block->photo != NULL;
}

static LuVec
get_picture_size (const LuBlock *block)
{
  if (block->photo != NULL)
    return (LuVec){ block->photo->width, block->photo->height };
  return lu_drawing_get_size (block->drawing);
}

static double
get_indent (const LuBlock *block)
{
  return block->type == LU_BLOCK_ASIDE ? INDENT : 0;
}

static void
set_text (const Flow *self, PangoLayout *layout, const LuBlock *block)
{
  lu_lettering_set (layout, styles[block->type].font, block->text,
                    self->room.x - get_indent (block));
}

static LuBox
measure_line (PangoLayout *layout, int line)
{
  PangoRectangle logical;

  pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, line), NULL, &logical);
  return (LuBox){ 0, pango_units_to_double (logical.y), pango_units_to_double (logical.width),
                  pango_units_to_double (logical.height) };
}

static void
slice_text (const Flow *self, GArray *slices, PangoLayout *layout, const LuBlock *block)
{
  const Style *style = &styles[block->type];
  int count;

  set_text (self, layout, block);
  count = pango_layout_get_line_count (layout);
  for (int i = 0; i < count && block->text[0] != '\0'; i++)
    {
      Slice slice = { block, i,
                      i > 0                ? LINE_SPACING
                      : is_picture (block) ? CAPTION_GAP
                                           : style->before,
                      measure_line (layout, i).height };

      slice.leads = style->leads || block->leads || (i + 1 < count && (i == 0 || i + 2 == count));
      g_array_append_val (slices, slice);
    }
}

static void
slice_ledger (const Flow *self, GArray *slices, PangoLayout *layout, const LuBlock *block)
{
  const LuLedger *ledger = block->ledger;
  GArray *widths = lu_ledger_share_width (ledger, layout, self->room.x);
  guint count = lu_ledger_count_rows (ledger);

  g_ptr_array_add (self->widths, widths);
  for (guint row = 0; row < count; row++)
    g_array_append_vals (
        slices,
        &(Slice){ block, (int) row, row == 0 ? styles[block->type].before : 0,
                  lu_ledger_measure_row (ledger, layout, widths, row),
                  .leads = row + 1 < count
                           && (row <= ledger->n_heads || row + 2 == count || count <= 12),
                  .widths = widths },
        1);
}

static GArray *
slice_blocks (const Flow *self)
{
  g_autoptr (PangoLayout) layout = lu_painter_make_layout (TRUE);
  GArray *slices = lu_array_new (Slice);
  double tall = MAX (self->room.x, self->room.y);

  LU_FOREACH (const LuBlock, block, self->blocks)
    {
      if (is_picture (block))
        {
          LuVec size = get_picture_size (block);
          double height = block->scale > 0
                              ? size.y * block->scale
                              : MIN (size.y * MIN (self->room.x / size.x, 1), MOST_PICTURE * tall);

          g_array_append_vals (
              slices,
              &(Slice){ block, PICTURE, styles[block->type].before, height,
                        block->scale > 0 ? 0 : height * (1 - LEAST_PICTURE / MOST_PICTURE),
                        block->text[0] != '\0' },
              1);
        }
      if (block->ledger != NULL)
        slice_ledger (self, slices, layout, block);
      else
        slice_text (self, slices, layout, block);
    }
  return slices;
}

/* The slices of the page being filled, from @first on. */
typedef struct
{
  Flow *flow;
  guint first;
  double height, give;
} Filling;

static void
add_slice (Filling *page, Slice slice)
{
  slice.page = page->flow->pages.count;
  slice.before = page->height > 0 ? slice.before : 0;
  page->height += slice.before + slice.height;
  page->give += slice.give;
  g_array_append_val (page->flow->slices, slice);
}

/* The pictures of a page that is too full all give up the same share of what they can. */
static void
end_page (Filling *page)
{
  Flow *self = page->flow;
  double squeeze = page->give > 0 ? CLAMP ((page->height - self->room.y) / page->give, 0, 1) : 0;
  double y = 0;

  for (guint i = page->first; i < self->slices->len; i++)
    {
      Slice *slice = &g_array_index (self->slices, Slice, i);

      slice->height -= squeeze * slice->give;
      slice->y = y + slice->before;
      y = slice->y + slice->height;
    }
  self->pages.count++;
  *page = (Filling){ self, self->slices->len };
}

/* The least room that @slice needs, with those that it must stay with. */
static double
measure_run (const Slice *slice, const Slice *end)
{
  double height = 0;

  for (; slice < end; slice++)
    {
      height += slice->before + slice->height - slice->give;
      if (!slice->leads)
        break;
    }
  return height;
}

static void
fill_pages (Flow *self, GArray *slices)
{
  Filling page = { self };
  gboolean led = FALSE;

  LU_FOREACH (const Slice, slice, slices)
    {
      const LuLedger *ledger = slice->block->ledger;
      double needed = measure_run (slice, led ? slice + 1 : slice_end);

      if (page.height > 0 && page.height - page.give + needed > self->room.y)
        {
          end_page (&page);
          for (int row = 0; ledger != NULL && row < MIN ((int) ledger->n_heads, slice->part); row++)
            add_slice (&page, slice[row - slice->part]);
        }
      add_slice (&page, *slice);
      led = slice->leads;
    }
  end_page (&page);
}

static void
paint_picture (const Flow *self, cairo_t *cr, const Slice *slice)
{
  LuVec size = get_picture_size (slice->block);
  double scale = slice->height / size.y;
  LuVec at = { (self->room.x - size.x * scale) / 2, slice->y };

  if (slice->block->photo != NULL)
    lu_photo_paint (slice->block->photo, cr, (LuBox){ at.x, at.y, size.x * scale, slice->height });
  else
    lu_drawing_paint (slice->block->drawing, cr, at, scale);
}

static void
paint_line (const Flow *self, cairo_t *cr, PangoLayout *layout, const Slice *slice)
{
  const LuBlock *block = slice->block;
  LuBox line = measure_line (layout, slice->part);

  if (block->type == LU_BLOCK_ASIDE)
    {
      cairo_rectangle (cr, INDENT / 3, slice->y - LINE_SPACING / 2, 1.5,
                       slice->height + LINE_SPACING);
      lu_painter_ink (cr, &(LuStyle){ .fill = 0xa0a0a0ff });
    }
  lu_painter_set_colour (cr, styles[block->type].colour);
  cairo_move_to (cr, is_picture (block) ? (self->room.x - line.width) / 2 : get_indent (block),
                 slice->y - line.y);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, slice->part));
  cairo_new_path (cr);
}

static void
paint_foot (const Flow *self, cairo_t *cr, PangoLayout *layout, guint page)
{
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page + 1, self->pages.count);
  double y = self->room.y + FOOT;

  lu_lettering_set_line (layout, CAPTION_FONT, self->pages.title, self->room.x * 0.75);
  lu_lettering_show (cr, layout, LU_GREY, (LuVec){ 0, y }, (LuVec){ 0, 0 });
  lu_lettering_set (layout, CAPTION_FONT, number, 0);
  lu_lettering_show (cr, layout, LU_GREY, (LuVec){ self->room.x, y }, (LuVec){ 1, 0 });
}

static void
paint (const LuPages *pages, cairo_t *cr, guint page)
{
  const Flow *self = (const Flow *) pages;
  g_autoptr (PangoLayout) layout = lu_painter_make_layout (TRUE);

  lu_painter_clear (cr, lu_theme_get_for_maps ());
  cairo_scale (cr, lu_flow_get_zoom (pages->size), lu_flow_get_zoom (pages->size));
  cairo_translate (cr, MARGIN, MARGIN);
  LU_FOREACH (const Slice, slice, self->slices)
    if (slice->page != page)
      continue;
    else if (slice->part == PICTURE)
      paint_picture (self, cr, slice);
    else if (slice->widths != NULL)
      lu_ledger_paint_row (slice->block->ledger, cr, layout, slice->widths, slice->part,
                           (LuBox){ 0, slice->y, self->room.x, slice->height });
    else
      {
        if (slice->part == 0 || slice->y == 0)
          set_text (self, layout, slice->block);
        paint_line (self, cr, layout, slice);
      }
  if (pages->count > 1)
    paint_foot (self, cr, layout, page);
}

static void
clear (LuPages *pages)
{
  Flow *self = (Flow *) pages;

  g_array_unref (self->blocks);
  g_ptr_array_unref (self->widths);
  g_array_unref (self->slices);
}

static Flow *
flow_new (GArray *blocks, LuVec size)
{
  Flow *self = g_new (Flow, 1);

  *self = (Flow){ { paint, NULL, clear, g_strdup (g_array_index (blocks, LuBlock, 0).text), size },
                  g_array_ref (blocks),
                  g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                  lu_array_new (Slice),
                  lu_flow_get_room (size) };
  return self;
}

LuPages *
lu_pages_new_flowed (GArray *blocks, LuVec size)
{
  Flow *self = flow_new (blocks, size);
  g_autoptr (GArray) slices = slice_blocks (self);

  fill_pages (self, slices);
  return &self->pages;
}

double
lu_flow_measure (GArray *blocks, LuVec size)
{
  Flow *self = flow_new (blocks, size);
  g_autoptr (GArray) slices = slice_blocks (self);
  double height = 0;

  LU_FOREACH (const Slice, slice, slices)
    height += slice->before + slice->height;
  lu_pages_free (&self->pages);
  return height;
}
