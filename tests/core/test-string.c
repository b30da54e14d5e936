/* The string of LW-11 on random countries of houses, which may overlap, touch each other and run
 * off the field. It is checked against a search that shares no code with it. */
#include "lu-trial.h"

#include "measure/lu-reach.h"

#define SIZE 40
#define N_HOUSES 9
#define N_COUNTRIES 80
#define MARGIN 1e-4

typedef struct
{
  LuVec low, high;
} Box;

typedef struct
{
  GRand *rand;
  Box houses[N_HOUSES];
  LuBattle *battle;
  const LuGround *ground;
} Country;

static void
country_init (Country *self, guint32 seed)
{
  self->rand = g_rand_new_with_seed (seed);
  self->battle = lu_trial_new ("floor " G_STRINGIFY (SIZE) " " G_STRINGIFY (SIZE));
  for (int i = 0; i < N_HOUSES; i++)
    {
      int x = g_rand_int_range (self->rand, -4, SIZE);
      int y = g_rand_int_range (self->rand, -4, SIZE);
      int length = g_rand_int_range (self->rand, 3, 22);
      int right = x + (i % 2 == 0 ? length : 2);
      int top = y + (i % 2 == 0 ? 2 : length);
      g_autofree char *order = g_strdup_printf ("house h%d %d %d %d %d", i, x, y, right, top);

      self->houses[i] = (Box){ { x, y }, { right, top } };
      lu_trial_play (self->battle, order);
    }
  self->ground = lu_ground_get (self->battle->table);
}

static void
country_clear (Country *self)
{
  g_rand_free (self->rand);
  lu_battle_free (self->battle);
}

static void
clip (double from, double step, double low, double high, double *enter, double *leave)
{
  double a = (low - from) / step;
  double b = (high - from) / step;

  if (step == 0 && (from < low || from > high))
    *leave = -1;
  else if (step != 0)
    {
      *enter = fmax (*enter, fmin (a, b));
      *leave = fmin (*leave, fmax (a, b));
    }
}

static gboolean
is_open (const Country *self, LuVec a, LuVec b)
{
  for (const Box *box = self->houses; box < self->houses + N_HOUSES; box++)
    {
      double enter = 0;
      double leave = 1;

      clip (a.x, b.x - a.x, box->low.x, box->high.x, &enter, &leave);
      clip (a.y, b.y - a.y, box->low.y, box->high.y, &enter, &leave);
      if (enter <= leave)
        return FALSE;
    }
  return MIN (MIN (a.x, a.y), MIN (b.x, b.y)) >= 0 && MAX (MAX (a.x, a.y), MAX (b.x, b.y)) <= SIZE;
}

static LuVec
random_place (const Country *self)
{
  for (;;)
    {
      LuVec place = { 0, 0 };

      place.x = g_rand_double_range (self->rand, 0, SIZE);
      place.y = g_rand_double_range (self->rand, 0, SIZE);
      if (is_open (self, place, place))
        return place;
    }
}

/* Bellman and Ford's search, over every corner of every house. */
static double
search (const Country *self, LuVec from, LuVec to)
{
  LuVec posts[2 + 4 * N_HOUSES] = { from, to };
  double lengths[G_N_ELEMENTS (posts)] = { 0 };
  gboolean shortened = TRUE;

  for (int i = 0; i < 4 * N_HOUSES; i++)
    {
      const Box *box = &self->houses[i / 4];

      posts[2 + i] = (LuVec){ i & 1 ? box->low.x - MARGIN : box->high.x + MARGIN,
                              i & 2 ? box->low.y - MARGIN : box->high.y + MARGIN };
    }
  for (guint i = 1; i < G_N_ELEMENTS (posts); i++)
    lengths[i] = HUGE_VAL;

  while (shortened)
    {
      shortened = FALSE;
      for (guint i = 0; i < G_N_ELEMENTS (posts); i++)
        for (guint j = 0; j < G_N_ELEMENTS (posts); j++)
          if (lengths[i] + lu_vec_distance (posts[i], posts[j]) < lengths[j]
              && is_open (self, posts[i], posts[j]))
            {
              lengths[j] = lengths[i] + lu_vec_distance (posts[i], posts[j]);
              shortened = TRUE;
            }
    }
  return lengths[1];
}

