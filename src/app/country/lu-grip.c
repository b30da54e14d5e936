#include "app/country/lu-grip.h"

#include "orders/lu-phrase.h"

/* Pixels. The frame stands off, so that a small house is not lost under its handles. */
#define KNOB 5.0
#define MARGIN 8.0
#define STALK 30.0
#define REACH 16.0
#define ROOM 36.0 /* that a side needs for a handle in its middle */

#define TURN_DEGREES 5

static void
add_frame (GArray *grips, const LuFrame *frame, double pixel)
{
  for (int x = -1; x <= 1; x++)
    for (int y = -1; y <= 1; y++)
      {
        LuVec side = { x, y };
        LuGrip grip = { LU_GRIP_FRAME, lu_frame_get_point (frame, side, MARGIN * pixel), side };

        if ((x != 0 || y != 0) && (x != 0 || frame->size.x > ROOM * pixel)
            && (y != 0 || frame->size.y > ROOM * pixel))
          g_array_append_val (grips, grip);
      }
}

static void
add_points (GArray *grips, const LuSketch *sketch, gboolean with_bends, double pixel)
{
  guint n_edges = sketch->points->len - (lu_sketch_get_form (sketch) != LU_FORM_AREA);

  for (guint i = 0; i < sketch->points->len; i++)
    {
      LuVec next = lu_ring_next (sketch->points, i);
      LuGrip point = { LU_GRIP_POINT, lu_sketch_get_point (sketch, i), .index = i };
      LuGrip bend = { LU_GRIP_BEND, lu_vec_mix (point.at, next, 0.5), .index = i };

      g_array_append_val (grips, point);
      if (with_bends && i < n_edges && lu_vec_distance (point.at, next) > ROOM * pixel)
        g_array_append_val (grips, bend);
    }
}

/* A straight line is turned from its side. */
static LuVec
get_stalk_side (const LuSketch *sketch, const LuFrame *frame)
{
  return sketch->points->len == 2 && frame->size.y > frame->size.x ? (LuVec){ 1, 0 }
                                                                   : (LuVec){ 0, 1 };
}

GArray *
lu_grips_list (const LuSketch *sketch, gboolean by_corners, double pixel)
{
  GArray *grips = lu_array_new (LuGrip);
  LuFrame frame = lu_sketch_get_frame (sketch);
  LuVec side = get_stalk_side (sketch, &frame);
  LuGrip turn = { LU_GRIP_TURN, lu_frame_get_point (&frame, side, STALK * pixel), side };

  if (lu_sketch_get_form (sketch) == LU_FORM_SPOT)
    return grips;
  if (!by_corners)
    g_array_append_val (grips, turn);
  if (by_corners || sketch->points->len == 2)
    add_points (grips, sketch, by_corners, pixel);
  else
    add_frame (grips, &frame, pixel);
  return grips;
}

LuGrip
lu_grips_find (GArray *grips, const LuSketch *sketch, LuVec point, double pixel)
{
  double least = MIN (REACH * pixel, lu_vec_distance (point, lu_sketch_get_frame (sketch).centre));
  LuGrip nearest = { LU_GRIP_NONE };

  /* The middle of a straight wall is a handle too, when its corners are shown. */
  least = MAX (least, KNOB * pixel);
  LU_FOREACH (const LuGrip, grip, grips)
    if (lu_vec_distance (grip->at, point) < least)
      {
        least = lu_vec_distance (grip->at, point);
        nearest = *grip;
      }
  return nearest;
}

void
lu_grip_show_knob (LuVec at, double radius, LuScene *scene)
{
  lu_scene_add_circle (scene, LU_INK_SELECTED, at, radius);
  lu_scene_add_circle (scene, LU_INK_STRING, at, radius);
}

