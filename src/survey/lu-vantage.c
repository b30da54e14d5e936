#include "survey/lu-vantage.h"

/* The square of a phone's focal length, 26 mm on a frame of 35 mm, in half diagonals; and how far
 * out that may be. It decides only where the perspective cannot, as from straight above. */
#define USUAL_FOCUS_SQUARED 1.44
#define FOCUS_DOUBT 1.0
#define PERSPECTIVE_DOUBT 0.005

/* Half diagonals, squared. Past this the lens's formula means nothing. */
#define FAR_OUT 1.5

/* Inches. */
#define HEIGHT_STEP 0.125
#define PIN_SPAN 32.0

typedef struct
{
  double x, y, z;
} Triple;

static double
get_half_diagonal (const LuVantage *self)
{
  return lu_vec_length (self->size) / 2;
}

static LuVec
unbend (const LuVantage *self, LuVec pixel)
{
  LuVec at = lu_vec_scale (lu_vec_step (pixel, self->size, -0.5), 1 / get_half_diagonal (self));

  return lu_vec_scale (at, 1 + self->lens * lu_vec_dot (at, at));
}

/* Newton's method, on the share of its distance from the middle at which the point is seen. */
static LuVec
bend (const LuVantage *self, LuVec at)
{
  double bending = self->lens * lu_vec_dot (at, at);
  double share = 1 - bending;

  for (int i = 0; i < 2 && bending != 0; i++)
    share -= (share * (1 + bending * share * share) - 1) / (1 + 3 * bending * share * share);
  return lu_vec_step (lu_vec_scale (self->size, 0.5), at, share * get_half_diagonal (self));
}

/* The floor's two axes must come out square to each other, and of one length. */
static double
find_focus (const LuMapping *to_picture)
{
  const double (*m)[3] = to_picture->m;
  LuVec across = { m[0][0], m[1][0] };
  LuVec up = { m[0][1], m[1][1] };
  double weight = 2 / (PERSPECTIVE_DOUBT * (lu_vec_dot (across, across) + lu_vec_dot (up, up)));
  LuVec flat = { 2 * lu_vec_dot (across, up), lu_vec_dot (across, across) - lu_vec_dot (up, up) };
  LuVec deep = { 2 * m[2][0] * m[2][1], m[2][0] * m[2][0] - m[2][1] * m[2][1] };
  double squared = (USUAL_FOCUS_SQUARED / (FOCUS_DOUBT * FOCUS_DOUBT)
                    - weight * weight * lu_vec_dot (flat, deep))
                   / (1 / (FOCUS_DOUBT * FOCUS_DOUBT) + weight * weight * lu_vec_dot (deep, deep));

  return sqrt (CLAMP (squared, 0.1, 100));
}

static Triple
get_column (const LuVantage *self, int i)
{
  return (Triple){ self->to_picture.m[0][i] / self->focus, self->to_picture.m[1][i] / self->focus,
                   self->to_picture.m[2][i] };
}

