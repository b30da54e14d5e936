#include "ballistics/lu-bolt.h"

/* An ordinary shot has a dozen legs. This many are a bolt wedged in a corner. */
#define MOST_LEGS 2000

/* Inches a second, below which a bolt is not going anywhere. */
#define LEAST_SPEED 1e-3

/* Less drag than this would be lost in the rounding of its own formulas. */
#define LEAST_DRAG 1e-6

/* Seconds between the points of a path: a chord then sags by a hundredth of an inch. */
#define PATH_STEP (1.0 / 70)
#define MOST_FLIGHT_STEPS 256
#define MOST_ROLL_STEPS 24

typedef struct
{
  LuBolt bolt;
  const LuGunnery *gunnery;
  const LuTroops *troops;
  LuToll *toll; /* NULL when the first touch ends the run */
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
  double z = lu_leg_height (leg, time);

  bolt->at = lu_leg_point (leg, distance);
  bolt->z = z;
  bolt->speed = lu_leg_speed (leg, distance, time);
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
  run->bolt.z = MAX (run->bolt.z, run->bolt.spot.level);
  lu_lane_advance (&run->bolt.edges, distance);
  lu_lane_advance (&run->bolt.men, distance);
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
  LuLeg leg = { bolt->at, bolt->direction, bolt->z, bolt->speed > LEAST_SPEED ? bolt->speed : 0,
                bolt->climb };

  /* It leaves the gun end on, and tumbles from its first blow. */
  if (bolt->phase != LU_BOLT_FLYING && run->gunnery->physics.tumble_drag > LEAST_DRAG)
    leg.drag = run->gunnery->physics.tumble_drag * (1.0 / 12);

  if (bolt->phase == LU_BOLT_ROLLING)
    {
      leg.braking = run->gunnery->physics.floor_friction * LU_GRAVITY;
      leg.length = lu_leg_roll_length (&leg);
    }
  else
    {
      leg.gravity = LU_GRAVITY;
      leg.pace = leg.speed > 0 ? 1 / leg.speed : 0;
      leg.duration = lu_leg_descent (&leg, landing);
      leg.duration = MAX (leg.duration, 0);
      leg.length = lu_leg_distance (&leg, leg.duration);
    }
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
  double lost = physics->floor_friction * (1 + physics->floor_bounce) * sink;

  note_impact (run);
  bolt->z = bolt->spot.level;
  bolt->speed = MAX (bolt->speed - lost, 0);
  bolt->climb = physics->floor_bounce * sink;
  if (bolt->climb < LU_LEAST_HOP)
    {
      bolt->climb = 0;
      bolt->phase = LU_BOLT_ROLLING;
    }
}

static double
measure_closing (const LuBolt *bolt, const LuBlow *blow)
{
  return -bolt->speed * lu_vec_dot (bolt->direction, blow->normal) - bolt->climb * blow->rise;
}

/* It keeps a share of its velocity, and is pushed along the blow's normal. */
static void
deflect (Run *run, const LuBlow *blow, double kept, double push)
{
  LuBolt *bolt = &run->bolt;
  LuVec velocity =
      lu_vec_step (lu_vec_scale (bolt->direction, kept * bolt->speed), blow->normal, push);

  note_impact (run);
  bolt->speed = lu_vec_length (velocity);
  if (bolt->speed > 0)
    bolt->direction = lu_vec_scale (velocity, 1 / bolt->speed);
  bolt->climb = kept * bolt->climb + push * blow->rise;
  if (bolt->climb > 0)
    bolt->phase = LU_BOLT_BOUNCING;
  bolt->edges.next = bolt->men.next = NULL;
}

static void
rebound (Run *run, const LuBlow *blow)
{
  const LuPhysics *physics = &run->gunnery->physics;
  const LuBolt *bolt = &run->bolt;
  double closing = measure_closing (bolt, blow);
  double squared = bolt->speed * bolt->speed + bolt->climb * bolt->climb - closing * closing;
  double sliding = sqrt (MAX (squared, 0));
  double lost = physics->obstacle_friction * (1 + physics->obstacle_bounce) * closing;
  double kept = lost < sliding ? 1 - lost / sliding : 0;

  deflect (run, blow, kept, (kept + physics->obstacle_bounce) * closing);
}

