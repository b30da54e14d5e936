/* Where a body goes that has nothing to charge: it weighs places within its move. */
#include "opponent/lu-op.h"

#define BEARINGS 12
#define SPOTS_TRIED 4
#define LARGEST_BODY 16
#define LONGEST_SINGLE_RANK 6

/* In infantrymen a man: what keeping with the army is worth, for each move away from it; the least
 * for which he troubles anyone to move; and the drive of men whom the game sends somewhere. */
#define COHESION 0.12
#define TROUBLE 0.015
#define URGENCY 0.5

/* In infantrymen: the fire that a gun loses by a body in its way. */
#define MASKING 1.0

typedef struct
{
  const OpStaff *staff;
  GPtrArray *men, *friends;
  OpObjective objective;
  LuVec from;
} Body;

/* What a place has against it, each for one man. */
typedef struct
{
  double distance, fire, threat, straying, masking;
} Costs;

/* By the string; where there is no way, the straight line will do to compare places by. */
double
op_measure_way (const OpStaff *staff, LuVec from, LuVec goal)
{
  double length = lu_string_measure (staff->ground, lu_ground_step_out (staff->ground, from),
                                     lu_ground_step_out (staff->ground, goal), NULL);

  return isfinite (length) ? length : lu_vec_distance (from, goal);
}

static LuVec
step_towards (const OpStaff *staff, LuVec from, LuVec goal, double length)
{
  g_autoptr (GArray) path = lu_array_new (LuVec);

  lu_string_measure (staff->ground, lu_ground_step_out (staff->ground, from),
                     lu_ground_step_out (staff->ground, goal), path);
  LU_FOREACH (const LuVec, bend, path)
    {
      double leg = lu_vec_distance (from, *bend);

      from = leg > length ? lu_vec_mix (from, *bend, length / leg) : *bend;
      length = MAX (length - leg, 0);
    }
  return from;
}

/* OpSpot within @pace of @from: along the string to @goal, and on two rings. */
GArray *
op_list_spots (const OpStaff *staff, LuVec from, LuVec goal, double pace, int bearings)
{
  g_autoptr (LuReach) reach = lu_reach_new (staff->ground, &from, 1, pace);
  GArray *spots = lu_array_new (OpSpot);

  pace = MIN (pace, op_measure_way (staff, from, goal) + staff->stride);
  for (int half = 2; half > 0; half--)
    for (int i = -1; i < bearings; i++)
      {
        double length = 0.49 * half * pace;
        LuHeading heading = lu_side_forward (staff->side) + i * (360 * LU_DEGREE / bearings);
        OpSpot spot = { i < 0 ? step_towards (staff, from, goal, length)
                              : lu_vec_step (from, lu_vec_from_heading (heading), length) };

        if (lu_ground_is_on_field (staff->ground, spot.at)
            && lu_vec_distance (spot.at, from) > pace / 10
            && (i < 0 || isfinite (lu_reach_measure (reach, spot.at, NULL))))
          g_array_append_val (spots, spot);
      }
  return spots;
}

static int
compare_spots (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const OpSpot *) b)->worth, ((const OpSpot *) a)->worth);
}

/* The best first. */
void
op_sort_spots (GArray *spots)
{
  g_array_sort (spots, compare_spots);
}

static guint
count_ranks (const Body *body)
{
  return body->men->len <= LONGEST_SINGLE_RANK ? 1 : 2;
}

/* Half its front, in close order. */
static double
get_flank (const Body *body)
{
  return lu_formation_get_spacing_of (&body->staff->table->figures, body->men).x * body->men->len
         / count_ranks (body) / 2;
}

/* At its middle and both flanks. The enemy's shots are shared among all that he can see. */
static double
get_fire (const Body *body, LuVec at)
{
  const OpStaff *staff = body->staff;
  double flank = get_flank (body);
  double down = 0;

  for (int hand = -1; hand <= 1; hand++)
    down += op_get_exposure (
                staff, lu_ground_step_out (staff->ground, (LuVec){ at.x + hand * flank, at.y }))
            / 3;
  return down / MAX (staff->men->len / 2.0, staff->rules.gun_shots * staff->batteries->len + 1);
}

/* Of the guns that have fired, and will most likely fire that way again. */
static double
get_masking (const Body *body, LuVec at)
{
  double masking = 0;

  LU_FOREACH_PTR (const LuPiece, gun, body->staff->guns)
    if (gun->turn.shots > 0)
      masking += op_get_masking (body->staff, lu_piece_centre (gun),
                                 lu_vec_from_heading (gun->facing), at, get_flank (body) * 2);
  return masking;
}

/* An attacker has no race to run, and lets his guns do their work first. */
static gboolean
is_urgent (const Body *body)
{
  const OpStaff *staff = body->staff;

  if (body->objective.quarry == OP_QUARRY_LINE && staff->game->has_defender)
    return staff->batteries->len == 0 || staff->table->move > staff->traits.patience;
  return body->objective.quarry == OP_QUARRY_LINE || body->objective.quarry == OP_QUARRY_RAIDERS;
}

static Costs
count_costs (const Body *body, LuVec at)
{
  const OpStaff *staff = body->staff;
  double drive = staff->traits.drive + (is_urgent (body) ? URGENCY : 0);
  double others = body->friends->len / (double) MAX (staff->men->len, 1);

  return (Costs){
    drive * op_measure_way (staff, at, body->objective.at) / staff->stride,
    staff->traits.fear * get_fire (body, at),
    staff->traits.fear * op_get_threat (staff, body->friends, body->men->len, at) / body->men->len,
    COHESION * others * op_get_straying (staff, body->friends, at),
    MASKING * get_masking (body, at) / body->men->len,
  };
}

