#include "paper/lu-card-guide.h"

#include "base/lu-text.h"
#include "draw/lu-bare-plan.h"
#include "paper/lu-card-face.h"
#include "paper/lu-lettering.h"

/* The page is drawn at this size in points, which A4 and Letter both hold, and scaled. */
#define WIDTH 590.0
#define HEIGHT 790.0
#define MARGIN 40.0
#define GAP 18.0
#define COLUMN ((WIDTH - 2 * MARGIN - 2 * GAP) / 3)
#define PICTURE_HEIGHT 112.0
#define SMALL_CARD 50.0

/* Pixels of the plan. */
#define PLAN_WIDTH 680.0
#define PLAN_HEIGHT 440.0
#define PLAN_MARGIN 44.0

#define TITLE_FONT LU_PAPER_SANS " Bold 18px"
#define HEADING_FONT LU_PAPER_SANS " Bold 11px"
#define TEXT_FONT LU_PAPER_SANS " 10px"

static const LuStyle thin = { 0, LU_GREY, 0.5 };
static const LuStyle soldier = { 0xd8d8d8ff, LU_BLACK, 0.8 };

LuDrawing *
lu_card_guide_draw_plan (const LuTable *table, GArray *deck)
{
  LuScene *scene = lu_scene_new (table);
  LuView view = { PLAN_WIDTH, PLAN_HEIGHT };

  lu_view_fit (&view, lu_country_size (table->country), PLAN_MARGIN);
  lu_scene_add_bare_plan (scene, table);
  LU_FOREACH (const LuCard, card, deck)
    if (card->kind == LU_CARD_MARK && card->code >= 0)
      {
        lu_scene_add_circle (scene, LU_INK_NOTE, card->mark.at, 3 / view.scale);
        lu_scene_take_label (scene, LU_INK_RING_TEXT, card->mark.at,
                             lu_bare_plan_get_away (table, card->mark.at),
                             lu_text_shorten (card->name, 24));
      }
  lu_scene_name_back_lines (scene, table, TRUE);
  return lu_drawing_new (scene, &view);
}

/* Its tip is at the origin. It has no real tag, lest this page be left lying in a photograph. */
static void
paint_small_card (cairo_t *cr)
{
  double cell = SMALL_CARD / LU_CARD_CELLS;
  double tab = SMALL_CARD * (LU_CARD_ASPECT - 1);

  cairo_rectangle (cr, -SMALL_CARD / 2, 0, SMALL_CARD, SMALL_CARD + tab);
  lu_painter_ink (cr, &thin);
  cairo_rectangle (cr, cell - SMALL_CARD / 2, tab + cell, LU_TAG_CELLS * cell, LU_TAG_CELLS * cell);
  lu_painter_ink (cr, &(LuStyle){ 0xa0a0a0ff });
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, cell, tab + cell / 2);
  cairo_line_to (cr, -cell, tab + cell / 2);
  lu_painter_ink (cr, &(LuStyle){ LU_BLACK });
}

static void
paint_corner (cairo_t *cr)
{
  cairo_move_to (cr, 0, -42);
  cairo_line_to (cr, 0, 0);
  cairo_line_to (cr, 60, 0);
  lu_painter_ink (cr, &(LuStyle){ 0, LU_BLACK, 1.5 });
  cairo_rotate (cr, G_PI / 4);
}

/* An arrow, up from @at. */
static void
paint_facing (cairo_t *cr, LuVec at)
{
  cairo_move_to (cr, at.x, at.y);
  cairo_rel_line_to (cr, 0, -14);
  cairo_rel_move_to (cr, -3, 5);
  cairo_rel_line_to (cr, 3, -5);
  cairo_rel_line_to (cr, 3, 5);
  lu_painter_ink (cr, &(LuStyle){ 0, LU_BLACK, 0.8 });
}