static double
follow (const Country *self, GArray *path)
{
  double length = 0;

  for (guint i = 1; i < path->len; i++)
    {
      LuVec a = g_array_index (path, LuVec, i - 1);
      LuVec b = g_array_index (path, LuVec, i);

      g_assert_true (is_open (self, a, b));
      length += lu_vec_distance (a, b);
    }
  return length;
}

static void
check_string (const Country *self, int *n_bent, int *n_blocked)
{
  g_autoptr (GArray) path = lu_array_new (LuVec);
  LuVec from = random_place (self);
  LuVec to = random_place (self);
  double length = lu_string_measure (self->ground, from, to, path);
  double searched = search (self, from, to);

  g_assert_true (!isinf (length) == !isinf (searched));
  *n_blocked += isinf (length) != 0;
  *n_bent += path->len > 2;
  if (isinf (length))
    return;
  g_assert_cmpfloat_with_epsilon (length, searched, 30 * MARGIN);
  g_assert_cmpfloat_with_epsilon (length, follow (self, path), 1e-9);
}

static void
test_shortest (void)
{
  int n_bent = 0;
  int n_blocked = 0;

  for (guint32 seed = 0; seed < N_COUNTRIES; seed++)
    {
      Country country;

      country_init (&country, seed);
      for (int i = 0; i < 25; i++)
        check_string (&country, &n_bent, &n_blocked);
      country_clear (&country);
    }
  g_assert_cmpint (n_bent, >, 100);
  g_assert_cmpint (n_blocked, >, 10);
}

static void
check_line (const Country *self)
{
  LuVec from = random_place (self);
  g_autoptr (LuReach) reach = lu_reach_new (self->ground, &from, 1, HUGE_VAL);
  LuVec end = { 0, 0 };
  double length = lu_reach_measure_to_line (reach, 0, &end);

  for (int eighths = 0; eighths <= 8 * SIZE; eighths++)
    g_assert_cmpfloat (length, <=,
                       lu_reach_measure (reach, (LuVec){ eighths / 8.0, 0 }, NULL) + LU_TOLERANCE);
  if (isfinite (length))
    g_assert_cmpfloat_with_epsilon (length, search (self, from, end), 30 * MARGIN);
}

static void
test_to_the_back_line (void)
{
  for (guint32 seed = 0; seed < N_COUNTRIES; seed++)
    {
      Country country;

      country_init (&country, seed);
      for (int i = 0; i < 3; i++)
        check_line (&country);
      country_clear (&country);
    }
}

static void
check_fans (const Country *self, double limit)
{
  LuVec from = random_place (self);
  g_autoptr (LuReach) reach = lu_reach_new (self->ground, &from, 1, limit);
  g_autoptr (GPtrArray) fans = lu_reach_dup_fans (reach);

  for (int i = 0; i < 300; i++)
    {
      LuVec point = { 0, 0 };
      double length;

      point.x = from.x + g_rand_double_range (self->rand, -limit, limit);
      point.y = from.y + g_rand_double_range (self->rand, -limit, limit);
      length = is_open (self, point, point) ? lu_reach_measure (reach, point, NULL) : HUGE_VAL;

      /* A fan's arc is made of chords. */
      if (fabs (length - limit) > limit / 1000)
        g_assert_cmpint (lu_any_ring_contains (fans, point), ==, length < limit);
    }
}

static void
test_fans (void)
{
  for (guint32 seed = 0; seed < N_COUNTRIES; seed++)
    {
      Country country;

      country_init (&country, seed);
      check_fans (&country, 12);
      check_fans (&country, 24);
      country_clear (&country);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/string/shortest", test_shortest);
  g_test_add_func ("/string/to-the-back-line", test_to_the_back_line);
  g_test_add_func ("/string/fans-agree", test_fans);
  return g_test_run ();
}
