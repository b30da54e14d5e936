#include "paper/lu-card-face.h"

#include "base/lu-text.h"
#include "paper/lu-lettering.h"

/* A card is drawn at this size, and scaled. */
#define CELL 24.0
#define WIDTH (LU_CARD_CELLS * CELL)
#define TAB ((LU_CARD_TIP - LU_CARD_CELLS / 2.0) * CELL)
#define PADDING 5.0
#define ARROW 9.0
#define TEXT_WIDTH (WIDTH / 2 - ARROW - 2 * PADDING)

#define NAME_FONT LU_PAPER_SANS " Bold 22px"
#define LONG_NAME_FONT LU_PAPER_SANS " Bold 16px"
#define LONGEST_NAME_FONT LU_PAPER_SANS " Bold 11px"
#define WHAT_FONT LU_PAPER_SANS " 10px"
#define SIDE_FONT LU_PAPER_SANS " Bold 12px"

LuCardFace
lu_card_face_make (const LuCard *card, const LuTable *table)
{
  if (card->kind == LU_CARD_MARK)
    return (LuCardFace){ *card, lu_landmark_describe (&card->mark, table) };
  return (LuCardFace){
    *card, lu_text_fill (card->kind == LU_CARD_GUN ? _ ("{side}’s gun") : _ ("{side}’s men"),
                         "side", lu_table_get_side_name (table, card->side), NULL)
  };
}

void
lu_card_face_clear (gpointer face)
{
  g_free (((LuCardFace *) face)->what);
}

/* One path, since cells that are filled apart show their seams. */
static void
paint_tag (cairo_t *cr, int code)
{
  gboolean white[LU_TAG_CELLS][LU_TAG_CELLS];

  lu_tag_get_cells (code, white);
  for (int row = 0; row < LU_TAG_CELLS; row++)
    for (int column = 0; column < LU_TAG_CELLS; column++)
      if (!white[row][column])
        cairo_rectangle (cr, (column + 1) * CELL, TAB + (row + 1) * CELL, CELL, CELL);
  lu_painter_ink (cr, &(LuStyle){ LU_BLACK });
}

static void
paint_arrow (cairo_t *cr)
{
  static const LuVec half[] = { { ARROW, 18 }, { 2.5, 18 }, { 2.5, TAB - PADDING } };

  cairo_move_to (cr, WIDTH / 2, 0);
  for (guint i = 0; i < G_N_ELEMENTS (half); i++)
    cairo_line_to (cr, WIDTH / 2 + half[i].x, half[i].y);
  for (guint i = G_N_ELEMENTS (half); i-- > 0;)
    cairo_line_to (cr, WIDTH / 2 - half[i].x, half[i].y);
  cairo_close_path (cr);
  lu_painter_ink (cr, &(LuStyle){ LU_BLACK });
}

/* On at most two lines. */
static LuVec
set_lines (PangoLayout *layout, const char *font, const char *text, double width)
{
  pango_layout_set_height (layout, -2);
  return lu_lettering_set_line (layout, font, text, width);
}

static void
paint_name (cairo_t *cr, PangoLayout *layout, const char *name)
{
  if (lu_lettering_set (layout, NAME_FONT, name, 0).x > TEXT_WIDTH
      && lu_lettering_set (layout, LONG_NAME_FONT, name, 0).x > TEXT_WIDTH)
    set_lines (layout, LONGEST_NAME_FONT, name, TEXT_WIDTH);
  lu_lettering_show (cr, layout, LU_BLACK, (LuVec){ PADDING, TAB / 2 }, (LuVec){ 0, 0.5 });
}

/* As on the maps, Red's plate is solid and Blue's is hollow. */
static void
paint_side (const LuCardFace *self, cairo_t *cr, PangoLayout *layout)
{
  const LuStyle *style = &lu_theme_get_for_maps ()->styles[LU_INK_RED_TAG + self->card.side];
  LuVec size = lu_lettering_set_line (layout, SIDE_FONT, self->what, TEXT_WIDTH - 2 * PADDING);

  cairo_rectangle (cr, WIDTH - 3 * PADDING - size.x, 1.5 * PADDING, size.x + 2 * PADDING,
                   TAB - 3 * PADDING);
  lu_painter_ink (cr, style);
  lu_lettering_show (cr, layout, style->text, (LuVec){ WIDTH - 2 * PADDING, TAB / 2 },
                     (LuVec){ 1, 0.5 });
}

static void
paint_place (const LuCardFace *self, cairo_t *cr, PangoLayout *layout)
{
  set_lines (layout, WHAT_FONT, self->what, TEXT_WIDTH);
  lu_lettering_show (cr, layout, LU_BLACK, (LuVec){ WIDTH - PADDING, TAB / 2 }, (LuVec){ 1, 0.5 });
}

void
lu_card_face_paint (const LuCardFace *self, cairo_t *cr, LuVec at, double width)
{
  g_autoptr (PangoLayout) layout = lu_painter_make_layout (TRUE);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, width / WIDTH, width / WIDTH);
  paint_tag (cr, self->card.code);
  paint_arrow (cr);

  /* However tall its letters, a name must keep out of the tag's white border. */
  cairo_rectangle (cr, 1, 1, WIDTH - 2, TAB - 2);
  cairo_clip (cr);
  if (self->card.kind == LU_CARD_MARK)
    paint_place (self, cr, layout);
  else
    paint_side (self, cr, layout);
  paint_name (cr, layout, self->card.name);
  cairo_restore (cr);
}
