#include "app/country/lu-sketch.h"

#include "orders/lu-phrase.h"

/* Inches. A turned outline that was typed to two decimals is still square. */
#define SQUARE_SLACK 0.03

/* A little past the half-right angle, so that a frame does not flip at a turn of just that. */
#define FORWARD_COSINE 0.7

LuSketch *
lu_sketch_new (LuFeatureKind kind, LuUnit unit)
{
  LuSketch *self = g_new (LuSketch, 1);
  LuFeature standard = lu_feature_get_standard (kind, unit);

  *self = (LuSketch){ kind, "", lu_array_new (LuVec), standard.width, standard.height };
  return self;
}

LuSketch *
lu_sketch_new_from_feature (const LuFeature *feature)
{
  LuSketch *self = lu_sketch_new (feature->kind, LU_UNIT_INCH);

  self->name = feature->name;
  self->width = feature->width;
  self->height = feature->height;
  LU_FOREACH (const LuPoint, point, feature->points)
    g_array_append_vals (self->points, (LuVec[]){ lu_vec_from_point (*point) }, 1);
  lu_sketch_square (self);
  return self;
}

LuSketch *
lu_sketch_copy (const LuSketch *self)
{
  LuSketch *copy = g_memdup2 (self, sizeof *self);

  copy->points = g_array_copy (self->points);
  return copy;
}

void
lu_sketch_free (LuSketch *self)
{
  g_array_unref (self->points);
  g_free (self);
}

guint
lu_sketch_get_least (const LuSketch *self)
{
  static const guint least[] = { [LU_FORM_AREA] = 3, [LU_FORM_LINE] = 2, [LU_FORM_SPOT] = 1 };

  return least[lu_sketch_get_form (self)];
}

void
lu_sketch_square (LuSketch *self)
{
  LuVec a;
  LuVec c;

  if (lu_sketch_get_form (self) != LU_FORM_AREA || self->points->len != 2)
    return;
  a = lu_sketch_get_point (self, 0);
  c = lu_sketch_get_point (self, 1);
  g_array_append_vals (g_array_set_size (self->points, 1),
                       ((LuVec[]){ { c.x, a.y }, c, { a.x, c.y } }), 3);
}

static LuVec
get_edge (const LuSketch *self, guint index)
{
  return lu_vec_sub (lu_ring_next (self->points, index), lu_sketch_get_point (self, index));
}

double
lu_sketch_get_length (const LuSketch *self)
{
  double length = 0;

  for (guint i = 0; i + 1 < self->points->len; i++)
    length += lu_vec_length (get_edge (self, i));
  return length;
}

LuVec
lu_sketch_get_middle (const LuSketch *self)
{
  LuVec middle = { 0, 0 };

  LU_FOREACH (const LuVec, point, self->points)
    middle = lu_vec_step (middle, *point, 1.0 / self->points->len);
  return middle;
}

void
lu_sketch_shift (LuSketch *self, LuVec by)
{
  LU_FOREACH (LuVec, point, self->points)
    *point = lu_vec_add (*point, by);
}

void
lu_sketch_turn (LuSketch *self, LuHeading angle)
{
  LuVec middle = lu_sketch_get_middle (self);

  LU_FOREACH (LuVec, point, self->points)
    *point = lu_vec_turn_about (*point, middle, angle);
}

void
lu_sketch_drop_point_near_neighbour (LuSketch *self, guint index, double distance)
{
  guint last = self->points->len - 1;
  gboolean closed = lu_sketch_get_form (self) == LU_FORM_AREA;
  double before = lu_vec_length (get_edge (self, index > 0 ? index - 1 : last));
  double after = lu_vec_length (get_edge (self, index));

  if (self->points->len > lu_sketch_get_least (self)
      && (((closed || index > 0) && before < distance)
          || ((closed || index < last) && after < distance)))
    g_array_remove_index (self->points, index);
}

/* Along its longest side, if all the others run with that or across it. */
static LuVec
find_forward (const LuSketch *self)
{
  guint n_edges = self->points->len - (lu_sketch_get_form (self) != LU_FORM_AREA);
  LuVec longest = { 0, 0 };
  LuVec forward;

  for (guint i = 0; i < n_edges; i++)
    if (lu_vec_length (get_edge (self, i)) > lu_vec_length (longest))
      longest = get_edge (self, i);
  forward = lu_vec_length (longest) > 0 ? lu_vec_unit (longest) : (LuVec){ 0, 1 };
  for (guint i = 0; i < n_edges; i++)
    if (MIN (fabs (lu_vec_dot (forward, get_edge (self, i))),
             fabs (lu_vec_cross (forward, get_edge (self, i))))
        > SQUARE_SLACK)
      return (LuVec){ 0, 1 };

  while (forward.y < FORWARD_COSINE || forward.x < -FORWARD_COSINE)
    forward = lu_vec_right (forward);
  return forward;
}

