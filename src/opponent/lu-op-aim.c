/* Laying a gun. Each aim is tried with the simulated bolt, so files, rebounds, cover and his own
 * men in the way all tell without any rule of thumb. */
#include "opponent/lu-op.h"

/* Many aims are tried with a few shots, and the best of them with more. */
#define MOST_AIMS 48
#define ROUGH_SHOTS 12
#define FINALISTS 5
#define FINE_SHOTS 96
#define SITE_AIMS 10

/* In infantrymen: for silencing a gun, and for hitting his own side. */
#define SILENCING 2.5
#define OWN_MAN (-2.5)
#define PRISONER (-0.4)

/* The gun that @foe helps to keep in action, or NULL. */
const LuPiece *
op_find_served_gun (const OpStaff *staff, const LuPiece *foe)
{
  LU_FOREACH_PTR (const LuPiece, gun, staff->foe_guns)
    if (lu_piece_is_armed_man (foe) && op_is_in_zone (staff, gun, foe)
        && op_count_crew (staff, staff->table, gun) >= staff->rules.gun_crew)
      return gun;
  return NULL;
}

static double
weigh_man (const OpStaff *staff, const LuPiece *man)
{
  if (!lu_piece_is_mirrored (man) || lu_piece_is_gun (man))
    return 0;
  if (man->state == LU_STATE_PRISONER)
    return PRISONER;
  if (man->side == staff->side)
    return OWN_MAN;
  if (man->state == LU_STATE_FREED)
    return 0.6;
  return (man->kind == LU_KIND_CAVALRY ? 1.2 : 1) + 2 * op_get_menace (staff, man);
}

/* By id. A gunner is worth the more, the fewer his gun has to spare (LW-14). */
static double *
weigh_men (const OpStaff *staff)
{
  double *weights = g_new0 (double, staff->table->pieces->len + 1);

  LU_FOREACH (const LuPiece, man, staff->table->pieces)
    weights[man->id] = weigh_man (staff, man);
  LU_FOREACH_PTR (const LuPiece, gun, staff->foe_guns)
    {
      double spare = op_count_crew (staff, staff->table, gun) - staff->rules.gun_crew;

      LU_FOREACH_PTR (const LuPiece, foe, staff->foes)
        if (spare >= 0 && op_is_in_zone (staff, gun, foe))
          weights[foe->id] += SILENCING / (spare + 1);
    }
  return weights;
}

static void
try_aim (OpAim *aim,
         const LuTable *table,
         const LuGunnery *gunnery,
         const double *weights,
         guint shots)
{
  g_autoptr (LuPrediction) prediction =
      lu_gunnery_predict (gunnery, lu_piece_centre (aim->target), shots, OP_SEED);

  *aim = (OpAim){ aim->target, 0, prediction->mean_down, prediction->any_down };
  LU_FOREACH (const LuPiece, man, table->pieces)
    {
      double chance = g_array_index (prediction->chances, double, man->id);

      aim->worth += weights[man->id] * chance;
      aim->target_down += man->body == aim->target->body ? chance : 0;
    }
}

static int
compare_aims (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const OpAim *) b)->worth, ((const OpAim *) a)->worth);
}

/* Up to @most of the enemy, evenly chosen and roughly tried; the best first. */
static GArray *
list_aims (const OpStaff *staff, const LuGunnery *gunnery, const double *weights, guint most)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  GArray *aims = lu_array_new (OpAim);

  LU_FOREACH (const LuPiece, man, staff->table->pieces)
    if (weights[man->id] > 0)
      lu_pieces_add (targets, man);
  most = MIN (most, targets->len);
  for (guint i = 0; i < most; i++)
    {
      OpAim aim = { targets->pdata[i * targets->len / most] };

      try_aim (&aim, staff->table, gunnery, weights, ROUGH_SHOTS);
      g_array_append_val (aims, aim);
    }
  g_array_sort (aims, compare_aims);
  return aims;
}

static OpAim
refine (GArray *aims,
        const LuTable *table,
        const LuGunnery *gunnery,
        const double *weights,
        guint finalists,
        guint shots)
{
  g_array_set_size (aims, MIN (aims->len, finalists));
  LU_FOREACH (OpAim, aim, aims)
    try_aim (aim, table, gunnery, weights, shots);
  g_array_sort (aims, compare_aims);
  return aims->len > 0 ? g_array_index (aims, OpAim, 0) : (OpAim){ NULL };
}

OpAim
op_find_aim (const OpStaff *staff, const LuPiece *gun)
{
  g_autoptr (LuGunnery) gunnery = lu_book_lay_gun (staff->book, staff->table, gun);
  g_autofree double *weights = weigh_men (staff);
  g_autoptr (GArray) aims = list_aims (staff, gunnery, weights, MOST_AIMS);

  return refine (aims, staff->table, gunnery, weights, FINALISTS, FINE_SHOTS);
}

/* What a shot would be worth from @site, once his own men were out of the way. */
double
op_survey_site (const OpStaff *staff, const LuPiece *gun, LuVec site)
{
  g_autofree double *weights = weigh_men (staff);
  g_autoptr (LuGunnery) gunnery = NULL;
  g_autoptr (GArray) aims = NULL;
  LuPiece moved = *gun;

  moved.at = lu_point_from_vec (site);
  gunnery = lu_gunnery_new (staff->table, &moved, staff->men);
  aims = list_aims (staff, gunnery, weights, SITE_AIMS);
  refine (aims, staff->table, gunnery, weights, 3, 2 * ROUGH_SHOTS);

  /* The enemy will have moved, so one good mark is not enough. */
  return aims->len == 0 ? 0
                        : (g_array_index (aims, OpAim, 0).worth
                           + g_array_index (aims, OpAim, aims->len - 1).worth)
                              / 2;
}
