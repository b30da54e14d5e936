/* The sheets of a template: each with its seams, its check rulers and its place in the plan. */
#include "paper/lu-lettering.h"
#include "paper/lu-tiling.h"

#define SMALL_FONT LU_PAPER_SANS " 7px"
#define NAME_FONT LU_PAPER_SANS " Bold 9px"
#define TITLE_FONT LU_PAPER_SANS " Bold 13px"

/* Points. */
#define TARGET 6.0

#define RULER_GAP 4.0
#define THUMBNAIL 40.0
#define TOLERANCE 0.01

/* Up to this many sheets, or in one line, the plan at the foot of each is enough. */
#define FEW_SHEETS 6

static const LuStyle thin = { 0, LU_BLACK, 0.5 };
static const LuStyle seam = { 0, LU_GREY, 0.5, 6, 4 };

typedef struct
{
  LuPages pages;
  LuTemplate *template;
  LuTiling *tiling;
  LuScene *bare; /* with no labels, for the plan */
  double ruler;
} Sheets;

static void
trace_line (cairo_t *cr, LuVec from, LuVec to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

/* The seam runs down the Y axis for @length, and the sheet @other lies to the side @hand. */
static void
paint_seam (cairo_t *cr, PangoLayout *layout, double length, int hand, LuTile other)
{
  g_autofree char *name = lu_tile_dup_name (other);
  g_autofree char *text = g_strdup_printf (_ ("joins %s"), name);

  trace_line (cr, (LuVec){ 0, 0 }, (LuVec){ 0, length });
  lu_painter_ink (cr, &seam);
  for (int end = 0; end < 2; end++)
    {
      double y = end == 0 ? LU_TARGET_INSET : length - LU_TARGET_INSET;

      cairo_new_sub_path (cr);
      cairo_arc (cr, 0, y, TARGET, 0, 2 * G_PI);
      trace_line (cr, (LuVec){ -2 * TARGET, y }, (LuVec){ 2 * TARGET, y });
      trace_line (cr, (LuVec){ 0, y - 2 * TARGET }, (LuVec){ 0, y + 2 * TARGET });
    }
  lu_painter_ink (cr, &thin);
  cairo_rotate (cr, -G_PI / 2);
  lu_lettering_set (layout, SMALL_FONT, text, 0);
  lu_lettering_show (cr, layout, LU_GREY, (LuVec){ -LU_TARGET_INSET - 3 * TARGET, hand * TARGET },
                     (LuVec){ 1, 0.5 });
}

static void
paint_seams (const Sheets *self, cairo_t *cr, PangoLayout *layout, LuTile tile)
{
  LuBox cell = lu_tiling_get_cell (self->tiling, tile);

  for (int i = 0; i < 4; i++)
    {
      gboolean upright = i < 2;
      int after = i % 2;
      int hand = 2 * after - 1;
      LuTile other = { tile.row + (upright ? 0 : hand), tile.column + (upright ? hand : 0) };

      if (!lu_tiling_has (self->tiling, other))
        continue;
      cairo_save (cr);
      cairo_translate (cr, cell.x + (upright ? after : 1) * cell.width,
                       cell.y + (upright ? 0 : after) * cell.height);
      cairo_rotate (cr, upright ? 0 : G_PI / 2);
      paint_seam (cr, layout, upright ? cell.height : cell.width, hand, other);
      cairo_restore (cr);
    }
}

/* Along the X axis, hanging below it. */
static void
paint_ruler (const Sheets *self, cairo_t *cr, PangoLayout *layout)
{
  gboolean inches = self->template->unit == LU_UNIT_INCH;
  int parts = inches ? 8 : 10;
  double step = LU_POINTS_AN_INCH / (inches ? 1 : 2.54) / parts;
  int n_steps = (int) lround (self->ruler * LU_POINTS_AN_INCH / step);

  trace_line (cr, (LuVec){ 0, RULER_GAP }, (LuVec){ n_steps * step, RULER_GAP });
  for (int i = 0; i <= n_steps; i++)
    trace_line (cr, (LuVec){ i * step, RULER_GAP },
                (LuVec){ i * step, RULER_GAP
                                       + (i % parts == 0         ? 7
                                          : i % (parts / 2) == 0 ? 5
                                                                 : 3) });
  lu_painter_ink (cr, &thin);
  for (int i = 0; i <= n_steps; i += parts)
    {
      g_autofree char *number = g_strdup_printf ("%d", i / parts);

      lu_lettering_set (layout, SMALL_FONT, number, 0);
      lu_lettering_show (cr, layout, LU_BLACK, (LuVec){ i * step, RULER_GAP + 7 },
                         (LuVec){ 0.5, 0 });
    }
}

/* With @own shaded; or, if that is NULL, with the template and every sheet's name. */
static void
paint_plan (const Sheets *self, cairo_t *cr, LuBox box, const LuTile *own)
{
  const LuTiling *tiling = self->tiling;
  double scale = MIN (box.width / tiling->view.width, box.height / tiling->view.height);
  LuView view = { tiling->view.width * scale, tiling->view.height * scale, tiling->view.centre,
                  tiling->view.scale * scale, tiling->view.turns };
  g_autoptr (PangoLayout) layout = lu_painter_make_layout (TRUE);

  cairo_save (cr);
  cairo_translate (cr, box.x + (box.width - view.width) / 2,
                   box.y + (box.height - view.height) / 2);
  LU_FOREACH (const LuTile, tile, tiling->tiles)
    {
      LuBox cell = lu_tiling_get_cell (tiling, *tile);
      g_autofree char *name = lu_tile_dup_name (*tile);

      cairo_rectangle (cr, cell.x * scale, cell.y * scale, cell.width * scale, cell.height * scale);
      lu_painter_ink (cr, &(LuStyle){ tile == own ? LU_BLACK : 0xffffffff, 0x909090ff, 0.5 });
      if (own == NULL && lu_lettering_set (layout, NAME_FONT, name, 0).x < cell.width * scale - 2)
        lu_lettering_show (cr, layout, LU_GREY, (LuVec){ cell.x * scale + 2, cell.y * scale + 1 },
                           (LuVec){ 0, 0 });
    }
  if (own == NULL)
    lu_template_paint (self->template, cr, self->bare, &view);
  cairo_restore (cr);
}

static void
paint_joined (const LuPages *pages, cairo_t *cr, LuBox box)
{
  paint_plan ((const Sheets *) pages, cr, box, NULL);
}

static void
paint_foot (const Sheets *self,
            cairo_t *cr,
            PangoLayout *layout,
            const char *name,
            const LuTile *own)
{
  LuBox frame = self->tiling->frame;
  double foot = frame.y + frame.height;
  double width = frame.width - THUMBNAIL - RULER_GAP;
  g_autofree char *length = lu_length_format (self->ruler, self->template->unit);
  g_autofree char *check =
      g_strdup_printf (_ ("Print at the actual size: both rulers must measure %s."), length);
  g_autofree char *advice =
      g_strjoin (" ", check,
                 self->tiling->tiles->len > 1
                     ? _ ("Cut one sheet along each dashed seam, and match the targets.")
                     : NULL,
                 NULL);

  for (int upright = 0; upright < 2; upright++)
    {
      cairo_save (cr);
      cairo_translate (cr, frame.x, upright ? frame.y : foot);
      cairo_rotate (cr, upright * G_PI / 2);
      paint_ruler (self, cr, layout);
      cairo_restore (cr);
    }
  lu_lettering_set_line (layout, NAME_FONT, name, width);
  lu_lettering_show (cr, layout, LU_BLACK, (LuVec){ frame.x, foot + 22 }, (LuVec){ 0, 0 });
  lu_lettering_set (layout, SMALL_FONT, advice, width);
  lu_lettering_show (cr, layout, LU_BLACK, (LuVec){ frame.x, foot + 33 }, (LuVec){ 0, 0 });
  if (own != NULL && self->tiling->tiles->len > 1)
    paint_plan (
        self, cr,
        (LuBox){ frame.x + frame.width - THUMBNAIL, foot + RULER_GAP, THUMBNAIL, THUMBNAIL }, own);
}

static void
paint_sheet (const Sheets *self, cairo_t *cr, PangoLayout *layout, guint page)
{
  const LuTiling *tiling = self->tiling;
  const LuTile *tile = &g_array_index (tiling->tiles, LuTile, page);
  LuBox window = lu_tiling_get_window (tiling, *tile);
  g_autofree char *name = lu_tile_dup_name (*tile);
  /* Translators: "Sheet B2 (4 of 6): 6 in round a gun". */
  g_autofree char *title = g_strdup_printf (_ ("Sheet %s (%u of %u): %s"), name, page + 1,
                                            tiling->tiles->len, self->pages.title);

  cairo_save (cr);
  cairo_translate (cr, tiling->frame.x - window.x, tiling->frame.y - window.y);
  cairo_rectangle (cr, window.x, window.y, window.width, window.height);
  cairo_clip (cr);
  lu_template_paint (self->template, cr, self->template->scene, &tiling->view);
  paint_seams (self, cr, layout, *tile);
  cairo_restore (cr);
  paint_foot (self, cr, layout, title, tile);
}

static void
paint (const LuPages *pages, cairo_t *cr, guint page)
{
  const Sheets *self = (const Sheets *) pages;
  g_autoptr (PangoLayout) layout = lu_painter_make_layout (TRUE);
  LuBox frame = self->tiling->frame;

  cairo_scale (cr, self->tiling->stretch.x, self->tiling->stretch.y);
  cairo_set_tolerance (cr, TOLERANCE);
  if (page < self->tiling->tiles->len)
    {
      paint_sheet (self, cr, layout, page);
      return;
    }
  lu_lettering_set_line (layout, TITLE_FONT, _ ("Assembly plan"), frame.width);
  lu_lettering_show (cr, layout, LU_BLACK, (LuVec){ frame.x, frame.y }, (LuVec){ 0, 0 });
  paint_plan (self, cr, (LuBox){ frame.x, frame.y + 24, frame.width, frame.height - 30 }, NULL);
  paint_foot (self, cr, layout, pages->title, NULL);
}

static void
clear (LuPages *pages)
{
  Sheets *self = (Sheets *) pages;

  lu_template_free (self->template);
  lu_tiling_free (self->tiling);
  lu_scene_free (self->bare);
}

LuPages *
lu_pages_new_tiled (LuTemplate *template, LuTiling *tiling, double ruler)
{
  Sheets *self = g_new (Sheets, 1);
  gboolean has_plan = tiling->tiles->len > FEW_SHEETS && tiling->rows > 1 && tiling->columns > 1;

  *self = (Sheets){ { paint, paint_joined, clear, g_strdup (template->title), tiling->page,
                      tiling->tiles->len + has_plan, TRUE },
                    template,
                    tiling,
                    lu_scene_copy (template->scene),
                    ruler };
  lu_painter_lay_out (template->scene, &tiling->view, lu_theme_get_for_templates ());
  return &self->pages;
}
