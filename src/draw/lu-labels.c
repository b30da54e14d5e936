#include "draw/lu-labels.h"

#include <pango/pangocairo.h>

/* Pixels. */
#define MAX_WIDTH 300
#define PAD_X 6
#define PAD_Y 2
#define STAND_OFF 4
#define CORNER 6.0

#define MAX_SHOVES 3

static gboolean
has_plate (const LuStyle *style)
{
  return style->fill != 0;
}

static PangoLayout *
make_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);

  pango_layout_set_width (layout, MAX_WIDTH * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_auto_dir (layout, FALSE);
  g_object_unref (context);
  return layout;
}

static void
set_label (PangoLayout *layout, const LuMark *mark, const LuStyle *style)
{
  PangoFontDescription *font = pango_font_description_from_string (style->font);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, mark->text, -1);
  pango_font_description_free (font);
}

static gboolean
overlap (const LuBox *a, const LuBox *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height
         && b->y < a->y + a->height;
}

static gboolean
is_crowded (const GArray *placed, const LuBox *box)
{
  LU_FOREACH (const LuBox, other, placed)
    if (overlap (other, box))
      return TRUE;
  return FALSE;
}

static LuBox
place (const LuMark *mark, const LuView *view, LuVec size, const GArray *placed)
{
  LuVec at = lu_view_to_pixels (view, mark->at);
  LuVec away =
      lu_vec_unit (lu_vec_sub (lu_view_to_pixels (view, lu_vec_add (mark->at, mark->away)), at));
  LuVec middle = { at.x + away.x * (size.x / 2 + STAND_OFF),
                   at.y + away.y * (size.y / 2 + STAND_OFF) };
  LuBox box = { 0 };

  for (int shove = 0; shove <= MAX_SHOVES; shove++)
    {
      box = (LuBox){ round (middle.x - size.x / 2), round (middle.y - size.y / 2), size.x, size.y };
      if (placed == NULL || !is_crowded (placed, &box))
        break;
      middle.y += (away.y < -0.1 ? -1 : 1) * (MIN (size.y, 20) + 1);
    }
  return box;
}

static gboolean
is_in_view (const LuView *view, LuVec floor)
{
  LuVec at = lu_view_to_pixels (view, floor);

  return at.x >= 0 && at.y >= 0 && at.x <= view->width && at.y <= view->height;
}

void
lu_labels_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme)
{
  g_autoptr (GArray) plates = lu_array_new (LuBox);
  PangoLayout *layout = make_layout ();

  LU_FOREACH (LuMark, mark, scene->marks)
    if (mark->type == LU_MARK_LABEL && is_in_view (view, mark->at))
      {
        const LuStyle *style = &theme->styles[mark->ink];
        int width = 0;
        int height = 0;

        set_label (layout, mark, style);
        pango_layout_get_pixel_size (layout, &width, &height);
        mark->box = place (mark, view, (LuVec){ width + 2 * PAD_X, height + 2 * PAD_Y },
                           has_plate (style) ? plates : NULL);
        if (!has_plate (style))
          continue;

        mark->box.x = MAX (MIN (mark->box.x, view->width - mark->box.width), 0);
        mark->box.y = MAX (MIN (mark->box.y, view->height - mark->box.height), 0);
        g_array_append_val (plates, mark->box);
      }
  g_object_unref (layout);
}

static void
paint_plate (cairo_t *cr, const LuBox *box, const LuStyle *style)
{
  double left = box->x + CORNER;
  double right = box->x + box->width - CORNER;
  double top = box->y + CORNER;
  double bottom = box->y + box->height - CORNER;

  cairo_new_path (cr);
  cairo_arc (cr, right, top, CORNER, -G_PI / 2, 0);
  cairo_arc (cr, right, bottom, CORNER, 0, G_PI / 2);
  cairo_arc (cr, left, bottom, CORNER, G_PI / 2, G_PI);
  cairo_arc (cr, left, top, CORNER, G_PI, 3 * G_PI / 2);
  cairo_close_path (cr);
  lu_painter_ink (cr, style);
}

void
lu_labels_paint (cairo_t *cr, const LuScene *scene, const LuTheme *theme)
{
  PangoLayout *layout = make_layout ();

  LU_FOREACH (const LuMark, mark, scene->marks)
    if (mark->type == LU_MARK_LABEL && mark->box.width > 0)
      {
        const LuStyle *style = &theme->styles[mark->ink];

        if (has_plate (style))
          paint_plate (cr, &mark->box, style);
        set_label (layout, mark, style);
        lu_painter_set_colour (cr, style->text);
        cairo_move_to (cr, mark->box.x + PAD_X, mark->box.y + PAD_Y);
        pango_cairo_show_layout (cr, layout);
      }
  cairo_new_path (cr);
  g_object_unref (layout);
}
