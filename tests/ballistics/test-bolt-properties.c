/* What holds for every shot, tried on seeded random countries. The judge is the measuring code,
 * which shares nothing with the bolt but the features' outlines. */
#include "lu-butts.h"

#include "measure/lu-ground.h"

#define SLACK 1e-3
#define SHOTS_PER_TABLE 12

typedef void (*SetUp) (LuTable *table, LuDice *dice);

typedef struct
{
  const LuGround *ground;
  double radius, drag;
} Judge;

static double
pick (LuDice *dice, double least, double most)
{
  return least + (most - least) * lu_dice_uniform (dice);
}

/* Whole inches make shared edges, and shots along edges and through corners, common. */
static LuVec
pick_near (LuDice *dice, LuVec centre, double spread)
{
  LuVec point;

  point.x = centre.x + pick (dice, -spread, spread);
  point.y = centre.y + pick (dice, -spread, spread);
  return lu_dice_roll (dice, 2) == 1 ? (LuVec){ round (point.x), round (point.y) } : point;
}

static void
build_something (LuTable *table, LuDice *dice)
{
  LuFeatureKind kind = lu_dice_roll (dice, LU_N_FEATURE_KINDS) - 1;
  const LuFeatureTraits *traits = &lu_feature_traits[kind];
  guint n_points = traits->form == LU_FORM_SPOT ? 1 : 1 + lu_dice_roll (dice, 4);
  double width = traits->width * pick (dice, 0.01, 2);
  LuVec centre = pick_near (dice, (LuVec){ 0, 0 }, 30);
  LuVec points[5];

  for (guint i = 0; i < n_points; i++)
    points[i] = pick_near (dice, centre, 10);
  lu_butts_build_outline (table, kind, points, n_points, width,
                          traits->height * pick (dice, 0.1, 1.5));
}

static void
set_up_country (LuTable *table, LuDice *dice)
{
  LuVec crowd = pick_near (dice, (LuVec){ 0, 0 }, 20);

  for (int i = 0; i < 20; i++)
    build_something (table, dice);
  for (int i = 0; i < 40; i++)
    {
      LuKind kind = i < 2 ? LU_KIND_GUN : i < 10 ? LU_KIND_CAVALRY : LU_KIND_INFANTRY;
      LuVec at = pick_near (dice, crowd, 8);

      lu_butts_put (table, kind, LU_SIDE_BLUE, at, lu_dice_roll (dice, 24) * 15 - 15);
    }
}

static void
set_to_extremes (LuTable *table, LuDice *dice, const LuNumberSpec *specs)
{
  for (const LuNumberSpec *spec = specs; spec->name != NULL; spec++)
    {
      const double values[] = { spec->least, spec->standard, spec->most };

      lu_butts_set (table, spec->name, values[lu_dice_roll (dice, 3) - 1]);
    }
}

static void
set_up_extremes (LuTable *table, LuDice *dice)
{
  set_up_country (table, dice);
  set_to_extremes (table, dice, lu_gunnery_numbers);
  if (lu_dice_roll (dice, 2) == 1)
    set_to_extremes (table, dice, lu_figure_numbers);
}

static double
measure_level (const LuGround *ground, LuVec point)
{
  double solid = 0;

  LU_FOREACH (const LuPatch, patch, ground->patches)
    if (lu_feature_traits[patch->feature->kind].solid && lu_patch_contains (patch, point))
      solid = fmax (solid, lu_inches (patch->feature->height));
  return lu_ground_get_height (ground, point) + solid;
}

/* A point on a face is not inside it. */
static void
assert_outside (const Judge *judge, LuVec at, double z)
{
  static const LuVec nudges[] = { { 0, 0 }, { 2e-6, 1e-6 }, { -1e-6, 2e-6 }, { -1e-6, -2e-6 } };

  for (guint i = 0; i < G_N_ELEMENTS (nudges); i++)
    if (z - judge->radius > measure_level (judge->ground, lu_vec_add (at, nudges[i])) - SLACK)
      return;
  g_error ("The bolt is inside a solid at %.9f, %.9f, %.9f", at.x, at.y, z);
}

/* A path's chords lie below its arcs, so heights between points are taken from the arc. */
static double
interpolate_height (const LuBoltPoint *from, const LuBoltPoint *to, double share)
{
  double time = from->phase == LU_BOLT_ROLLING ? 0 : to->time - from->time;

  return from->z + (to->z - from->z) * share
         + LU_BUTTS_GRAVITY * time * time * share * (1 - share) / 2;
}

