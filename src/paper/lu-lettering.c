#include "paper/lu-lettering.h"

#include "base/lu-text.h"

static LuVec
get_size (PangoLayout *layout)
{
  int width = 0;
  int height = 0;

  pango_layout_get_size (layout, &width, &height);
  return (LuVec){ pango_units_to_double (width), pango_units_to_double (height) };
}

LuVec
lu_lettering_set (PangoLayout *layout, const char *font, const char *text, double width)
{
  PangoFontDescription *description = pango_font_description_from_string (font);
  g_autofree char *isolated = lu_text_isolate (text);

  pango_layout_set_font_description (layout, description);
  pango_font_description_free (description);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_width (layout, width > 0 ? pango_units_from_double (width) : -1);
  lu_painter_set_text (layout, isolated);
  return get_size (layout);
}

LuVec
lu_lettering_set_line (PangoLayout *layout, const char *font, const char *text, double width)
{
  lu_lettering_set (layout, font, text, width);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return get_size (layout);
}

void
lu_lettering_show (cairo_t *cr, PangoLayout *layout, guint32 colour, LuVec at, LuVec anchor)
{
  LuVec size = get_size (layout);

  lu_painter_set_colour (cr, colour);
  cairo_move_to (cr, at.x - anchor.x * size.x, at.y - anchor.y * size.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
