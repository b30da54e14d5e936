#include "draw/lu-labels.h"

/* Pixels. */
#define MAX_WIDTH 300
#define LEAST_LEADER 8

PangoLayout *
lu_painter_make_layout (gboolean scalable)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);

  if (scalable)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      cairo_font_options_destroy (options);
    }
  g_object_unref (context);
  return layout;
}

/* Cairo takes Unicode's noncharacters for invalid UTF-8, and then draws nothing more. */
char *
lu_painter_dup_drawable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *mended = g_string_sized_new (strlen (valid));

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (mended,
                               (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe ? 0xfffd : c);
    }

  return g_string_free (mended, FALSE);
}

void
lu_painter_set_text (PangoLayout *layout, const char *text)
{
  g_autofree char *drawable = lu_painter_dup_drawable (text);

  pango_layout_set_text (layout, drawable, -1);
}

/* Paper is read from nearer than a screen across a room, and its plates can be tighter. */
static LuVec
get_padding (const LuTheme *theme)
{
  return theme->scalable ? (LuVec){ 3, 1 } : (LuVec){ 6, 2 };
}

static PangoLayout *
make_layout (const LuTheme *theme)
{
  PangoLayout *layout = lu_painter_make_layout (theme->scalable);

  pango_layout_set_width (layout, MAX_WIDTH * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_auto_dir (layout, FALSE);
  return layout;
}

static void
set_label (PangoLayout *layout, const LuMark *mark, const LuStyle *style)
{
  PangoFontDescription *font = pango_font_description_from_string (style->font);

  pango_layout_set_font_description (layout, font);
  lu_painter_set_text (layout, mark->text);
  pango_font_description_free (font);
}

static gboolean
is_in_view (const LuView *view, const LuMark *mark)
{
  LuVec a = lu_view_to_pixels (view, lu_vec_sub (mark->at, mark->half));
  LuVec b = lu_view_to_pixels (view, lu_vec_add (mark->at, mark->half));

  return MAX (a.x, b.x) >= 0 && MAX (a.y, b.y) >= 0 && MIN (a.x, b.x) <= view->width
         && MIN (a.y, b.y) <= view->height;
}

void
lu_labels_measure (LuScene *scene, const LuView *view, const LuTheme *theme)
{
  PangoLayout *layout = make_layout (theme);

  LU_FOREACH (LuMark, mark, scene->marks)
    if (mark->type == LU_MARK_LABEL && theme->styles[mark->ink].font != NULL
        && is_in_view (view, mark))
      {
        int width = 0;
        int height = 0;

        set_label (layout, mark, &theme->styles[mark->ink]);
        pango_layout_get_pixel_size (layout, &width, &height);
        mark->box =
            (LuBox){ 0, 0, width + 2 * get_padding (theme).x, height + 2 * get_padding (theme).y };
      }
    else
      mark->box = (LuBox){ 0 };
  g_object_unref (layout);
}

static void
paint_plate (cairo_t *cr, const LuBox *box, const LuStyle *style, double corner)
{
  double left = box->x + corner;
  double right = box->x + box->width - corner;
  double top = box->y + corner;
  double bottom = box->y + box->height - corner;

  cairo_new_path (cr);
  cairo_arc (cr, right, top, corner, -G_PI / 2, 0);
  cairo_arc (cr, right, bottom, corner, 0, G_PI / 2);
  cairo_arc (cr, left, bottom, corner, G_PI / 2, G_PI);
  cairo_arc (cr, left, top, corner, G_PI, 3 * G_PI / 2);
  cairo_close_path (cr);
  lu_painter_ink (cr, style);
}

/* Only where the label has had to stand off from what it names. */
static void
paint_leader (cairo_t *cr, const LuMark *mark, const LuView *view, const LuStyle *style)
{
  const LuBox *box = &mark->box;
  LuVec middle = { box->x + box->width / 2, box->y + box->height / 2 };
  LuVec offset = lu_vec_sub (lu_view_to_floor (view, middle), mark->at);
  LuVec at = lu_view_to_pixels (
      view, lu_vec_add (mark->at, (LuVec){ CLAMP (offset.x, -mark->half.x, mark->half.x),
                                           CLAMP (offset.y, -mark->half.y, mark->half.y) }));

  if (lu_box_overlaps (box, &(LuBox){ at.x - LEAST_LEADER, at.y - LEAST_LEADER, 2 * LEAST_LEADER,
                                      2 * LEAST_LEADER }))
    return;
  cairo_move_to (cr, at.x, at.y);
  cairo_line_to (cr, middle.x, middle.y);
  lu_painter_ink (cr, &(LuStyle){ 0, style->stroke != 0 ? style->stroke : style->fill, 0.8 });
}

void
lu_labels_paint (cairo_t *cr,
                 const LuScene *scene,
                 const LuView *view,
                 const LuTheme *theme,
                 gboolean plates)
{
  LuBox seen = lu_painter_get_clip (cr);
  PangoLayout *layout = make_layout (theme);

  LU_FOREACH (const LuMark, mark, scene->marks)
    if (mark->type == LU_MARK_LABEL && mark->box.width > 0 && lu_box_overlaps (&mark->box, &seen)
        && lu_label_has_plate (mark, theme) == plates)
      {
        const LuStyle *style = &theme->styles[mark->ink];

        if (mark->leads)
          paint_leader (cr, mark, view, style);
        if (plates)
          paint_plate (cr, &mark->box, style, get_padding (theme).x);
        set_label (layout, mark, style);
        lu_painter_set_colour (cr, style->text);
        cairo_move_to (cr, mark->box.x + get_padding (theme).x,
                       mark->box.y + get_padding (theme).y);
        pango_cairo_show_layout (cr, layout);
      }
  cairo_new_path (cr);
  g_object_unref (layout);
}
