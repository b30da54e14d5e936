#include "draw/lu-warp.h"

/* Pixels round the picture, in which the cut edges of shapes lie unseen. */
#define MARGIN 32.0

/* Inches. */
#define MOST_SAG 0.003
#define HALO 0.15

/* Of a man's width, so that a sign shows round the base of the real one. */
#define SIGN_SHARE 0.6

#define MOST_CHORDS 2000

typedef struct
{
  const LuWarp *warp;
  const LuFigures *figures; /* on the floor */
  LuScene *scene;
} Warping;

/* How far inside one of the picture's four edges, times the point's nearness. What is inside two
 * opposite edges is on the near side of the horizon. */
static double
get_inside (const LuWarp *warp, int edge, LuVec at)
{
  const double *axis = warp->mapping.m[edge / 2];
  const double *depth = warp->mapping.m[2];
  double along = axis[0] * at.x + axis[1] * at.y + axis[2];
  double w = depth[0] * at.x + depth[1] * at.y + depth[2];

  return edge % 2 == 0 ? along + MARGIN * w
                       : ((edge < 2 ? warp->size.x : warp->size.y) + MARGIN) * w - along;
}

/* Sutherland and Hodgman's way; it serves for open paths too, since the joins are unseen. */
static GArray *
cut (const LuWarp *warp, int edge, const GArray *path, gboolean closed)
{
  GArray *kept = g_array_sized_new (FALSE, FALSE, sizeof (LuVec), path->len + 2);

  for (guint i = 0; i < path->len; i++)
    {
      LuVec at = g_array_index (path, LuVec, i);
      LuVec next = closed || i + 1 < path->len ? lu_ring_next ((GArray *) path, i) : at;
      double here = get_inside (warp, edge, at);
      double there = get_inside (warp, edge, next);

      if (here >= 0)
        g_array_append_val (kept, at);
      if ((here >= 0) != (there >= 0))
        g_array_append_vals (kept, (LuVec[]){ lu_vec_mix (at, next, here / (here - there)) }, 1);
    }
  return kept;
}

static gboolean
map (const LuWarp *warp, LuVec floor, LuVec *place)
{
  LuVec pixels = { 0, 0 };
  gboolean near = lu_mapping_apply (&warp->mapping, floor, &pixels);

  *place = lu_warp_place (pixels);
  return near;
}

static gboolean
shows (const LuWarp *warp, LuVec floor)
{
  for (int edge = 0; edge < 4; edge++)
    if (!(get_inside (warp, edge, floor) >= 0))
      return FALSE;
  return TRUE;
}

static gboolean
shows_all (const LuWarp *warp, const GArray *path)
{
  LU_FOREACH (const LuVec, point, path)
    if (!shows (warp, *point))
      return FALSE;
  return TRUE;
}

static GArray *
map_path (const LuWarp *warp, GArray *floor, gboolean closed)
{
  GArray *path = g_array_copy (floor);

  for (int edge = 0; edge < 4 && !shows_all (warp, path); edge++)
    {
      g_autoptr (GArray) whole = path;

      path = cut (warp, edge, whole, closed);
    }
  LU_FOREACH (LuVec, point, path)
    map (warp, *point, point);
  return path;
}

static void
add_paths (const Warping *self, LuMarkType type, LuInk ink, GPtrArray *floor)
{
  g_autoptr (GPtrArray) paths = lu_paths_new ();

  LU_FOREACH_PTR (GArray, path, floor)
    {
      g_autoptr (GArray) mapped = map_path (self->warp, path, type == LU_MARK_AREA);

      if (mapped->len > 1)
        g_ptr_array_add (paths, g_steal_pointer (&mapped));
    }
  if (paths->len > 0)
    lu_scene_add_paths (self->scene, type, ink, paths);
}

/* Anticlockwise from the angle @from. */
static void
add_arc (GArray *ring, LuVec centre, double radius, double from, double sweep)
{
  double step = sqrt (8 * MOST_SAG / MAX (radius, MOST_SAG));
  int chords = (int) CLAMP (ceil (sweep / step), 1, MOST_CHORDS);

  for (int i = 0; i <= chords; i++)
    {
      double angle = from + sweep * i / chords;
      LuVec at = lu_vec_step (centre, (LuVec){ cos (angle), sin (angle) }, radius);

      g_array_append_val (ring, at);
    }
}

static GArray *
flatten (const LuShape *shape, double grow)
{
  GArray *ring = lu_array_new (LuVec);
  guint count = shape->n_corners;

  for (guint i = 0; i < count; i++)
    {
      LuVec in = lu_vec_sub (shape->corners[i], shape->corners[(i + count - 1) % count]);

      add_arc (ring, shape->corners[i], shape->radius + grow, atan2 (-in.x, in.y),
               2 * G_PI / count);
    }
  return ring;
}

static void
add_outline (const Warping *self, LuInk ink, const LuOutline *outline, double grow)
{
  g_autoptr (GPtrArray) rings = lu_paths_new ();

  for (guint i = 0; i < outline->n_parts; i++)
    g_ptr_array_add (rings, flatten (&outline->parts[i], grow));
  add_paths (self, LU_MARK_AREA, ink, rings);
}