/* The share of a step's time that a share of its length takes. */
static double
measure_time_share (const Judge *judge, const LuBoltPoint *from, double length, double share)
{
  double slowing = from->phase == LU_BOLT_BOUNCING ? judge->drag * length : 0;

  return slowing > 0 ? expm1 (slowing * share) / expm1 (slowing) : share;
}

/* Looks just either side of every edge that the step crosses. */
static void
assert_passes_nothing (const Judge *judge, const LuBoltPoint *from, const LuBoltPoint *to)
{
  LuVec start = { from->x, from->y };
  LuVec step = { to->x - from->x, to->y - from->y };
  double margin = SLACK / 10 / fmax (lu_vec_length (step), SLACK);

  LU_FOREACH (const LuPatch, patch, judge->ground->patches)
    LU_FOREACH_PTR (GArray, ring, patch->rings)
      for (guint i = 0; i < ring->len; i++)
        {
          LuVec corner = g_array_index (ring, LuVec, i);
          LuVec edge = lu_vec_sub (lu_ring_next (ring, i), corner);
          double turn = lu_vec_cross (step, edge);
          double share = turn != 0 ? lu_vec_cross (lu_vec_sub (corner, start), edge) / turn : -1;

          if (share > margin && share < 1 - margin)
            for (int side = -1; side <= 1; side += 2)
              assert_outside (
                  judge, lu_vec_step (start, step, share + side * margin),
                  interpolate_height (from, to,
                                      measure_time_share (judge, from, lu_vec_length (step),
                                                          share + side * margin)));
        }
}

/* For each unit of mass, halfway through a step, where the mean velocity is the true one. */
static double
measure_energy (const LuBoltPoint *from, const LuBoltPoint *to)
{
  double speed =
      hypot (hypot (to->x - from->x, to->y - from->y), to->z - from->z) / (to->time - from->time);

  return speed * speed / 2 + LU_BUTTS_GRAVITY * interpolate_height (from, to, 0.5);
}

static void
assert_path_is_sound (const Judge *judge, const LuShot *shot)
{
  const LuBoltPoint *rest = lu_shot_get_rest (shot);
  double energy = HUGE_VAL;

  for (const LuBoltPoint *point = lu_shot_get_point (shot, 0); point < rest; point++)
    {
      double time = point[1].time - point->time;

      g_assert_true (isfinite (point->x + point->y + point->z + time));
      g_assert_cmpfloat (time, >=, 0);
      assert_outside (judge, (LuVec){ point->x, point->y }, point->z);
      assert_passes_nothing (judge, point, point + 1);
      /* Shorter steps do not give a speed to enough places. */
      if (time > 1e-3)
        {
          g_assert_cmpfloat (measure_energy (point, point + 1), <=, energy * 1.001 + 1);
          energy = measure_energy (point, point + 1);
        }
    }
  assert_outside (judge, (LuVec){ rest->x, rest->y }, rest->z);
  g_assert_cmpfloat (hypot (rest->x, rest->y), <, lu_inches (LU_LENGTH_MAX));
  g_assert_cmpint (rest->phase, ==, LU_BOLT_ROLLING);
}

/* It comes to rest of itself, well before the simulation would give up on it. */
static void
assert_settles (const LuShot *shot)
{
  guint n_impacts = 0;

  LU_FOREACH (const LuBoltPoint, point, shot->path)
    n_impacts += point->impact ? 1 : 0;
  g_assert_cmpuint (n_impacts, <, 1000);
}

static void
assert_dead_are_sound (const LuTable *table, const LuShot *shot)
{
  g_autofree gboolean *seen = g_new0 (gboolean, table->pieces->len);
  double time = 0;

  LU_FOREACH (const LuCasualty, casualty, shot->dead)
    {
      g_assert_false (lu_piece_is_gun (lu_table_get (table, casualty->piece)));
      g_assert_false (seen[casualty->piece]);
      g_assert_true (isfinite (casualty->time));
      g_assert_cmpfloat (casualty->time, >=, time);
      seen[casualty->piece] = TRUE;
      time = casualty->time;
    }
}

static double
get_number (const LuTable *table, const char *name)
{
  return lu_numbers_get (table->numbers, lu_number_spec_find (lu_gunnery_numbers, name));
}

