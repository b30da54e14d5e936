/* The same bolts, fired in the simulation and in ODE at a step of a quarter of a millisecond. */
#include "lu-butts.h"
#include "lu-farm.h"
#include "lu-rig.h"

#define FINE ((LuRigPace){ 0.00025, TRUE })

typedef struct
{
  guint n_shots, n_agreed;
} Agreement;

static double
report (const char *what, Agreement agreement)
{
  double share = (double) agreement.n_agreed / agreement.n_shots;

  g_test_message ("%s: the same first man in %u of %u, %.1f%%", what, agreement.n_agreed,
                  agreement.n_shots, 100 * share);
  return share;
}

/* A shot counts if it touches a man in either world, and is sorted by its way in ODE. Where only
 * the simulation touches one, it is direct if the simulation says so. */
static void
compare_first_men (const LuFarmShot *shot,
                   LuRigPace pace,
                   guint n_shots,
                   guint64 seed,
                   Agreement *ways)
{
  g_autoptr (LuRig) rig = lu_rig_new (shot->table, shot->gun, shot->lying, pace);
  g_autoptr (GPtrArray) sample =
      lu_gunnery_sample (shot->gunnery, lu_aim_at (shot->target), n_shots, seed);
  LuLaying laying = lu_laying_new (shot->gunnery, lu_aim_at (shot->target));

  for (guint i = 0; i < n_shots; i++)
    {
      LuBolt bolt =
          lu_laying_release (&laying, &shot->gunnery->physics, lu_scatter_for_shot (seed, i));
      LuRigShot theirs = lu_rig_fire (rig, bolt, LU_RIG_TO_FIRST_MAN);
      const LuShot *ours = sample->pdata[i];
      const LuCasualty *first =
          ours->dead->len > 0 ? &g_array_index (ours->dead, LuCasualty, 0) : NULL;
      LuWay way = theirs.way;

      if (first == NULL && theirs.first_man == LU_RIG_NOBODY)
        continue;
      if (theirs.first_man == LU_RIG_NOBODY)
        way = first->time == lu_shot_get_first_impact (ours)->time ? LU_WAY_DIRECT
                                                                   : MAX (way, LU_WAY_FLOOR);
      ways[way].n_shots++;
      ways[way].n_agreed += first != NULL && first->piece == theirs.first_man ? 1 : 0;
    }
}

static void
compare_battle (LuRigPace pace, double *direct, double *rebounds)
{
  g_autoptr (GArray) shots = lu_farm_list_shots ();
  Agreement ways[LU_N_WAYS] = { 0 };
  guint64 seed = 0;

  LU_FOREACH (const LuFarmShot, shot, shots)
    compare_first_men (shot, pace, g_test_thorough () ? 500 : 50, seed++, ways);
  *direct = report ("direct hits", ways[LU_WAY_DIRECT]);
  *rebounds = report ("all rebounds",
                      (Agreement){ ways[LU_WAY_FLOOR].n_shots + ways[LU_WAY_FACE].n_shots,
                                   ways[LU_WAY_FLOOR].n_agreed + ways[LU_WAY_FACE].n_agreed });
  report ("  off the floor alone", ways[LU_WAY_FLOOR]);
  report ("  off a side or an edge", ways[LU_WAY_FACE]);
}

static void
test_first_man (void)
{
  double direct;
  double rebounds;

  compare_battle (FINE, &direct, &rebounds);
  g_assert_cmpfloat (direct, >=, 0.98);
  g_assert_cmpfloat (rebounds, >=, 0.85);
}

/* Shows why ODE's steps must end at blows: whole steps serve for direct hits only. */
static void
test_whole_steps (void)
{
  double direct;
  double rebounds;

  compare_battle ((LuRigPace){ FINE.step }, &direct, &rebounds);
  g_assert_cmpfloat (direct, >=, 0.98);
}

/* Returns the men down in the simulation, as a share of those in ODE. @n_shots is a power of
 * two, for which these shots fall in the middles of equally likely bands across. A @mass of
 * 0 leaves the men as they are. */
static double
compare_file (double spacing, double range, double mass, guint n_shots)
{
  g_autoptr (LuTable) table = lu_butts_new ();
  g_autoptr (LuGunnery) gunnery = NULL;
  g_autoptr (LuToll) toll = NULL;
  g_autoptr (LuRig) rig = NULL;
  LuLaying laying;
  double ours = 0;
  double theirs = 0;

  if (mass > 0)
    lu_butts_set (table, "infantry-mass", mass);
  lu_butts_put_row (table, (LuVec){ 0, range }, (LuVec){ 0, spacing }, 8);
  gunnery = lu_butts_dup_gunnery (table);
  toll = lu_toll_new (gunnery);
  rig = lu_rig_new (table, lu_table_get (table, 0), NULL, FINE);
  laying = lu_laying_new (gunnery, lu_aim_at ((LuVec){ 0, range }));
  for (guint i = 0; i < n_shots; i++)
    {
      LuBolt bolt =
          lu_laying_release (&laying, &gunnery->physics, lu_scatter_evenly (n_shots - 1 + i));

      lu_bolt_follow (&bolt, toll, NULL);
      ours += toll->n_dead;
      lu_toll_reset (toll);
      theirs += lu_rig_fire (rig, bolt, LU_RIG_TO_LAST_MAN).n_down;
    }
  g_test_message ("a file at %g in from %g in: %.2f down, and %.2f in ODE: %+.0f%%", spacing, range,
                  ours / n_shots, theirs / n_shots, 100 * (ours / theirs - 1));
  return ours / theirs;
}