static void
strike (Run *run, const LuTouch *contact)
{
  const LuBolt *bolt = &run->bolt;
  double centre = bolt->z + run->gunnery->physics.bolt_width / 2;

  run->last_struck = contact->man;
  deflect (run, &contact->blow, 1,
           lu_toll_strike (run->toll, contact, centre, measure_closing (bolt, &contact->blow),
                           bolt->time));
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

/* The bolt has flown over edges on its way to @distance, so the spot beneath it may be new. If
 * that is high enough to meet it first, the leg is cut short there and the result is TRUE. */
static gboolean
look_down (Run *run, LuLeg *leg, double distance)
{
  LuBolt *bolt = &run->bolt;
  LuSpot old = bolt->spot;
  double landing;
  double time;

  if (distance < 4 * LU_HAIR)
    return FALSE;
  bolt->spot = lu_terrain_probe (run->gunnery->terrain, lu_leg_point (leg, distance - 2 * LU_HAIR));
  landing = get_landing (bolt);
  time = lu_leg_descent (leg, landing);
  if (time >= leg->duration || time >= lu_leg_time (leg, distance))
    return FALSE;
  /* Along the very edge of something, rounding can put the bolt inside it. */
  if (time < 0 || lu_leg_sink (leg, landing) == 0)
    {
      bolt->spot = old;
      return FALSE;
    }
  leg->duration = time;
  leg->length = lu_leg_distance (leg, time);
  return TRUE;
}

/* Follows one leg, and deals with whatever ends it. Men are sought first, since most shots end at
 * one and the country beyond him then does not matter. */
static void
step (Run *run)
{
  LuBolt *bolt = &run->bolt;
  double landing = get_landing (bolt);
  LuLeg leg = plan_leg (run, landing);
  LuTouch contact = lu_troops_sweep (run->troops, run->toll != NULL ? run->toll->falls_at : NULL,
                                     &leg, &bolt->men, bolt->time, run->last_struck);
  LuBrink brink =
      lu_terrain_sweep (run->gunnery->terrain, &leg, &bolt->edges, contact.blow.distance,
                        bolt->phase != LU_BOLT_ROLLING && !bolt->in_own_wood);
  double distance = brink.blow.distance;
  gboolean strikes = contact.man != NULL && brink.kind == LU_BRINK_NONE;
  gboolean ends = strikes && run->toll == NULL;

  if (brink.flown_over > 0 && !(ends && lu_leg_lowest (&leg, distance, distance) > brink.flown_over)
      && look_down (run, &leg, distance))
    {
      distance = leg.length;
      landing = get_landing (bolt);
      brink.kind = LU_BRINK_NONE;
      strikes = ends = FALSE;
    }
  if (ends)
    {
      run->last_struck = contact.man;
      return;
    }

  advance (run, &leg, distance);
  if (strikes)
    strike (run, &contact);
  else if (brink.kind == LU_BRINK_FACE)
    rebound (run, &brink.blow);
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
  return bolt->phase == LU_BOLT_ROLLING && (bolt->spot.water || bolt->speed <= LEAST_SPEED);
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

      bolt->speed = 0;
      bolt->climb = 0;
      drop = plan_leg (run, bolt->spot.level);
      advance (run, &drop, 0);
      land (run);
    }
  bolt->phase = LU_BOLT_ROLLING;
  add_point (run, bolt, run->impact);
}

/* Nothing lies ahead that could fall, or turn it back. */
static gboolean
is_clear_away (const Run *run)
{
  const LuBolt *bolt = &run->bolt;

  if (bolt->men.next != NULL)
    return lu_lane_is_clear (&bolt->men) && lu_lane_is_clear (&bolt->edges);
  return lu_grid_box_is_behind (&run->gunnery->bounds, bolt->at, bolt->direction)
         && lu_grid_box_is_behind (&run->troops->grid.bounds, bolt->at, bolt->direction);
}

static void
follow (Run *run)
{
  for (guint i = 0; i < MOST_LEGS && !is_caught (&run->bolt) && !is_spent (&run->bolt); i++)
    {
      if (run->path == NULL && is_clear_away (run))
        return;
      step (run);
      if (run->toll == NULL && run->last_struck != NULL)
        return;
    }
}

void
lu_bolt_follow (const LuBolt *bolt, LuToll *toll, GArray *path)
{
  Run run = { *bolt, toll->gunnery, toll->gunnery->troops, toll, path };

  follow (&run);
  if (path != NULL)
    trace_rest (&run);
}

const LuStander *
lu_bolt_find_touch (const LuBolt *bolt, const LuGunnery *gunnery, const LuTroops *troops)
{
  Run run = { *bolt, gunnery, troops };

  follow (&run);
  return run.last_struck;
}