static void
show_frame (const LuFrame *frame, double pixel, LuScene *scene)
{
  LuVec corners[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    corners[i] = lu_frame_get_point (frame, corners[i], MARGIN * pixel);
  lu_scene_add_line (scene, LU_INK_BOX, corners, G_N_ELEMENTS (corners));
}

static void
show_stalk (const LuGrip *grip, const LuFrame *frame, double pixel, LuScene *scene)
{
  lu_scene_add_line (scene, LU_INK_BOX,
                     (LuVec[]){ lu_frame_get_point (frame, grip->side, 0), grip->at }, 2);
  lu_scene_add_circle (scene, LU_INK_FLOOR, grip->at, (KNOB + 2) * pixel);
  lu_scene_add_circle (scene, LU_INK_STRING, grip->at, (KNOB + 2) * pixel);
  lu_scene_add_circle (scene, LU_INK_SELECTED, grip->at, (KNOB - 1.5) * pixel);
}

void
lu_grips_show (GArray *grips, const LuSketch *sketch, double pixel, LuScene *scene)
{
  LuFrame frame = lu_sketch_get_frame (sketch);

  if (grips->len == 0 || g_array_index (grips, LuGrip, grips->len - 1).type == LU_GRIP_FRAME)
    show_frame (&frame, pixel, scene);
  LU_FOREACH (const LuGrip, grip, grips)
    if (grip->type == LU_GRIP_TURN)
      show_stalk (grip, &frame, pixel, scene);
    else
      lu_grip_show_knob (grip->at, (grip->type == LU_GRIP_BEND ? KNOB - 2 : KNOB) * pixel, scene);
}

static void
pull_body (LuPull *self, LuVec by, const LuSnap *snap, const LuTable *table)
{
  LuVec shift = lu_snap_shift (snap, by);

  lu_sketch_shift (self->sketch, shift);
  self->order = lu_sketch_phrase_altering (self->sketch);
  lu_phrase_add_word (self->order, "by");
  lu_phrase_add_point (self->order, table, shift);
  self->note = lu_point_format (lu_sketch_get_frame (self->sketch).centre, table->unit);
}

static void
pull_turn (LuPull *self, const LuGrip *grip, LuVec by)
{
  LuVec arm = lu_vec_sub (grip->at, lu_sketch_get_middle (self->sketch));
  LuVec pulled = lu_vec_add (arm, by);
  double radians = atan2 (lu_vec_cross (pulled, arm), lu_vec_dot (pulled, arm));
  int degrees = (int) lround (radians * 180 / G_PI / TURN_DEGREES) * TURN_DEGREES;

  lu_sketch_turn (self->sketch, degrees * LU_DEGREE);
  self->order = lu_sketch_phrase_altering (self->sketch);
  g_string_append_printf (self->order, " turn %d", degrees);
  /* Translators: an angle in degrees. */
  self->note = g_strdup_printf (_ ("%d°"), ABS (degrees));
}

static double
resize (const LuSnap *snap, double size, double side, double by)
{
  return side != 0 ? MAX (lu_snap_length (snap, size + side * by), snap->step) : size;
}

static void
pull_frame (LuSketch *sketch, const LuGrip *grip, LuVec by, const LuSnap *snap)
{
  LuFrame frame = lu_sketch_get_frame (sketch);
  LuVec size = {
    resize (snap, frame.size.x, grip->side.x, lu_vec_dot (by, lu_vec_right (frame.forward))),
    resize (snap, frame.size.y, grip->side.y, lu_vec_dot (by, frame.forward)),
  };

  lu_sketch_stretch (sketch, size, grip->side);
}

static void
pull_point (LuSketch *sketch, const LuGrip *grip, LuVec by, const LuSnap *snap)
{
  guint index = grip->index + (grip->type == LU_GRIP_BEND);

  if (grip->type == LU_GRIP_BEND)
    g_array_insert_vals (sketch->points, index, &grip->at, 1);
  g_array_index (sketch->points, LuVec, index) = lu_snap_point (snap, lu_vec_add (grip->at, by));
  lu_sketch_drop_point_near_neighbour (sketch, index, KNOB * snap->pixel);
}

static gboolean
is_same (const LuSketch *a, const LuSketch *b)
{
  gboolean same = a->points->len == b->points->len;

  for (guint i = 0; same && i < a->points->len; i++)
    same = lu_within (lu_vec_distance (lu_sketch_get_point (a, i), lu_sketch_get_point (b, i)), 0);
  return same;
}

static void
pull_outline (LuPull *self, const LuGrip *grip, LuVec by, const LuSnap *snap, const LuTable *table)
{
  (grip->type == LU_GRIP_FRAME ? pull_frame : pull_point) (self->sketch, grip, by, snap);
  self->order = lu_sketch_phrase_outline (self->sketch, table);
  self->note = lu_sketch_dup_size (self->sketch, table->unit);
}

LuPull *
lu_pull_new (const LuGrip *grip,
             const LuSketch *sketch,
             LuVec by,
             const LuSnap *snap,
             const LuTable *table)
{
  LuPull *self = g_new0 (LuPull, 1);

  self->sketch = lu_sketch_copy (sketch);
  if (grip->type == LU_GRIP_BODY)
    pull_body (self, by, snap, table);
  else if (grip->type == LU_GRIP_TURN)
    pull_turn (self, grip, by);
  else
    pull_outline (self, grip, by, snap, table);
  if (is_same (sketch, self->sketch))
    g_string_free (g_steal_pointer (&self->order), TRUE);
  return self;
}

void
lu_pull_free (LuPull *self)
{
  if (self->order != NULL)
    g_string_free (self->order, TRUE);
  lu_sketch_free (self->sketch);
  g_free (self->note);
  g_free (self);
}