static double
add_costs (Costs costs)
{
  return costs.distance + costs.fire + costs.threat + costs.straying + costs.masking;
}

/* By whichever cost the move does most to lessen. */
static const char *
explain (const Body *body, Costs before, Costs after)
{
  static const char *const quarries[] = {
    [OP_QUARRY_MEN] = N_ ("They close with the enemy."),
    [OP_QUARRY_GUN] = N_ ("They make for the enemy’s gun."),
    [OP_QUARRY_RAIDERS] = N_ ("They head off the enemy from the back line."),
    [OP_QUARRY_LINE] = N_ ("They make for the enemy’s back line."),
    [OP_QUARRY_UNSEEN] = N_ ("They go to find the enemy."),
  };
  Costs saved = { before.distance - after.distance, before.fire - after.fire,
                  before.threat - after.threat, before.straying - after.straying,
                  before.masking - after.masking };
  double most = MAX (MAX (saved.distance, saved.fire), MAX (saved.threat, saved.straying));

  if (saved.masking > most)
    return _ ("They were in the way of their own guns.");
  if (most == saved.threat)
    return _ ("Where they stood, they could be charged and cut off.");
  if (most == saved.fire)
    return after.fire == 0 ? _ ("That is dead ground, which the enemy’s guns cannot reach.")
                           : _ ("They are less open to the enemy’s guns there.");
  if (most == saved.straying)
    return _ ("They keep within support of the rest.");
  if (after.fire == 0 && body->staff->batteries->len > 0)
    return _ ("They advance by ground that the enemy’s guns cannot reach.");
  return _ (quarries[body->objective.quarry]);
}

static LuVec
choose_facing (const Body *body, LuVec at)
{
  LuVec way = op_face_fire (body->staff, at);

  if (lu_vec_length (way) == 0)
    way = lu_vec_unit (lu_vec_sub (body->objective.at, at));
  return lu_vec_length (way) > 0 ? way : op_get_forward (body->staff);
}

/* Under fire they open out and face the guns, in one rank unless they could be charged, so that no
 * shot finds a file. In dead ground they close up to fit it. */
static OpTrial *
try_spot (const Body *body, LuVec at, gboolean under_fire)
{
  const OpStaff *staff = body->staff;
  g_autoptr (GString) order = op_order_new (staff, "move", body->men);
  gboolean spreads = under_fire && op_count_attackers (staff, at, 2 * get_flank (body)) == 0;

  op_order_add_point (staff, order, "towards", at);
  if (body->objective.quarry == OP_QUARRY_LINE && fabs (at.y - body->objective.at.y) < LU_TOLERANCE)
    op_order_add_form (staff, order, LU_ARRAY_LINE, 1, at, op_get_forward (staff));
  else if (body->men->len > 1)
    op_order_add_form (staff, order, under_fire ? LU_ARRAY_LOOSE : LU_ARRAY_LINE,
                       spreads ? 1 : count_ranks (body), at, choose_facing (body, at));
  return op_try_march (staff, order->str);
}

static LuDirective *
march_body (const Body *body)
{
  const OpStaff *staff = body->staff;
  double pace = staff->pace[((const LuPiece *) body->men->pdata[0])->kind];
  g_autoptr (GArray) spots = op_list_spots (staff, body->from, body->objective.at, pace, BEARINGS);
  Costs staying = count_costs (body, body->from);

  LU_FOREACH (OpSpot, spot, spots)
    spot->worth = add_costs (staying) - add_costs (count_costs (body, spot->at));
  op_sort_spots (spots);
  g_array_set_size (spots, MIN (spots->len, SPOTS_TRIED));
  LU_FOREACH (const OpSpot, spot, spots)
    {
      Costs costs = count_costs (body, spot->at);
      g_autoptr (OpTrial) trial =
          spot->worth > TROUBLE ? try_spot (body, spot->at, costs.fire > 0) : NULL;

      if (trial != NULL)
        return op_direct (LU_DIRECTIVE_MOVE, trial, op_say_march (staff, body->men, trial),
                          g_strdup (explain (body, staying, costs)));
    }
  return NULL;
}

static int
compare_bodies (gconstpointer first, gconstpointer second)
{
  const GPtrArray *a = *(GPtrArray *const *) first;
  const GPtrArray *b = *(GPtrArray *const *) second;
  int arm =
      LU_COMPARE (((const LuPiece *) a->pdata[0])->kind, ((const LuPiece *) b->pdata[0])->kind);

  return arm != 0 ? arm : LU_COMPARE (b->len, a->len);
}

/* The foot go first, and the largest of them, so that the quick and the few know where their
 * support will be. */
LuDirective *
op_march (const OpStaff *staff)
{
  g_autoptr (GPtrArray) idle = op_list_idle (staff, OP_ROLE_FREE);
  g_autoptr (GPtrArray) bodies = op_gather (idle, TRUE, LARGEST_BODY);
  LuDirective *step = NULL;

  g_ptr_array_sort (bodies, compare_bodies);
  for (guint i = 0; step == NULL && i < bodies->len && !op_is_cancelled (staff); i++)
    {
      GPtrArray *men = bodies->pdata[i];
      g_autoptr (GPtrArray) friends = op_list_friends (staff, men);

      step = march_body (
          &(Body){ staff, men, friends, op_choose_objective (staff, men), op_middle (men) });
    }
  return step;
}