static void
paint_body (cairo_t *cr)
{
  for (int rank = 0; rank < 2; rank++)
    for (int file = -3; file <= 3; file++)
      {
        cairo_new_sub_path (cr);
        cairo_arc (cr, 13 * file, -5 - 13 * rank, 5, 0, 2 * G_PI);
      }
  lu_painter_ink (cr, &soldier);
  paint_facing (cr, (LuVec){ 0, -28 });
}

static void
paint_gun (cairo_t *cr)
{
  static const LuBox parts[] = {
    { -2, -24, 4, 24 }, { -11, -26, 22, 3 }, { -14, -34, 3, 19 },
    { 11, -34, 3, 19 }, { -3, -44, 6, 25 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      cairo_rectangle (cr, parts[i].x, parts[i].y, parts[i].width, parts[i].height);
      lu_painter_ink (cr, &soldier);
    }
}

/* Returns the Y of its foot. */
static double
paint_text (cairo_t *cr, const char *font, const char *text, LuVec at, double width)
{
  g_autoptr (PangoLayout) layout = lu_painter_make_layout (TRUE);
  LuVec size = lu_lettering_set (layout, font, text, width);

  lu_lettering_show (cr, layout, LU_BLACK, at, (LuVec){ 0, 0 });
  return at.y + size.y + 3;
}

static double
paint_layings (cairo_t *cr, double top)
{
  const struct
  {
    void (*paint) (cairo_t *cr);
    const char *heading, *text;
  } layings[] = {
    { paint_corner, _ ("A mark"),
      _ ("The arrow’s tip touches its point. The card may lie any way round, inside or outside "
         "the field.") },
    { paint_body, _ ("A body of men"),
      _ ("Its card points straight at it, with the tip touching the middle of the rear rank, or of "
         "the "
         "front if that is nearer the camera.") },
    { paint_gun, _ ("A gun"),
      _ ("Its card points along it, with the tip touching the end of the trail or the muzzle, "
         "whichever is in clear view.") },
  };
  double foot = top;

  for (guint i = 0; i < G_N_ELEMENTS (layings); i++)
    {
      LuVec at = { MARGIN + i * (COLUMN + GAP), top + PICTURE_HEIGHT };

      cairo_save (cr);
      cairo_translate (cr, at.x + COLUMN / 2 - GAP, at.y - SMALL_CARD * LU_CARD_ASPECT - 8);
      layings[i].paint (cr);
      paint_small_card (cr);
      cairo_restore (cr);
      at.y = paint_text (cr, HEADING_FONT, layings[i].heading, at, COLUMN);
      at.y = paint_text (cr, TEXT_FONT, layings[i].text, at, COLUMN);
      foot = MAX (foot, at.y);
    }
  return foot;
}

void
lu_card_guide_paint (cairo_t *cr, const LuDrawing *plan, LuVec size)
{
  double zoom = MIN (size.x / WIDTH, size.y / HEIGHT);
  double width = WIDTH - 2 * MARGIN;
  LuVec at = { MARGIN, MARGIN };

  cairo_translate (cr, (size.x - zoom * WIDTH) / 2, 0);
  cairo_scale (cr, zoom, zoom);
  at.y = paint_text (cr, TITLE_FONT, _ ("Laying the cards"), at, width);
  at.y = paint_text (cr, TEXT_FONT,
                     _ ("Each mark goes at the point that has its name on this plan. The marks "
                        "along an edge are measured from the corner named on their cards."),
                     at, width);
  lu_drawing_paint (plan, cr, at, width / PLAN_WIDTH);
  at.y = paint_layings (cr, at.y + PLAN_HEIGHT * width / PLAN_WIDTH + GAP) + GAP;
  at.y = paint_text (cr, HEADING_FONT, _ ("Taking the photograph"), at, width);
  paint_text (cr, TEXT_FONT,
              _ ("Print on matt paper, cut along the pale lines, and keep the cards flat, with "
                 "nothing on their black squares or white borders. Photograph from behind the side "
                 "that has moved, with at least four marks in view, not all on one edge."),
              at, width);
}