static void
add_circle (const Warping *self, LuInk ink, LuVec centre, double radius)
{
  add_outline (self, ink, &(LuOutline){ { lu_shape_disc (centre, radius) }, 1 }, 0);
}

/* A figure is a plain outline here; its mark stays only for the labels to keep clear of. */
static void
add_piece (const Warping *self, const LuMark *mark)
{
  LuPiece piece = { .kind = mark->kind,
                    .at = lu_point_from_vec (mark->at),
                    .facing = mark->facing };
  LuOutline outline = lu_piece_outline (&piece, self->figures);
  LuMark figure = { LU_MARK_FIGURE, LU_INK_UNSEEN, .kind = mark->kind };
  LuVec ahead;

  if (mark->ink != LU_INK_UNSEEN)
    add_outline (self, mark->ink, &outline, mark->type == LU_MARK_HALO ? HALO : 0);
  if (mark->type != LU_MARK_FIGURE || !shows (self->warp, mark->at)
      || !map (self->warp, lu_vec_add (mark->at, lu_vec_from_heading (mark->facing)), &ahead))
    return;
  map (self->warp, mark->at, &figure.at);
  figure.facing = lu_heading_from_vec (lu_vec_sub (ahead, figure.at));
  g_array_append_val (self->scene->marks, figure);
}

static void
add_cross (const Warping *self, LuInk ink, LuVec at, double size)
{
  g_autoptr (GPtrArray) arms = lu_paths_new ();

  for (int hand = -1; hand <= 1; hand += 2)
    {
      LuVec arm = { size * hand, size };

      lu_paths_add (arms, (LuVec[]){ lu_vec_sub (at, arm), lu_vec_add (at, arm) }, 2);
    }
  add_paths (self, LU_MARK_LINES, ink, arms);
}

static void
add_sign (const Warping *self, const LuMark *mark)
{
  double size = self->figures->infantry_width * SIGN_SHARE;
  LuVec at;

  if (mark->ink == LU_INK_UNSEEN)
    return;
  if (mark->sign == LU_SIGN_CROSS)
    add_cross (self, mark->ink, mark->at, size);
  else if (mark->sign == LU_SIGN_RING)
    add_circle (self, mark->ink, mark->at, size);
  else if (shows (self->warp, mark->at) && map (self->warp, mark->at, &at))
    lu_scene_add_sign (self->scene, mark->ink, mark->sign, at);
}

/* The step from @at to where the floor's @step from @floor falls; none past the horizon. */
static LuVec
map_step (const LuWarp *warp, LuVec floor, LuVec at, LuVec step)
{
  LuVec end;

  return map (warp, lu_vec_add (floor, step), &end) ? lu_vec_sub (end, at) : (LuVec){ 0, 0 };
}

static void
add_label (const Warping *self, const LuMark *mark)
{
  LuMark *label;
  LuVec at, across, up;

  if (!shows (self->warp, mark->at) || !map (self->warp, mark->at, &at))
    return;
  across = map_step (self->warp, mark->at, at, (LuVec){ mark->half.x, 0 });
  up = map_step (self->warp, mark->at, at, (LuVec){ 0, mark->half.y });
  label = lu_scene_take_label (self->scene, mark->ink, at,
                               map_step (self->warp, mark->at, at, lu_vec_unit (mark->away)),
                               g_strdup (mark->text));
  label->half = (LuVec){ fabs (across.x) + fabs (up.x), fabs (across.y) + fabs (up.y) };
  label->leads = mark->leads;
  label->inside = mark->inside;
}

static void
add_mark (const Warping *self, const LuMark *mark)
{
  if (mark->paths != NULL)
    add_paths (self, mark->type, mark->ink, mark->paths);
  else if (mark->type == LU_MARK_CIRCLE)
    add_circle (self, mark->ink, mark->at, mark->radius);
  else if (mark->type == LU_MARK_SIGN)
    add_sign (self, mark);
  else if (mark->type == LU_MARK_LABEL)
    add_label (self, mark);
  else
    add_piece (self, mark);
}

static LuFigures
scale_figures (LuFigures figures, double scale)
{
  double *sizes[] = { &figures.infantry_width, &figures.cavalry_length, &figures.cavalry_width,
                      &figures.gun_length,     &figures.gun_width,      &figures.wheels_length,
                      &figures.wheels_width };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    *sizes[i] *= scale;
  return figures;
}

LuScene *
lu_warp_scene (const LuWarp *self, const LuScene *scene)
{
  LuFigures figures = scale_figures (scene->figures, self->scale);
  Warping warping = { self, &scene->figures, lu_scene_new_for_figures (&figures) };

  LU_FOREACH (const LuMark, mark, scene->marks)
    add_mark (&warping, mark);
  return warping.scene;
}

LuView
lu_warp_get_view (const LuWarp *self)
{
  return (LuView){ self->size.x, self->size.y, lu_warp_place (lu_vec_scale (self->size, 0.5)), 1 };
}
