#include "paper/lu-card-sheets.h"

#include "paper/lu-card-face.h"
#include "paper/lu-card-guide.h"

/* Points. A cut line has its own width between the cards, which keeps their borders white. */
#define MARGIN 18.0
#define CUT 0.4
#define OVERRUN 8.0

/* Inches. The widest card is given as 19.1 cm, which must then be allowed. */
#define ROUNDING 0.02

const char *const lu_cards_words[] = { "all", "field", "forces", NULL };

/* Its lengths are before the printer's correction. */
typedef struct
{
  LuVec correction;
  LuVec corner; /* where the first cuts cross */
  LuVec pitch;
  guint columns, rows;
} Grid;

typedef struct
{
  LuPages pages;
  Grid grid;
  GArray *faces; /* LuCardFace */
  LuDrawing *plan;
} Sheets;

static guint
count_places (const Grid *grid)
{
  return grid->columns * grid->rows;
}

static LuBox
get_box (const Grid *grid, guint card)
{
  guint column = card % grid->columns;
  guint row = card / grid->columns % grid->rows;

  return (LuBox){ grid->corner.x + column * grid->pitch.x + CUT / 2,
                  grid->corner.y + row * grid->pitch.y + CUT / 2, grid->pitch.x - CUT,
                  grid->pitch.y - CUT };
}

/* Each runs right across the @count cards of the sheet. */
static void
paint_cuts (const Grid *grid, cairo_t *cr, guint count)
{
  guint columns = MIN (count, grid->columns);
  guint rows = (count + grid->columns - 1) / grid->columns;

  for (guint i = 0; i <= columns; i++)
    {
      cairo_move_to (cr, grid->corner.x + i * grid->pitch.x, grid->corner.y - OVERRUN);
      cairo_rel_line_to (cr, 0, rows * grid->pitch.y + 2 * OVERRUN);
    }
  for (guint i = 0; i <= rows; i++)
    {
      cairo_move_to (cr, grid->corner.x - OVERRUN, grid->corner.y + i * grid->pitch.y);
      cairo_rel_line_to (cr, columns * grid->pitch.x + 2 * OVERRUN, 0);
    }
  lu_painter_ink (cr, &(LuStyle){ 0, 0xb0b0b0ff, CUT });
}

static void
paint (const LuPages *pages, cairo_t *cr, guint page)
{
  const Sheets *self = (const Sheets *) pages;
  guint first = page * count_places (&self->grid);
  guint end = MIN (first + count_places (&self->grid), self->faces->len);

  if (page + 1 == pages->count)
    {
      lu_card_guide_paint (cr, self->plan, pages->size);
      return;
    }
  cairo_scale (cr, self->grid.correction.x, self->grid.correction.y);
  paint_cuts (&self->grid, cr, end - first);
  for (guint i = first; i < end; i++)
    {
      LuBox box = get_box (&self->grid, i);

      lu_card_face_paint (&g_array_index (self->faces, LuCardFace, i), cr, (LuVec){ box.x, box.y },
                          box.width);
    }
}

static void
clear (LuPages *pages)
{
  Sheets *self = (Sheets *) pages;

  g_array_unref (self->faces);
  lu_drawing_free (self->plan);
}

static gboolean
check_width (double width, LuUnit unit, GError **error)
{
  g_autofree char *least = lu_length_format (LU_LEAST_CARD, unit);
  g_autofree char *most = lu_length_format (LU_MOST_CARD, unit);

  return (lu_within (LU_LEAST_CARD, width) && lu_within (width, LU_MOST_CARD + ROUNDING))
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A card must be from %s to %s wide"), least,
                     most);
}

static gboolean
lay_out (Grid *grid, double width, const LuPaper *paper, LuUnit unit, GError **error)
{
  LuVec page = { paper->size.x / grid->correction.x, paper->size.y / grid->correction.y };
  LuVec room = { page.x - 2 * MARGIN, page.y - 2 * MARGIN };
  double widest = MIN (room.x - CUT, (room.y - CUT) / LU_CARD_ASPECT) / LU_POINTS_AN_INCH;
  g_autofree char *asked = lu_length_format (width, unit);
  g_autofree char *most = lu_length_format (floor (widest * 4) / 4, unit);

  grid->pitch =
      (LuVec){ width * LU_POINTS_AN_INCH + CUT, width * LU_POINTS_AN_INCH * LU_CARD_ASPECT + CUT };
  grid->columns = (guint) (room.x / grid->pitch.x);
  grid->rows = (guint) (room.y / grid->pitch.y);
  grid->corner = (LuVec){ (page.x - grid->columns * grid->pitch.x) / 2,
                          (page.y - grid->rows * grid->pitch.y) / 2 };
  return (grid->columns > 0 && grid->rows > 0)
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("A card %s wide does not fit on %s. Make it %s, or use larger paper"),
                     asked, _ (paper->label), most);
}

static GArray *
make_faces (const LuTable *table, GArray *deck, LuCards which, GPtrArray *warnings)
{
  GArray *faces = lu_array_new_clearing (sizeof (LuCardFace), lu_card_face_clear);

  LU_FOREACH (const LuCard, card, deck)
    {
      if (which == (card->kind == LU_CARD_MARK ? LU_CARDS_FORCES : LU_CARDS_FIELD))
        continue;
      if (card->code >= 0)
        g_array_append_vals (faces, (LuCardFace[]){ lu_card_face_make (card, table) }, 1);
      else
        g_ptr_array_add (
            warnings,
            g_strdup_printf (_ ("“%s” has no card, because the codes have run out."), card->name));
    }
  return faces;
}

LuPages *
lu_card_sheets_new (const LuTable *table,
                    GArray *deck,
                    LuCardChoice choice,
                    const LuPaper *paper,
                    LuVec correction,
                    GPtrArray *warnings,
                    GError **error)
{
  g_autoptr (GArray) faces = NULL;
  Grid grid = { correction };
  Sheets *self;

  if (!check_width (choice.width, table->unit, error)
      || !lay_out (&grid, choice.width, paper, table->unit, error))
    return NULL;
  faces = make_faces (table, deck, choice.which, warnings);
  if (faces->len == 0)
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("No body or gun on the field has a card"));
      return NULL;
    }
  self = g_new (Sheets, 1);
  *self = (Sheets){ { paint, NULL, clear, g_strdup (_ ("Cards for Photographs")), paper->size,
                      (faces->len - 1) / count_places (&grid) + 2, .one_sided = TRUE },
                    grid,
                    g_array_ref (faces),
                    lu_card_guide_draw_plan (table, deck) };
  return &self->pages;
}

gboolean
lu_card_sheets_locate (const LuPages *pages, int code, guint *page, LuBox *box)
{
  const Sheets *self = (const Sheets *) pages;

  g_return_val_if_fail (pages->paint == paint, FALSE);
  for (guint i = 0; i < self->faces->len; i++)
    if (g_array_index (self->faces, LuCardFace, i).card.code == code)
      {
        LuBox plain = get_box (&self->grid, i);
        LuVec by = self->grid.correction;

        *page = i / count_places (&self->grid);
        *box = (LuBox){ plain.x * by.x, plain.y * by.y, plain.width * by.x, plain.height * by.y };
        return TRUE;
      }
  return FALSE;
}
