#include "ballistics/lu-bolt.h"

/* An ordinary shot has a dozen legs. This many are a bolt wedged in a corner. */
#define MOST_LEGS 2000

/* Inches a second, below which a bolt is not going anywhere. */
#define LEAST_SPEED 1e-3

/* Seconds between the points of a path: a chord then sags by a hundredth of an inch. */
#define PATH_STEP (1.0 / 70)
#define MOST_FLIGHT_STEPS 256
#define MOST_ROLL_STEPS 24

typedef struct
{
  LuBolt bolt;
  const LuGunnery *gunnery;
  LuToll *toll;
  GArray *path;
  const LuStander *last_struck;
  gboolean impact; /* it has just struck something */
} Run;

static void
add_point (Run *run, const LuBolt *bolt, gboolean impact)
{
  double centre = bolt->z + run->gunnery->physics.bolt_width / 2;
  LuBoltPoint point = { bolt->at.x, bolt->at.y, centre, bolt->time, bolt->phase, impact };

  g_array_append_val (run->path, point);
}

static void
move (LuBolt *bolt, const LuLeg *leg, double distance, double time)
{
  double speed = leg->speed - leg->braking * time;
  double z = lu_leg_height (leg, time);

  bolt->at = lu_leg_point (leg, distance);
  bolt->z = MAX (z, bolt->spot.level);
  bolt->velocity = lu_vec_scale (leg->direction, speed);
  bolt->climb = leg->climb - leg->gravity * time;
  bolt->time += time;
}

/* Draws the first @duration of a leg, leaving its last point to whatever comes next. */
static void
trace (Run *run, const LuLeg *leg, double duration)
{
  int most = leg->gravity > 0 ? MOST_FLIGHT_STEPS : MOST_ROLL_STEPS;
  int n_steps = (int) fmin (1 + duration / PATH_STEP, most);

  add_point (run, &run->bolt, run->impact);
  for (int i = 1; i < n_steps; i++)
    {
      double time = duration * i / n_steps;
      LuBolt bolt = run->bolt;

      move (&bolt, leg, lu_leg_distance (leg, time), time);
      add_point (run, &bolt, FALSE);
    }
}

static void
advance (Run *run, const LuLeg *leg, double distance)
{
  double time = lu_leg_time (leg, distance);

  if (run->path != NULL)
    trace (run, leg, time);
  move (&run->bolt, leg, distance, time);
  run->impact = FALSE;
}

/* The height at which a flight over this spot ends. */
static double
get_landing (const LuBolt *bolt)
{
  return bolt->in_own_wood ? bolt->spot.level : MAX (bolt->spot.level, bolt->spot.canopy);
}

/* The way that the bolt goes if it meets nothing: on to rest, or down to the height @landing. */
static LuLeg
plan_leg (const Run *run, double landing)
{
  const LuBolt *bolt = &run->bolt;
  LuLeg leg = { bolt->at, run->gunnery->facing, bolt->z, lu_vec_length (bolt->velocity),
                bolt->climb };

  if (leg.speed > LEAST_SPEED)
    leg.direction = lu_vec_scale (bolt->velocity, 1 / leg.speed);
  else
    leg.speed = 0;

  if (bolt->phase == LU_BOLT_ROLLING)
    {
      leg.braking = run->gunnery->physics.floor_friction * LU_GRAVITY;
      leg.duration = leg.speed / leg.braking;
    }
  else
    {
      leg.gravity = LU_GRAVITY;
      leg.duration = fmax (lu_leg_descent (&leg, landing), 0);
    }
  leg.length = lu_leg_distance (&leg, leg.duration);
  return leg;
}

static void
note_impact (Run *run)
{
  run->impact = TRUE;
  if (run->bolt.phase == LU_BOLT_FLYING)
    run->bolt.phase = LU_BOLT_BOUNCING;
}

/* Coulomb friction takes from the forward speed in proportion to the blow. */
static void
land (Run *run)
{
  const LuPhysics *physics = &run->gunnery->physics;
  LuBolt *bolt = &run->bolt;
  double sink = fabs (bolt->climb);
  double speed = lu_vec_length (bolt->velocity);
  double lost = physics->floor_friction * (1 + physics->floor_bounce) * sink;

  note_impact (run);
  bolt->z = bolt->spot.level;
  bolt->velocity = lu_vec_scale (bolt->velocity, lost < speed ? 1 - lost / speed : 0);
  bolt->climb = physics->floor_bounce * sink;
  if (bolt->climb < LU_LEAST_HOP)
    {
      bolt->climb = 0;
      bolt->phase = LU_BOLT_ROLLING;
    }
}

