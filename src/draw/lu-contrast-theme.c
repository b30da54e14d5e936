/* The ordinary themes, with every line and letter made to stand out from what it lies on. */
#include "draw/lu-theme.h"

#define BLACK 0x000000ffU
#define WHITE 0xffffffffU

/* Ratios of luminance, as WCAG defines them. */
#define LINE_CONTRAST 4.5
#define TEXT_CONTRAST 10.0

/* Of 255. A line that is fainter is meant to stay in the background, like the grid. */
#define FAINT 0x60

#define THICKENING 1.4

static double
get_channel (guint32 colour, int shift)
{
  return (colour >> shift & 0xff) / 255.0;
}

static double
get_luminance (guint32 colour)
{
  return 0.2126 * pow (get_channel (colour, 24), 2.2) + 0.7152 * pow (get_channel (colour, 16), 2.2)
         + 0.0722 * pow (get_channel (colour, 8), 2.2);
}

static double
get_contrast (guint32 a, guint32 b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

/* The result is opaque. */
static guint32
mix (guint32 from, guint32 to, double share)
{
  guint32 mixed = 0xff;

  for (int shift = 8; shift <= 24; shift += 8)
    mixed |= (guint32) round (
                 255 * (get_channel (from, shift) * (1 - share) + get_channel (to, shift) * share))
             << shift;
  return mixed;
}

/* Keeps as much of its hue as the @contrast allows. */
static guint32
set_off (guint32 colour, guint32 ground, double contrast)
{
  guint32 pole = get_contrast (BLACK, ground) > get_contrast (WHITE, ground) ? BLACK : WHITE;
  int tenths = 0;

  while (tenths < 10 && get_contrast (mix (colour, pole, tenths / 10.0), ground) < contrast)
    tenths++;
  return mix (colour, pole, tenths / 10.0);
}

static void
sharpen_line (LuStyle *style, guint32 floor)
{
  guint32 alpha = style->stroke & 0xff;

  style->stroke = set_off (style->stroke, floor, LINE_CONTRAST);
  if (alpha < FAINT)
    style->stroke = (style->stroke & 0xffffff00) | 2 * alpha;
  else
    style->width *= THICKENING;
}

static void
sharpen_text (LuStyle *style, guint32 floor)
{
  if (style->fill != 0)
    style->fill = set_off (style->fill, style->text, TEXT_CONTRAST);
  style->text = set_off (style->text, style->fill != 0 ? style->fill : floor, TEXT_CONTRAST);
}

static LuTheme
sharpen (const LuTheme *ordinary, guint32 floor)
{
  LuTheme theme = *ordinary;

  theme.surround = mix (floor, theme.surround, 0.5);
  theme.styles[LU_INK_FLOOR].fill = floor;
  theme.styles[LU_INK_BLUE].fill = theme.styles[LU_INK_BLUE_UNARMED].fill = floor;
  for (LuStyle *style = theme.styles; style < theme.styles + LU_N_INKS; style++)
    {
      if (style->stroke != 0)
        sharpen_line (style, floor);
      if (style->text != 0)
        sharpen_text (style, floor);
    }
  return theme;
}

const LuTheme *
lu_theme_get_high_contrast (gboolean is_dark)
{
  static LuTheme light, dark;
  static gsize made;

  if (g_once_init_enter (&made))
    {
      light = sharpen (lu_theme_get (FALSE), WHITE);
      dark = sharpen (lu_theme_get (TRUE), BLACK);
      g_once_init_leave (&made, 1);
    }
  return is_dark ? &dark : &light;
}
