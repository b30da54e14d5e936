#include "draw/lu-figures.h"

/* Pixels. */
#define HALO 2.5
#define MIN_RADIUS 2.2
#define MIN_EMBLEM 3.0

/* Of a small man's radius, so that an open one stays open. */
#define MOST_RIM 0.42

void
lu_painter_trace_shape (const LuPainter *painter, const LuShape *shape, double grow)
{
  double radius =
      MAX (shape->radius * painter->view->scale, shape->radius > 0 ? MIN_RADIUS : 0) + grow;
  LuVec corners[4];

  if (radius < 0 || radius > LU_FAR_PIXELS / 2)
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
get_outline (const LuPainter *painter, const LuMark *mark)
{
  return lu_piece_outline (
      &(LuPiece){ .kind = mark->kind, .at = lu_point_from_vec (mark->at), .facing = mark->facing },
      painter->figures);
}

static void
paint_part (const LuPainter *painter, LuShape shape, const LuStyle *style)
{
  lu_painter_trace_shape (painter, &shape, 0);
  lu_painter_ink (painter->cr, style);
}

/* Barrel, trail and wheels, all inside the outline that is measured from. */
static void
paint_gun (const LuPainter *painter, const LuMark *mark, const LuStyle *style)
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
paint_emblem (const LuPainter *painter, const Emblem *emblem, LuVec place, const LuStyle *style)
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
paint_stand (const LuPainter *painter, LuShape shape, const LuStyle *style)
{
  double radius = MAX (shape.radius * painter->view->scale, MIN_RADIUS);

  paint_part (painter, shape, &(LuStyle){ .fill = style->stroke });
  lu_painter_trace_shape (painter, &shape, -MIN (style->width, MOST_RIM * radius));
  lu_painter_ink (painter->cr, &(LuStyle){ .fill = style->fill });
}

static void
paint_man (const LuPainter *painter, const LuMark *mark, LuVec at, const LuStyle *style)
{
  if (mark->emblem != LU_EMBLEM_NONE)
    paint_emblem (painter, &emblems[mark->emblem], at, style);
  else
    paint_stand (painter, lu_shape_disc (at, painter->figures->infantry_width / 2), style);
}

/* Dismounted, he stands at the head of a mere stroke of a horse. */
static void
paint_horseman (const LuPainter *painter, const LuMark *mark, const LuStyle *style)
{
  const LuFigures *size = painter->figures;
  LuShape horse = get_outline (painter, mark).parts[0];
  LuStyle solid = { .fill = style->stroke };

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

void
lu_painter_paint_figure (const LuPainter *painter, const LuMark *mark, const LuStyle *style)
{
  if (mark->kind == LU_KIND_GUN)
    paint_gun (painter, mark, style);
  else if (mark->kind == LU_KIND_CAVALRY)
    paint_horseman (painter, mark, style);
  else
    paint_man (painter, mark, mark->at, style);
}

void
lu_painter_trace_halo (const LuPainter *painter, const LuMark *mark)
{
  LuOutline outline = get_outline (painter, mark);

  for (guint i = 0; i < outline.n_parts; i++)
    lu_painter_trace_shape (painter, &outline.parts[i], HALO);
}