/* A prediction finds its way by a survey of the line of fire, and a traced shot by the grids. */
static void
assert_prediction_is_its_shots (const LuGunnery *gunnery, LuVec target, guint n_pieces)
{
  g_autoptr (LuPrediction) prediction = lu_gunnery_predict (gunnery, target, 16, 1);
  g_autoptr (GPtrArray) shots = lu_gunnery_sample (gunnery, lu_aim_at (target), 16, 1);
  g_autofree double *chances = g_new0 (double, n_pieces);

  LU_FOREACH_PTR (const LuShot, shot, shots)
    LU_FOREACH (const LuCasualty, casualty, shot->dead)
      chances[casualty->piece] += 1.0 / 16;
  g_assert_cmpmem (prediction->chances->data, n_pieces * sizeof (double), chances,
                   n_pieces * sizeof (double));
}

/* Returns how many men its shots killed. */
static guint
try_table (SetUp set_up, LuDice dice)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuGunnery) gunnery = NULL;
  guint n_dead = 0;
  Judge judge;

  set_up (table, &dice);
  gunnery = lu_butts_dup_gunnery (table);
  judge = (Judge){ lu_ground_get (table), get_number (table, "bolt-width") / 2,
                   get_number (table, "tumble-drag") / 12 };
  for (int i = 0; i < SHOTS_PER_TABLE; i++)
    {
      LuVec target = pick_near (&dice, (LuVec){ 0, 0 }, i % 4 == 0 ? 200 : 20);
      LuAim aim =
          i % 3 == 2 ? lu_aim_by_hand (target, round (pick (&dice, -30, 95))) : lu_aim_at (target);
      g_autoptr (LuShot) shot = lu_gunnery_shoot (gunnery, aim, i % 2 == 0 ? &dice : NULL);

      assert_path_is_sound (&judge, shot);
      assert_dead_are_sound (table, shot);
      /* With no bounce at all, a bolt can wedge itself in a sharp corner. */
      if (set_up != set_up_extremes)
        {
          assert_settles (shot);
          assert_prediction_is_its_shots (gunnery, target, table->pieces->len);
        }
      n_dead += shot->dead->len;
    }
  return n_dead;
}

static void
try_tables (SetUp set_up, guint n_tables)
{
  guint n_dead = 0;

  for (guint seed = 0; seed < (g_test_thorough () ? 50 * n_tables : n_tables); seed++)
    n_dead += try_table (set_up, lu_dice_new (seed));
  g_assert_cmpuint (n_dead, >, 0);
}

static void
test_random_countries (void)
{
  try_tables (set_up_country, 60);
}

static void
test_extreme_numbers (void)
{
  try_tables (set_up_extremes, 40);
}

static void
test_thin_pen (void)
{
  const LuVec pen[] = { { -9, -15 }, { 14, -11 }, { 2, 0 }, { 1, 25 }, { -9, -15 } };
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuGunnery) gunnery = NULL;
  g_autoptr (GPtrArray) inside = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  LuDice dice = lu_dice_new (1);

  g_ptr_array_add (inside, g_array_append_vals (lu_array_new (LuVec), pen, 4));
  lu_butts_build_outline (table, LU_FEATURE_WALL, pen, 5, 0.001, 20000);
  lu_butts_set (table, "bolt-speed", 3000);
  lu_butts_set (table, "obstacle-bounce", 0.9);
  gunnery = lu_butts_dup_gunnery (table);
  for (int i = 0; i < 200; i++)
    {
      g_autoptr (LuShot) shot = lu_gunnery_fire (gunnery, pick_near (&dice, pen[2], 30), &dice);
      const LuBoltPoint *rest = lu_shot_get_rest (shot);

      g_assert_true (lu_rings_contain (inside, (LuVec){ rest->x, rest->y }));
      assert_settles (shot);
    }
}

static void
test_number_specs (void)
{
  for (const LuNumberSpec *spec = lu_gunnery_numbers; spec->name != NULL; spec++)
    {
      g_assert_true (lu_number_spec_check (spec, spec->standard, NULL));
      g_assert_true (lu_number_spec_find (lu_gunnery_numbers, spec->name) == spec);
      g_assert_null (lu_number_spec_find (lu_figure_numbers, spec->name));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bolt/properties/random-countries", test_random_countries);
  g_test_add_func ("/bolt/properties/extreme-numbers", test_extreme_numbers);
  g_test_add_func ("/bolt/properties/thin-pen", test_thin_pen);
  g_test_add_func ("/bolt/properties/number-specs", test_number_specs);
  return g_test_run ();
}