static double
dot (Triple a, Triple b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* The columns are the floor's two axes and its origin as the camera has them, at some scale. */
static void
find_eye (LuVantage *self)
{
  Triple x = get_column (self, 0);
  Triple y = get_column (self, 1);
  Triple origin = get_column (self, 2);
  Triple normal = { x.y * y.z - x.z * y.y, x.z * y.x - x.x * y.z, x.x * y.y - x.y * y.x };
  double area = dot (normal, normal);

  self->eye = (LuVec){ (dot (x, y) * dot (origin, y) - dot (y, y) * dot (origin, x)) / area,
                       (dot (x, y) * dot (origin, x) - dot (x, x) * dot (origin, y)) / area };
  self->height = fabs (dot (origin, normal)) / pow (area, 0.75);
}

void
lu_vantage_set_mapping (LuVantage *self, const LuMapping *to_floor)
{
  self->to_floor = *to_floor;
  self->to_picture = lu_mapping_invert (to_floor);
  self->focus = find_focus (&self->to_picture);
  find_eye (self);
}

LuVec
lu_pixel_to_per_cent (LuVec pixel, LuVec size)
{
  return (LuVec){ 100 * pixel.x / size.x, 100 * pixel.y / size.y };
}

gboolean
lu_vantage_init (LuVantage *self, LuVec size, GArray *pins, double lens, GError **error)
{
  g_autoptr (GArray) true_pins = g_array_copy (pins);
  LuMapping mapping = { 0 };

  *self = (LuVantage){ size, .lens = lens };
  LU_FOREACH (LuPin, pin, true_pins)
    pin->picture =
        unbend (self, (LuVec){ pin->picture.x * size.x / 100, pin->picture.y * size.y / 100 });
  if (!lu_mapping_fit_view (&mapping, (LuPin *) (gpointer) true_pins->data, pins->len, error))
    return FALSE;
  mapping = lu_mapping_invert (&mapping);
  lu_vantage_set_mapping (self, &mapping);
  return TRUE;
}

static gboolean
add_pin (const LuVantage *self, GArray *pins, LuVec floor)
{
  LuPin pin = { .floor = floor };

  if (!lu_vantage_to_picture (self, floor, 0, &pin.picture))
    return FALSE;
  pin.picture = lu_pixel_to_per_cent (pin.picture, self->size);
  g_array_append_val (pins, pin);
  return MIN (pin.picture.x, pin.picture.y) >= 0 && MAX (pin.picture.x, pin.picture.y) <= 100;
}

/* Their places are whole inches, which an order can state exactly in either unit. */
GArray *
lu_vantage_list_pins (const LuVantage *self, LuVec middle)
{
  static const LuVec corners[] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };
  GArray *pins = lu_array_new (LuPin);
  gboolean inside = FALSE;

  middle = (LuVec){ round (middle.x), round (middle.y) };
  for (int span = (int) PIN_SPAN; span > 0 && !inside; span /= 2)
    {
      g_array_set_size (pins, 0);
      inside = TRUE;
      for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
        inside &= add_pin (self, pins, lu_vec_step (middle, corners[i], span));
    }
  return pins;
}

/* A raised point hides the floor that lies beyond it, on the line from the camera. */
gboolean
lu_vantage_to_floor (const LuVantage *self, LuVec pixel, double height, LuVec *floor)
{
  if (!lu_mapping_apply (&self->to_floor, unbend (self, pixel), floor))
    return FALSE;
  *floor = lu_vec_mix (*floor, self->eye, height / self->height);
  return TRUE;
}

gboolean
lu_vantage_to_picture (const LuVantage *self, LuVec floor, double height, LuVec *pixel)
{
  LuVec at = { 0, 0 };

  if (height >= self->height)
    return FALSE;
  if (height > 0)
    floor = lu_vec_mix (self->eye, floor, self->height / (self->height - height));
  if (!lu_mapping_apply (&self->to_picture, floor, &at) || lu_vec_dot (at, at) > FAR_OUT)
    return FALSE;
  *pixel = bend (self, at);
  return TRUE;
}

/* Down the line of sight, until it meets the boards. */
double
lu_vantage_find_height (const LuVantage *self, const LuGround *ground, LuVec pixel)
{
  double top = 0;
  double step;

  LU_FOREACH (const LuPatch, patch, ground->patches)
    if (patch->feature->kind == LU_FEATURE_HILL)
      top += lu_inches (patch->feature->height);
  top = MIN (top, self->height / 2);
  step = MAX (HEIGHT_STEP, top / 500);

  for (int i = (int) ceil (top / step); i > 0; i--)
    {
      LuVec floor = { 0, 0 };
      double found = lu_vantage_to_floor (self, pixel, i * step, &floor)
                         ? lu_ground_get_height (ground, floor)
                         : 0;

      if (found >= i * step)
        return MIN (found, (i + 1) * step);
    }
  return 0;
}

double
lu_vantage_get_grain (const LuVantage *self, LuVec floor)
{
  LuVec away = lu_vec_sub (floor, self->eye);

  return (lu_vec_dot (away, away) + self->height * self->height)
         / (self->height * self->focus * get_half_diagonal (self));
}
