#include "draw/lu-painter.h"

#include "draw/lu-figures.h"
#include "draw/lu-labels.h"

/* Pixels. */
#define SIGN_MIN 3.5
#define SIGHT 9.0
#define HATCH_WIDTH 1.5
#define BLEED 12.0 /* past a shape's own edge, for its stroke, halo or sign */

/* For a PDF, Cairo works out every dash of a line, in view or not. */
#define MOST_DASHED_PIXELS 1e6

void
lu_painter_set_colour (cairo_t *cr, guint32 colour)
{
  cairo_set_source_rgba (cr, (colour >> 24) / 255.0, (colour >> 16 & 0xff) / 255.0,
                         (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
}

LuBox
lu_painter_get_clip (cairo_t *cr)
{
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return (LuBox){ left, top, right - left, bottom - top };
}

/* Keeps the path. */
static void
hatch (cairo_t *cr, double spacing)
{
  cairo_path_t *path = cairo_copy_path (cr);
  LuBox box;

  cairo_save (cr);
  cairo_clip (cr);
  box = lu_painter_get_clip (cr);
  for (int i = 0; i * spacing < box.width + box.height; i++)
    {
      cairo_move_to (cr, box.x + i * spacing, box.y);
      cairo_rel_line_to (cr, -box.height, box.height);
    }
  cairo_set_line_width (cr, HATCH_WIDTH);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
  cairo_append_path (cr, path);
  cairo_path_destroy (path);
}

void
lu_painter_ink (cairo_t *cr, const LuStyle *style)
{
  double dashes[] = { style->dash, style->gap };

  if (style->fill != 0)
    {
      lu_painter_set_colour (cr, style->fill);
      if (style->hatch > 0)
        hatch (cr, style->hatch);
      else
        cairo_fill_preserve (cr);
    }
  if (style->stroke != 0)
    {
      lu_painter_set_colour (cr, style->stroke);
      cairo_set_line_width (cr, style->width);
      cairo_set_dash (cr, dashes, style->dash > 0 ? 2 : 0, 0);
      cairo_stroke_preserve (cr);
    }
  cairo_new_path (cr);
}

static void
line_to (const LuPainter *painter, LuVec floor)
{
  LuVec at = lu_view_to_pixels (painter->view, floor);

  cairo_line_to (painter->cr, CLAMP (at.x, -LU_FAR_PIXELS, LU_FAR_PIXELS),
                 CLAMP (at.y, -LU_FAR_PIXELS, LU_FAR_PIXELS));
}

static void
trace_paths (const LuPainter *painter, const LuMark *mark)
{
  LU_FOREACH_PTR (GArray, path, mark->paths)
    {
      cairo_new_sub_path (painter->cr);
      LU_FOREACH (const LuVec, point, path)
        line_to (painter, *point);
      if (mark->type == LU_MARK_AREA)
        cairo_close_path (painter->cr);
    }
}

static double
get_sign_size (const LuView *view, const LuFigures *figures)
{
  return MAX (figures->infantry_width * view->scale * 0.5, SIGN_MIN);
}

static void
trace_sign (const LuPainter *painter, const LuMark *mark)
{
  cairo_t *cr = painter->cr;
  LuVec at = lu_view_to_pixels (painter->view, mark->at);
  double size = get_sign_size (painter->view, painter->figures);
  const struct
  {
    double radius;
    LuVec arm;
  } signs[] = {
    [LU_SIGN_DOT] = { SIGN_MIN },
    [LU_SIGN_CROSS] = { 0, { size, size } },
    [LU_SIGN_UPRIGHT_CROSS] = { 0, { size * G_SQRT2, 0 } },
    [LU_SIGN_RING] = { size + 1.5 },
    [LU_SIGN_SIGHT] = { SIGHT * 0.6, { SIGHT, 0 } },
  };
  LuVec arm = signs[mark->sign].arm;

  if (signs[mark->sign].radius > 0)
    cairo_arc (cr, at.x, at.y, signs[mark->sign].radius, 0, 2 * G_PI);
  for (int i = 0; i < 2 && lu_vec_length (arm) > 0; i++)
    {
      cairo_move_to (cr, at.x - arm.x, at.y - arm.y);
      cairo_line_to (cr, at.x + arm.x, at.y + arm.y);
      arm = lu_vec_right (arm);
    }
}

static void
include (LuBox *box, LuVec at, double radius)
{
  double right = box->width > 0 ? MAX (box->x + box->width, at.x + radius) : at.x + radius;
  double bottom = box->width > 0 ? MAX (box->y + box->height, at.y + radius) : at.y + radius;

  box->x = box->width > 0 ? MIN (box->x, at.x - radius) : at.x - radius;
  box->y = box->width > 0 ? MIN (box->y, at.y - radius) : at.y - radius;
  box->width = right - box->x;
  box->height = bottom - box->y;
}

static void
include_mark (LuBox *box, const LuMark *mark, const LuView *view, const LuFigures *figures)
{
  if (mark->type == LU_MARK_LABEL && mark->box.width > 0)
    {
      include (box, (LuVec){ mark->box.x, mark->box.y }, 2);
      if (mark->leads)
        include (box, lu_view_to_pixels (view, mark->at), 2);
      include (box, (LuVec){ mark->box.x + mark->box.width, mark->box.y + mark->box.height }, 2);
    }
  else if (mark->paths != NULL)
    {
      LU_FOREACH_PTR (GArray, path, mark->paths)
        LU_FOREACH (const LuVec, point, path)
          include (box, lu_view_to_pixels (view, *point), BLEED);
    }
  else if (mark->type != LU_MARK_LABEL)
    include (box, lu_view_to_pixels (view, mark->at),
             (mark->type == LU_MARK_CIRCLE ? mark->radius : lu_figures_extent (figures, mark->kind))
                     * view->scale
                 + BLEED);
}

static LuBox
clip (LuBox box, const LuView *view)
{
  double left = floor (CLAMP (box.x, 0, view->width));
  double top = floor (CLAMP (box.y, 0, view->height));

  return (LuBox){ left, top, ceil (CLAMP (box.x + box.width, 0, view->width)) - left,
                  ceil (CLAMP (box.y + box.height, 0, view->height)) - top };
}

LuBox
lu_painter_lay_out (LuScene *scene, const LuView *view, const LuTheme *theme)
{
  LuBox box = { 0 };

  lu_labels_lay_out (scene, view, theme);
  LU_FOREACH (const LuMark, mark, scene->marks)
    include_mark (&box, mark, view, &scene->figures);
  return clip (box, view);
}

static void
paint_mark (const LuPainter *painter, const LuMark *mark, const LuStyle *style)
{
  LuStyle used = *style;
  LuBox box = { 0 };

  if (style->fill == 0 && style->stroke == 0)
    return;
  include_mark (&box, mark, painter->view, painter->figures);
  if (box.width == 0 || !lu_box_overlaps (&box, &painter->clip))
    return;

  switch (mark->type)
    {
    case LU_MARK_AREA:
    case LU_MARK_LINES:
      trace_paths (painter, mark);
      break;
    case LU_MARK_CIRCLE:
      lu_painter_trace_shape (painter, &(LuShape){ { mark->at }, 1, mark->radius }, 0);
      break;
    case LU_MARK_HALO:
      lu_painter_trace_halo (painter, mark);
      break;
    case LU_MARK_SIGN:
      trace_sign (painter, mark);
      break;
    case LU_MARK_FIGURE:
      lu_painter_paint_figure (painter, mark, style);
      return;
    default:
      return;
    }
  if (mark->type == LU_MARK_LINES)
    used.fill = 0;
  if (MAX (box.width, box.height) > MOST_DASHED_PIXELS)
    used.dash = used.gap = 0;
  lu_painter_ink (painter->cr, &used);
}

/* The halos of one ink that come together from @first on are one shape, with one rim. Returns how
 * many they are, which is at most @most. */
static guint
paint_halos (const LuPainter *painter, const LuMark *first, guint most, const LuStyle *style)
{
  LuStyle rim = { 0, style->stroke, 2 * style->width, style->dash, style->gap };
  guint count = 1;

  while (count < most && first[count].type == LU_MARK_HALO && first[count].ink == first->ink)
    count++;
  for (guint i = 0; i < count; i++)
    paint_mark (painter, &first[i], &rim);
  for (guint i = 0; i < count; i++)
    paint_mark (painter, &first[i], &(LuStyle){ style->fill });
  return count;
}

void
lu_painter_clear (cairo_t *cr, const LuTheme *theme)
{
  lu_painter_set_colour (cr, theme->surround);
  cairo_paint (cr);
}

void
lu_painter_paint (cairo_t *cr, const LuScene *scene, const LuView *view, const LuTheme *theme)
{
  LuPainter painter = { cr, view, &scene->figures, lu_painter_get_clip (cr) };
  gboolean lettered = FALSE;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < scene->marks->len; i++)
    {
      const LuMark *mark = &g_array_index (scene->marks, LuMark, i);
      const LuStyle *style = &theme->styles[mark->ink];

      /* The names of places lie on the ground, under whoever stands there. */
      if (!lettered && lu_mark_is_troops (mark))
        lu_labels_paint (cr, scene, view, theme, FALSE);
      lettered |= lu_mark_is_troops (mark);
      if (mark->type == LU_MARK_HALO && style->fill != 0)
        i += paint_halos (&painter, mark, scene->marks->len - i, style) - 1;
      else
        paint_mark (&painter, mark, style);
    }
  if (!lettered)
    lu_labels_paint (cr, scene, view, theme, FALSE);
  lu_labels_paint (cr, scene, view, theme, TRUE);
  cairo_restore (cr);
}