static void
rebound (Run *run, LuVec normal)
{
  LuBolt *bolt = &run->bolt;
  double closing = -lu_vec_dot (bolt->velocity, normal);

  note_impact (run);
  bolt->velocity =
      lu_vec_step (bolt->velocity, normal, (1 + run->gunnery->physics.obstacle_bounce) * closing);
}

static void
strike (Run *run, const LuContact *contact)
{
  const LuPhysics *physics = &run->gunnery->physics;
  LuBolt *bolt = &run->bolt;
  LuVec push = lu_vec_scale (contact->normal, -1);

  note_impact (run);
  run->last_struck = contact->man;
  if (push.x == 0 && push.y == 0)
    {
      lu_toll_touch (run->toll, contact->man, bolt->time);
      bolt->climb = physics->figure_bounce * fabs (bolt->climb);
    }
  else
    {
      double lost =
          lu_toll_strike (run->toll, contact->man, push, bolt->z + physics->bolt_width / 2,
                          lu_vec_dot (bolt->velocity, push), bolt->time);

      bolt->velocity = lu_vec_step (bolt->velocity, push, -lost);
    }
}

static void
cross_border (LuBolt *bolt, LuSpot beyond)
{
  bolt->spot = beyond;
  bolt->in_own_wood = bolt->in_own_wood && beyond.canopy > 0;
  if (bolt->z < beyond.level + LU_HAIR)
    bolt->z = beyond.level;
  else if (bolt->phase == LU_BOLT_ROLLING)
    bolt->phase = LU_BOLT_BOUNCING;
}

/* Follows one leg, and deals with whatever ends it. */
static void
step (Run *run)
{
  const LuGunnery *gunnery = run->gunnery;
  LuBolt *bolt = &run->bolt;
  double landing = get_landing (bolt);
  LuLeg leg = plan_leg (run, landing);
  LuBrink brink = lu_terrain_sweep (gunnery->terrain, &leg);
  LuContact contact = lu_troops_sweep (gunnery->troops, run->toll->falls_at, &leg, bolt->time,
                                       fmin (brink.distance, leg.length), run->last_struck);

  advance (run, &leg, contact.man != NULL ? contact.distance : brink.distance);
  if (contact.man != NULL)
    strike (run, &contact);
  else if (brink.kind == LU_BRINK_FACE)
    rebound (run, brink.normal);
  else if (brink.kind == LU_BRINK_BORDER)
    cross_border (bolt, brink.spot);
  else if (bolt->phase != LU_BOLT_ROLLING && landing == bolt->spot.level)
    land (run);
}

/* LW-5: a wood stops a bolt that enters it, from the side or from above. */
static gboolean
is_caught (const LuBolt *bolt)
{
  double landing = get_landing (bolt);

  return landing > bolt->spot.level && bolt->z < landing + LU_HAIR;
}

static gboolean
is_spent (const LuBolt *bolt)
{
  return bolt->phase == LU_BOLT_ROLLING
         && (bolt->spot.water || lu_vec_length (bolt->velocity) <= LEAST_SPEED);
}

/* A bolt that is stopped in the air drops straight down. */
static void
trace_rest (Run *run)
{
  LuBolt *bolt = &run->bolt;

  if (is_caught (bolt))
    note_impact (run);
  if (bolt->z > bolt->spot.level)
    {
      LuLeg drop;

      bolt->velocity = (LuVec){ 0, 0 };
      bolt->climb = 0;
      drop = plan_leg (run, bolt->spot.level);
      advance (run, &drop, 0);
      land (run);
    }
  bolt->phase = LU_BOLT_ROLLING;
  add_point (run, bolt, run->impact);
}

void
lu_bolt_follow (LuBolt bolt, LuToll *toll, GArray *path)
{
  Run run = { bolt, toll->gunnery, toll, path };

  for (guint i = 0; i < MOST_LEGS && !is_caught (&run.bolt) && !is_spent (&run.bolt); i++)
    step (&run);
  if (path != NULL)
    trace_rest (&run);
}
