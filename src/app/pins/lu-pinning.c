#include "app/pins/lu-pinning.h"

#include "base/lu-text.h"

/* Characters of a name, which has to go beside a pin. */
#define LONGEST_NAME 20

/* Per cent of a picture that is taken to lie beyond each edge of the field. */
#define USUAL_MARGIN 15

G_DEFINE_FINAL_TYPE (LuPinning, lu_pinning, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_point (gpointer point)
{
  g_free (((LuKnownPoint *) point)->description);
  g_free (point);
}

static LuKnownPoint *
add_point (LuPinning *self, const LuLandmark *landmark, const char *name)
{
  LuKnownPoint *point = g_new (LuKnownPoint, 1);

  *point = (LuKnownPoint){ { .floor = landmark->at, .name = g_intern_string (name) },
                           lu_landmark_describe (landmark, self->table),
                           landmark->kind == LU_LANDMARK_CORNER };
  g_ptr_array_add (self->points, point);
  return point;
}

/* The corners of a house share its name, so from the second on they are numbered. */
static void
add_landmarks (LuPinning *self)
{
  g_autoptr (GArray) landmarks = lu_table_list_landmarks (self->table);
  const char *last = NULL;
  int count = 0;

  LU_FOREACH (const LuLandmark, landmark, landmarks)
    {
      g_autofree char *name = lu_text_shorten (landmark->name, LONGEST_NAME);
      g_autofree char *numbered = NULL;

      count = landmark->name == last ? count + 1 : 1;
      last = landmark->name;
      numbered = g_strdup_printf ("%s %d", name, count);
      add_point (self, landmark, count > 1 ? numbered : name);
    }
}

GArray *
lu_pinning_dup_pins (LuPinning *self)
{
  GArray *pins = lu_array_new (LuPin);

  LU_FOREACH_PTR (const LuKnownPoint, point, self->points)
    if (point->marked)
      g_array_append_val (pins, point->pin);
  return pins;
}

static void
find_worst (LuPinning *self)
{
  LuMapping back = lu_mapping_invert (&self->mapping);
  LuVec seen;

  LU_FOREACH_PTR (const LuKnownPoint, point, self->points)
    if (point->marked && lu_mapping_apply (&back, point->pin.picture, &seen)
        && (self->worst == NULL || lu_vec_distance (seen, point->pin.floor) > self->miss))
      {
        self->worst = point;
        self->miss = lu_vec_distance (seen, point->pin.floor);
      }
}

static void
refit (LuPinning *self)
{
  g_autoptr (GArray) pins = lu_pinning_dup_pins (self);

  g_clear_error (&self->error);
  self->n_marked = pins->len;
  self->worst = NULL;
  self->fits = pins->len >= LU_LEAST_PINS
               && lu_mapping_fit_view (&self->mapping, (const LuPin *) (gpointer) pins->data,
                                       pins->len, &self->error);
  if (self->fits && pins->len > LU_LEAST_PINS)
    find_worst (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Only the corners are asked for: there is no telling which other points are in the picture. */
static LuKnownPoint *
find_next (LuPinning *self)
{
  LU_FOREACH_PTR (LuKnownPoint, point, self->points)
    if (point->is_corner && !point->marked && !point->skipped)
      return point;
  return NULL;
}

LuPinning *
lu_pinning_new (const LuTable *table)
{
  LuPinning *self = g_object_new (LU_TYPE_PINNING, NULL);

  self->table = lu_table_copy (table);
  add_landmarks (self);
  self->wanted = find_next (self);
  return self;
}

void
lu_pinning_want (LuPinning *self, LuKnownPoint *point)
{
  self->wanted = point;
  if (point->marked)
    self->chosen = point;
  g_signal_emit (self, changed_signal, 0);
}

void
lu_pinning_want_place (LuPinning *self, LuVec floor)
{
  g_autofree char *x = lu_length_format (floor.x, self->table->unit);
  g_autofree char *y = lu_length_format (floor.y, self->table->unit);
  /* Translators: the name of a pin, by its place across the field and up it. */
  g_autofree char *name = lu_text_fill (_ ("({x}, {y})"), "x", x, "y", y, NULL);

  LU_FOREACH_PTR (LuKnownPoint, point, self->points)
    if (lu_within (lu_vec_distance (point->pin.floor, floor), 0))
      {
        lu_pinning_want (self, point);
        return;
      }
  lu_pinning_want (
      self, add_point (self, &(LuLandmark){ LU_LANDMARK_MARK, _ ("The point"), floor }, name));
}

void
lu_pinning_want_another (LuPinning *self, int steps)
{
  int count = (int) self->points->len;
  guint index = 0;

  g_ptr_array_find (self->points, self->wanted != NULL ? self->wanted : self->chosen, &index);
  lu_pinning_want (self, self->points->pdata[(((int) index + steps) % count + count) % count]);
}

/* Until the pins fit, the camera is supposed to be over Red's back line. */
LuVec
lu_pinning_guess (LuPinning *self, const LuKnownPoint *point)
{
  LuVec size = lu_country_size (self->table->country);
  LuVec share = { point->pin.floor.x / size.x, 1 - point->pin.floor.y / size.y };
  LuVec seen;

  if (point->marked)
    return point->pin.picture;
  if (self->fits && lu_mapping_apply (&self->mapping, point->pin.floor, &seen))
    return seen;
  return lu_vec_step ((LuVec){ USUAL_MARGIN, USUAL_MARGIN }, share, 100 - 2 * USUAL_MARGIN);
}

void
lu_pinning_skip (LuPinning *self)
{
  g_return_if_fail (self->wanted != NULL);
  self->wanted->skipped = TRUE;
  self->wanted = find_next (self);
  g_signal_emit (self, changed_signal, 0);
}

void
lu_pinning_mark (LuPinning *self, LuKnownPoint *point, LuVec picture)
{
  point->pin.picture = (LuVec){ CLAMP (picture.x, 0, 100), CLAMP (picture.y, 0, 100) };
  point->marked = TRUE;
  self->chosen = point;
  if (point == self->wanted)
    self->wanted = find_next (self);
  refit (self);
}

void
lu_pinning_unmark (LuPinning *self)
{
  g_return_if_fail (self->chosen != NULL);
  self->chosen->marked = FALSE;
  self->wanted = g_steal_pointer (&self->chosen);
  refit (self);
}

static void
lu_pinning_finalize (GObject *object)
{
  LuPinning *self = LU_PINNING (object);

  lu_table_free (self->table);
  g_ptr_array_unref (self->points);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (lu_pinning_parent_class)->finalize (object);
}

static void
lu_pinning_class_init (LuPinningClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lu_pinning_finalize;
  changed_signal = g_signal_new ("changed", LU_TYPE_PINNING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
lu_pinning_init (LuPinning *self)
{
  self->points = g_ptr_array_new_with_free_func (free_point);
}