static LuVec
to_frame (const LuFrame *frame, LuVec point)
{
  LuVec offset = lu_vec_sub (point, frame->centre);

  return (LuVec){ lu_vec_dot (offset, lu_vec_right (frame->forward)),
                  lu_vec_dot (offset, frame->forward) };
}

static LuVec
from_frame (const LuFrame *frame, LuVec place)
{
  return lu_vec_step (lu_vec_step (frame->centre, lu_vec_right (frame->forward), place.x),
                      frame->forward, place.y);
}

LuFrame
lu_sketch_get_frame (const LuSketch *self)
{
  LuFrame frame = { .forward = find_forward (self) };
  LuVec low = { HUGE_VAL, HUGE_VAL };
  LuVec high = { -HUGE_VAL, -HUGE_VAL };

  LU_FOREACH (const LuVec, point, self->points)
    {
      LuVec place = to_frame (&frame, *point);

      low = (LuVec){ MIN (low.x, place.x), MIN (low.y, place.y) };
      high = (LuVec){ MAX (high.x, place.x), MAX (high.y, place.y) };
    }
  return (LuFrame){ from_frame (&frame, lu_vec_mix (low, high, 0.5)), frame.forward,
                    lu_vec_sub (high, low) };
}

LuVec
lu_frame_get_point (const LuFrame *self, LuVec side, double margin)
{
  return from_frame (
      self, (LuVec){ side.x * (self->size.x / 2 + margin), side.y * (self->size.y / 2 + margin) });
}

/* A straight line has nothing to stretch across it. */
static double
stretch (double place, double old, double size, double side)
{
  return old > SQUARE_SLACK ? place * size / old + side * (size - old) / 2 : place;
}

void
lu_sketch_stretch (LuSketch *self, LuVec size, LuVec side)
{
  LuFrame frame = lu_sketch_get_frame (self);

  LU_FOREACH (LuVec, point, self->points)
    {
      LuVec place = to_frame (&frame, *point);

      *point = from_frame (&frame, (LuVec){ stretch (place.x, frame.size.x, size.x, side.x),
                                            stretch (place.y, frame.size.y, size.y, side.y) });
    }
}

static gboolean
is_upright_rectangle (const LuSketch *self)
{
  if (lu_sketch_get_form (self) != LU_FORM_AREA || self->points->len != 4)
    return FALSE;
  for (guint i = 0; i < 4; i++)
    if (MIN (fabs (get_edge (self, i).x), fabs (get_edge (self, i).y)) > LU_TOLERANCE)
      return FALSE;
  return TRUE;
}

/* Finer than other gestures, or a turned house would not keep the size that was typed for it. */
static void
add_coordinate (GString *order, double inches, LuUnit unit)
{
  LuLength step = lu_length_from_inches (lu_unit_get_size (unit)) / 1000;
  g_autofree char *text =
      lu_length_to_string (llround (inches * LU_INCH / (double) step) * step, unit);

  lu_phrase_add_word (order, text);
}

static void
add_points (GString *order, const LuSketch *self, const LuTable *table)
{
  guint stride = is_upright_rectangle (self) ? 2 : 1;

  for (guint i = 0; i < self->points->len; i += stride)
    {
      add_coordinate (order, lu_sketch_get_point (self, i).x, table->unit);
      add_coordinate (order, lu_sketch_get_point (self, i).y, table->unit);
    }
}

void
lu_phrase_add_size (GString *order, const char *keyword, LuLength size, LuUnit unit)
{
  g_autofree char *text = lu_length_to_string (size, unit);

  lu_phrase_add_word (order, keyword);
  lu_phrase_add_word (order, text);
}

GString *
lu_sketch_phrase_building (const LuSketch *self, const LuTable *table)
{
  LuFeature standard = lu_feature_get_standard (self->kind, table->unit);
  GString *order = g_string_new (lu_feature_words[self->kind]);

  lu_phrase_add_name (order, self->name);
  add_points (order, self, table);
  if (self->width != standard.width)
    lu_phrase_add_size (order, "width", self->width, table->unit);
  if (self->height != standard.height)
    lu_phrase_add_size (order, "height", self->height, table->unit);
  return order;
}

GString *
lu_sketch_phrase_altering (const LuSketch *self)
{
  GString *order = g_string_new ("alter");

  lu_phrase_add_name (order, self->name);
  return order;
}

GString *
lu_sketch_phrase_outline (const LuSketch *self, const LuTable *table)
{
  GString *order = lu_sketch_phrase_altering (self);

  add_points (order, self, table);
  return order;
}
