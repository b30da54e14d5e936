#include "draw/lu-painter.h"

#include "draw/lu-labels.h"

/* Pixels. */
#define HALO 2.5
#define MIN_RADIUS 2.2
#define MIN_EMBLEM 3.0
#define SIGN_MIN 3.5
#define SIGHT 9.0
#define BLEED 12.0 /* past a shape's own edge, for its stroke, halo or sign */

/* Cairo's fixed point gives out at about eight million. */
#define FAR_PIXELS 4e6

/* For a PDF, Cairo works out every dash of a line, in view or not. */
#define MOST_DASHED_PIXELS 1e6

typedef struct
{
  cairo_t *cr;
  const LuView *view;
  const LuFigures *figures;
  LuBox clip;
} Painter;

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

void
lu_painter_ink (cairo_t *cr, const LuStyle *style)
{
  double dashes[] = { style->dash, style->gap };

  if (style->fill != 0)
    {
      lu_painter_set_colour (cr, style->fill);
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
line_to (const Painter *painter, LuVec floor)
{
  LuVec at = lu_view_to_pixels (painter->view, floor);

  cairo_line_to (painter->cr, CLAMP (at.x, -FAR_PIXELS, FAR_PIXELS),
                 CLAMP (at.y, -FAR_PIXELS, FAR_PIXELS));
}

static void
trace_paths (const Painter *painter, const LuMark *mark)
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

/* The shape made @grow pixels larger all round. */
static void
trace_shape (const Painter *painter, const LuShape *shape, double grow)
{
  double radius = shape->radius * painter->view->scale + grow;
  LuVec corners[4];

  radius = MAX (radius, shape->radius > 0 ? MIN_RADIUS + MIN (grow, 0) : 0);
  if (radius < 0 || radius > FAR_PIXELS / 2)
    return;
  for (guint i = 0; i < shape->n_corners; i++)
    corners[i] = lu_view_to_pixels (painter->view, shape->corners[i]);

  /* Corners run anticlockwise on the floor, and the surface's Y runs the other way. */
  cairo_new_sub_path (painter->cr);
  for (guint i = 0; i < shape->n_corners; i++)
    {
      LuVec in = lu_vec_sub (corners[i], corners[i == 0 ? shape->n_corners - 1 : i - 1]);
      LuVec out = lu_vec_sub (corners[i + 1 == shape->n_corners ? 0 : i + 1], corners[i]);

      if (lu_vec_length (in) == 0)
        cairo_arc (painter->cr, corners[i].x, corners[i].y, radius, 0, 2 * G_PI);
      else
        cairo_arc_negative (painter->cr, corners[i].x, corners[i].y, radius, atan2 (in.x, -in.y),
                            atan2 (out.x, -out.y));
    }
  cairo_close_path (painter->cr);
}

static LuOutline
get_outline (const Painter *painter, const LuMark *mark)
{
  return lu_piece_outline (
      &(LuPiece){ .kind = mark->kind, .at = lu_point_from_vec (mark->at), .facing = mark->facing },
      painter->figures);
}

static void
paint_part (const Painter *painter, LuShape shape, const LuStyle *style)
{
  trace_shape (painter, &shape, 0);
  lu_painter_ink (painter->cr, style);
}

/* Barrel, trail and wheels, all inside the outline that is measured from. */
static void
paint_gun (const Painter *painter, const LuMark *mark, const LuStyle *style)
{
  const LuFigures *size = painter->figures;
  LuVec forward = lu_vec_from_heading (mark->facing);
  LuVec right = lu_vec_right (forward);
  LuStyle solid = { .fill = style->stroke };
  double tyre = size->wheels_width / 6;

  paint_part (painter, lu_shape_box (mark->at, forward, tyre / 2, size->wheels_width), &solid);
  paint_part (painter,
              lu_shape_box (lu_vec_step (mark->at, forward, size->gun_length / -4), forward,
                            size->gun_length / 2, size->gun_width * 0.45),
              &solid);
  paint_part (painter,
              lu_shape_box (lu_vec_step (mark->at, forward, (tyre - size->gun_length) / 2), forward,
                            tyre, size->gun_width),
              &solid);
  for (int hand = -1; hand <= 1; hand += 2)
    paint_part (
        painter,
        lu_shape_oblong (lu_vec_step (mark->at, right, hand * (size->wheels_width - tyre) / 2),
                         forward, size->wheels_length, tyre),
        &solid);
  paint_part (painter,
              mark->emblem == LU_EMBLEM_NONE
                  ? lu_shape_box (lu_vec_step (mark->at, forward, size->gun_length * 3 / 16),
                                  forward, size->gun_length * 5 / 8, size->gun_width * 0.9)
                  : lu_shape_box (lu_vec_step (mark->at, forward, size->gun_length / 12), forward,
                                  size->gun_length * 3 / 8, size->wheels_width / 2),
              style);
}

/* A polygon or a star, upright on the screen. Its corners are so many of a man's radius out. */
typedef struct
{
  int corners;
  double turn; /* of the first from straight up, in corners */
  double outer, inner;
} Emblem;

static const Emblem emblems[LU_EMBLEM_TROOP + LU_N_TROOP_EMBLEMS] = {
  [LU_EMBLEM_GUNNER] = { 4, 0.5, 1.3, 1.3 },
  [LU_EMBLEM_TROOP] = { 3, 0, 1.7, 1.7 },
  { 4, 0, 1.5, 1.5 },
  { 3, 0.5, 1.7, 1.7 },
  { 10, 0, 1.9, 0.9 },
};

static void
paint_emblem (const Painter *painter, const Emblem *emblem, LuVec place, const LuStyle *style)
{
  LuVec at = lu_view_to_pixels (painter->view, place);
  double radius = MAX (painter->figures->infantry_width / 2 * painter->view->scale, MIN_EMBLEM);
  LuStyle fine = *style;

  for (int i = 0; i < emblem->corners; i++)
    {
      double angle = 2 * G_PI * (i + emblem->turn) / emblem->corners;
      double reach = radius * (i % 2 == 0 ? emblem->outer : emblem->inner) - style->width / 2;

      cairo_line_to (painter->cr, at.x + reach * sin (angle), at.y - reach * cos (angle));
    }
  cairo_close_path (painter->cr);
  fine.width = MIN (style->width, radius / 2.5);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_MITER);
  lu_painter_ink (painter->cr, &fine);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
}

/* Two fills cost half of a fill and a stroke, and figures are most of any picture. */
static void
paint_stand (const Painter *painter, LuShape shape, const LuStyle *style)
{
  paint_part (painter, shape, &(LuStyle){ .fill = style->stroke });
  trace_shape (painter, &shape, -style->width);
  lu_painter_ink (painter->cr, &(LuStyle){ .fill = style->fill });
}

static void
paint_man (const Painter *painter, const LuMark *mark, LuVec at, const LuStyle *style)
{
  if (mark->emblem != LU_EMBLEM_NONE)
    paint_emblem (painter, &emblems[mark->emblem], at, style);
  else
    paint_stand (painter, lu_shape_disc (at, painter->figures->infantry_width / 2), style);
}

/* Dismounted, he stands at the head of a mere stroke of a horse. */
static void
paint_horseman (const Painter *painter, const LuMark *mark, const LuStyle *style)
{
  const LuFigures *size = painter->figures;
  LuShape horse = get_outline (painter, mark).parts[0];
  LuStyle solid = { .fill = style->stroke != 0 ? style->stroke : style->fill };

  if (mark->dismounted)
    paint_part (painter,
                lu_shape_box (mark->at, lu_vec_from_heading (mark->facing), size->cavalry_length,
                              MAX (size->cavalry_width / 4, 1 / painter->view->scale)),
                &solid);
  else
    paint_stand (painter, horse, style);

  /* The horse's head shows only where there is room to see it. */
  if (mark->dismounted || mark->emblem != LU_EMBLEM_NONE)
    paint_man (painter, mark, horse.corners[1], style);
  else if (size->cavalry_width * painter->view->scale > 9)
    paint_part (painter, lu_shape_disc (horse.corners[1], size->cavalry_width / 5), &solid);
}

static void
paint_figure (const Painter *painter, const LuMark *mark, const LuStyle *style)
{
  if (mark->kind == LU_KIND_GUN)
    paint_gun (painter, mark, style);
  else if (mark->kind == LU_KIND_CAVALRY)
    paint_horseman (painter, mark, style);
  else
    paint_man (painter, mark, mark->at, style);
}

static void
trace_halo (const Painter *painter, const LuMark *mark)
{
  LuOutline outline = get_outline (painter, mark);

  for (guint i = 0; i < outline.n_parts; i++)
    trace_shape (painter, &outline.parts[i], HALO);
}

static double
get_sign_size (const LuView *view, const LuFigures *figures)
{
  return MAX (figures->infantry_width * view->scale * 0.5, SIGN_MIN);
}

static void
trace_sign (const Painter *painter, const LuMark *mark)
{
  cairo_t *cr = painter->cr;
  LuVec at = lu_view_to_pixels (painter->view, mark->at);
  double size = get_sign_size (painter->view, painter->figures);
  double radii[] = { [LU_SIGN_DOT] = SIGN_MIN,
                     [LU_SIGN_CROSS] = 0,
                     [LU_SIGN_RING] = size + 1.5,
                     [LU_SIGN_SIGHT] = SIGHT * 0.6 };
  LuVec arm = mark->sign == LU_SIGN_CROSS ? (LuVec){ size, size } : (LuVec){ SIGHT, 0 };

  if (radii[mark->sign] > 0)
    cairo_arc (cr, at.x, at.y, radii[mark->sign], 0, 2 * G_PI);
  for (int i = 0; i < 2 && (mark->sign == LU_SIGN_CROSS || mark->sign == LU_SIGN_SIGHT); i++)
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
paint_mark (const Painter *painter, const LuMark *mark, const LuStyle *style)
{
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
      trace_shape (painter, &(LuShape){ { mark->at }, 1, mark->radius }, 0);
      break;
    case LU_MARK_HALO:
      trace_halo (painter, mark);
      break;
    case LU_MARK_SIGN:
      trace_sign (painter, mark);
      break;
    case LU_MARK_FIGURE:
      paint_figure (painter, mark, style);
      return;
    default:
      return;
    }
  lu_painter_ink (painter->cr, MAX (box.width, box.height) <= MOST_DASHED_PIXELS
                                   ? style
                                   : &(LuStyle){ style->fill, style->stroke, style->width });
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
  Painter painter = { cr, view, &scene->figures, lu_painter_get_clip (cr) };
  gboolean lettered = FALSE;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  LU_FOREACH (const LuMark, mark, scene->marks)
    {
      /* The names of places lie on the ground, under whoever stands there. */
      if (!lettered && lu_mark_is_troops (mark))
        lu_labels_paint (cr, scene, view, theme, FALSE);
      lettered |= lu_mark_is_troops (mark);
      paint_mark (&painter, mark, &theme->styles[mark->ink]);
    }
  if (!lettered)
    lu_labels_paint (cr, scene, view, theme, FALSE);
  lu_labels_paint (cr, scene, view, theme, TRUE);
  cairo_restore (cr);
}
