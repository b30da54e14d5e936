#include "base/lu-mapping.h"

#include "base/lu-least-squares.h"
#include "base/lu-text.h"

/* A triangle is a line if its height is under this share of its longest side. */
#define THIN 0.02

static gboolean
is_thin (LuVec a, LuVec b, LuVec c)
{
  double longest =
      MAX (MAX (lu_vec_distance (a, b), lu_vec_distance (b, c)), lu_vec_distance (c, a));

  return fabs (lu_vec_cross (lu_vec_sub (b, a), lu_vec_sub (c, a))) <= THIN * longest * longest;
}

static gboolean
are_in_line (const LuPin *a, const LuPin *b, const LuPin *c)
{
  return is_thin (a->floor, b->floor, c->floor) || is_thin (a->picture, b->picture, c->picture);
}

static gboolean
has_fourth (const LuPin *a, const LuPin *b, const LuPin *c, const LuPin *end)
{
  for (const LuPin *d = c + 1; d < end; d++)
    if (!are_in_line (a, b, d) && !are_in_line (a, c, d) && !are_in_line (b, c, d))
      return TRUE;
  return FALSE;
}

static char *
dup_name (const LuPin *pins, const LuPin *pin)
{
  return pin->name != NULL ? g_strdup (pin->name) : g_strdup_printf ("%d", (int) (pin - pins) + 1);
}

/* Four of them must have no three in a line. */
static gboolean
check_spread (const LuPin *pins, const LuPin *end, GError **error)
{
  g_autoptr (GPtrArray) line = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *names = NULL;

  for (const LuPin *a = pins; a < end; a++)
    for (const LuPin *b = a + 1; b < end; b++)
      for (const LuPin *c = b + 1; c < end; c++)
        if (!are_in_line (a, b, c))
          {
            if (has_fourth (a, b, c, end))
              return TRUE;
          }
        else if (line->len == 0)
          {
            g_ptr_array_add (line, dup_name (pins, a));
            g_ptr_array_add (line, dup_name (pins, b));
            g_ptr_array_add (line, dup_name (pins, c));
          }
  names = lu_text_join (line);
  return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                  _ ("The points %s lie in a line. Four are needed with no three in a line."),
                  names);
}

/* Brings the pins' @member about the origin, at a distance of about one, which keeps the equations
 * well conditioned. */
static LuMapping
normalise (const LuPin *pins, guint n_pins, glong member)
{
  LuVec middle = { 0, 0 };
  double spread = 0;

  for (guint i = 0; i < n_pins; i++)
    middle = lu_vec_step (middle, G_STRUCT_MEMBER (LuVec, &pins[i], member), 1.0 / n_pins);
  for (guint i = 0; i < n_pins; i++)
    spread += lu_vec_distance (middle, G_STRUCT_MEMBER (LuVec, &pins[i], member)) / n_pins;
  return (LuMapping){ { { 1, 0, -middle.x }, { 0, 1, -middle.y }, { 0, 0, spread } } };
}

static gboolean
solve (LuMapping *self, const LuPin *pins, guint n_pins)
{
  LuMapping floor = normalise (pins, n_pins, G_STRUCT_OFFSET (LuPin, floor));
  LuMapping picture = normalise (pins, n_pins, G_STRUCT_OFFSET (LuPin, picture));
  LuMapping back = lu_mapping_invert (&picture);
  LuLeastSquares equations = { 8 };
  double h[8] = { 0 };

  for (guint i = 0; i < n_pins; i++)
    {
      LuVec f = { 0, 0 };
      LuVec p = { 0, 0 };

      lu_mapping_apply (&floor, pins[i].floor, &f);
      lu_mapping_apply (&picture, pins[i].picture, &p);
      lu_least_squares_add (&equations, (double[]){ f.x, f.y, 1, 0, 0, 0, -p.x * f.x, -p.x * f.y },
                            p.x);
      lu_least_squares_add (&equations, (double[]){ 0, 0, 0, f.x, f.y, 1, -p.y * f.x, -p.y * f.y },
                            p.y);
    }
  if (!lu_least_squares_solve (&equations, h))
    return FALSE;
  *self = lu_mapping_compose (
      &floor, &(LuMapping){ { { h[0], h[1], h[2] }, { h[3], h[4], h[5] }, { h[6], h[7], 1 } } });
  *self = lu_mapping_compose (self, &back);
  return TRUE;
}

gboolean
lu_mapping_fit (LuMapping *self, const LuPin *pins, guint n_pins, GError **error)
{
  LuMapping mapping = { 0 };
  gboolean sound;
  LuVec at;

  if (n_pins < LU_LEAST_PINS || n_pins > LU_MOST_PINS)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("From %d to %d known points are needed, not %u."), LU_LEAST_PINS,
                    LU_MOST_PINS, n_pins);
  if (!check_spread (pins, pins + n_pins, error))
    return FALSE;

  /* A crossed outline can be fitted only by running the horizon through it. */
  sound = solve (&mapping, pins, n_pins);
  for (guint i = 0; i < n_pins; i++)
    sound = sound && lu_mapping_apply (&mapping, pins[i].floor, &at);
  if (!sound)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The corners are crossed: they do not go round in the same order as on the "
                       "floor."));
  *self = mapping;
  return TRUE;
}

static double
get_cofactor (const LuMapping *self, int row, int column)
{
  const double *a = self->m[(row + 1) % 3];
  const double *b = self->m[(row + 2) % 3];

  return a[(column + 1) % 3] * b[(column + 2) % 3] - a[(column + 2) % 3] * b[(column + 1) % 3];
}

static double
get_determinant (const LuMapping *self)
{
  double sum = 0;

  for (int i = 0; i < 3; i++)
    sum += self->m[0][i] * get_cofactor (self, 0, i);
  return sum;
}

LuMapping
lu_mapping_invert (const LuMapping *self)
{
  double determinant = get_determinant (self);
  LuMapping inverse = { 0 };

  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      inverse.m[j][i] = get_cofactor (self, i, j) / determinant;
  return inverse;
}

LuMapping
lu_mapping_compose (const LuMapping *first, const LuMapping *second)
{
  LuMapping product = { 0 };

  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      for (int k = 0; k < 3; k++)
        product.m[i][j] += second->m[i][k] * first->m[k][j];
  return product;
}

/* The floor's Y runs up and the picture's down, so a true view has a negative determinant. */
gboolean
lu_mapping_fit_view (LuMapping *self, const LuPin *pins, guint n_pins, GError **error)
{
  return lu_mapping_fit (self, pins, n_pins, error)
         && (get_determinant (self) < 0
             || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                         _ ("The corners go round the wrong way, as in a looking-glass. Seen from "
                            "above, A, B, C and D go anticlockwise.")));
}