static void
test_files (void)
{
  guint n_shots = g_test_thorough () ? 128 : 16;

  for (int quarters = 5; quarters <= 8; quarters++)
    for (int range = 6; range <= (g_test_thorough () ? 24 : 6); range *= 2)
      if (fabs (compare_file (quarters / 4.0, range, 0, n_shots) - 1) > 0.25)
        g_test_fail ();
}

/* The leaning of one man on the next was fitted to the files above, and not to these. */
static void
test_other_files (void)
{
  static const double files[][3] = {
    { 1.375, 9, 0 }, { 1.625, 18, 0 }, { 1.875, 9, 0 }, { 1.5, 9, 8 }, { 1.75, 9, 20 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    g_assert_cmpfloat_with_epsilon (compare_file (files[i][0], files[i][1], files[i][2], 64), 1,
                                    0.25);
}

/* In close order the men prop one another up, in both worlds. */
static void
test_close_file (void)
{
  g_assert_cmpfloat_with_epsilon (compare_file (1, 12, 0, g_test_thorough () ? 128 : 16), 1, 0.25);
}

static double
measure_hop (const LuShot *shot)
{
  double hop = 0;

  for (const LuBoltPoint *point = lu_shot_get_first_impact (shot); point <= lu_shot_get_rest (shot);
       point++)
    hop = MAX (hop, point->z);
  return hop;
}

/* In ODE the air also slows a hop's rise and fall, which the simulation leaves out. So the heights
 * of hops are compared where there is no air. */
static void
compare_path (const LuTable *table, LuAim aim)
{
  g_autoptr (LuGunnery) gunnery = lu_butts_dup_gunnery (table);
  g_autoptr (LuRig) rig = lu_rig_new (table, lu_table_get (table, 0), NULL, FINE);
  g_autoptr (LuShot) ours = lu_gunnery_shoot (gunnery, aim, NULL);
  LuLaying laying = lu_laying_new (gunnery, aim);
  LuRigShot theirs = lu_rig_fire (
      rig, lu_laying_release (&laying, &gunnery->physics, LU_NO_SCATTER), LU_RIG_TO_REST);
  LuVec landing = { lu_shot_get_first_impact (ours)->x, lu_shot_get_first_impact (ours)->y };
  LuVec rest = { lu_shot_get_rest (ours)->x, lu_shot_get_rest (ours)->y };
  double run = lu_vec_distance (theirs.landing, theirs.end);

  g_test_message ("first blows %.2f in apart; hop %.2f in, and %.2f in ODE; rests %.1f%% of a %.0f "
                  "in run apart",
                  lu_vec_distance (landing, theirs.landing), measure_hop (ours), theirs.hop,
                  100 * lu_vec_distance (rest, theirs.end) / run, run);
  g_assert_cmpfloat (lu_vec_distance (landing, theirs.landing), <, 0.25);
  if (gunnery->physics.tumble_drag == 0)
    g_assert_cmpfloat_with_epsilon (measure_hop (ours), theirs.hop, 0.05 * theirs.hop + 0.02);
  g_assert_cmpfloat (lu_vec_distance (rest, theirs.end), <, 0.03 * run);
}

static void
test_bounce_and_roll (void)
{
  static const double floors[][2] = { { 0.35, 0.3 }, { 0.15, 0.7 }, { 0.6, 0.2 } };

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    for (int degrees = -5; degrees <= 10; degrees += 5)
      {
        g_autoptr (LuTable) table = lu_butts_new ();
        LuAim aim = lu_aim_by_hand ((LuVec){ 10, 24 }, degrees);

        lu_butts_set (table, "floor-bounce", floors[i][0]);
        lu_butts_set (table, "floor-friction", floors[i][1]);
        compare_path (table, aim);
        lu_butts_set (table, "tumble-drag", 0);
        compare_path (table, aim);
      }
}

static void
test_rebound (void)
{
  g_autoptr (LuTable) table = lu_butts_new ();

  lu_butts_build (table, LU_FEATURE_HOUSE, (LuVec){ -100, 10 }, (LuVec){ 100, 20 }, 6);
  for (int aside = 0; aside <= 30; aside += 10)
    compare_path (table, lu_aim_at ((LuVec){ aside, 10 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/bolt/ode/bounce-and-roll", test_bounce_and_roll);
  g_test_add_func ("/bolt/ode/rebound", test_rebound);
  g_test_add_func ("/bolt/ode/first-man", test_first_man);
  if (g_test_thorough ())
    {
      g_test_add_func ("/bolt/ode/whole-steps", test_whole_steps);
      g_test_add_func ("/bolt/ode/other-files", test_other_files);
    }
  g_test_add_func ("/bolt/ode/files", test_files);
  g_test_add_func ("/bolt/ode/close-file", test_close_file);
  return g_test_run ();
}
