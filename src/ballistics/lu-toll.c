/* A man is a uniform rigid body that tips about the edge of his base. He goes over when a blow
 * gives him the energy to lift his centre of mass above that edge. */
#include "ballistics/lu-toll.h"

/* More men than this in one huddle add nothing to its steadiness. */
#define MOST_PROPS 8

/* The share of a leaning man's fall that goes into his neighbour, and not into scraping down him
 * and along the floor. It is fitted to files of men in a rigid-body engine. */
#define LEAN_SHARE 0.25

/* A man tipping one way. Angles are radians from upright. */
typedef struct
{
  const LuStander *man;
  LuVec direction;
  double toe;     /* from his centre to the edge that he tips about */
  double inertia; /* about that edge */
  double spin;    /* as he starts */
  double time;
} Tip;

LuToll *
lu_toll_new (const LuGunnery *gunnery)
{
  LuToll *self = g_new0 (LuToll, 1);
  guint n_men = gunnery->troops->men->len;

  self->gunnery = gunnery;
  self->falls_at = g_new (double, n_men);
  self->dies_at = g_new (double, n_men);
  self->dead = g_new (guint, n_men);
  for (guint i = 0; i < n_men; i++)
    self->falls_at[i] = self->dies_at[i] = HUGE_VAL;
  return self;
}

void
lu_toll_free (LuToll *self)
{
  g_free (self->falls_at);
  g_free (self->dies_at);
  g_free (self->dead);
  g_free (self);
}

void
lu_toll_reset (LuToll *self)
{
  for (guint i = 0; i < self->n_dead; i++)
    self->falls_at[self->dead[i]] = self->dies_at[self->dead[i]] = HUGE_VAL;
  self->n_dead = 0;
}

/* The bolt may reach a man before the neighbour who is already falling on him. */
static void
mark_dead (LuToll *self, guint index, double time)
{
  if (isinf (self->dies_at[index]))
    self->dead[self->n_dead++] = index;
  self->dies_at[index] = MIN (self->dies_at[index], time);
}

static void
mark_fallen (LuToll *self, const LuStander *man, double time)
{
  guint index = lu_troops_index (self->gunnery->troops, man);

  self->falls_at[index] = MIN (self->falls_at[index], time);
  mark_dead (self, index, time);
}

static void
touch (LuToll *self, const LuStander *man, double time)
{
  /* LW-18: a touch kills only if the shot has killed nobody before him. */
  if (self->n_dead == 0)
    mark_dead (self, lu_troops_index (self->gunnery->troops, man), time);
}

static Tip
tip_new (const LuStander *man, LuVec direction, double time)
{
  LuVec spine = lu_vec_sub (man->outline.b, man->outline.a);
  double toe = man->outline.radius + fabs (lu_vec_dot (spine, direction)) / 2;
  /* That of a cylinder about a tangent to its base. */
  double inertia = man->mass * (man->height * man->height / 3 + toe * toe * 5 / 4);

  return (Tip){ man, direction, toe, inertia, 0, time };
}

/* From his pivot to his centre of mass. */
static double
tip_get_arm (const Tip *tip)
{
  return sqrt (tip->toe * tip->toe + tip->man->height * tip->man->height / 4);
}

/* How far his head travels over the floor before he is on the point of balance. */
static double
tip_get_travel (const Tip *tip)
{
  return tip->man->height * tip->toe / tip_get_arm (tip);
}

/* The work of raising his centre of mass to the height @z. */
static double
tip_get_work (const Tip *tip, double z)
{
  return tip->man->mass * LU_GRAVITY * (z - tip->man->height / 2);
}

static double
tip_get_energy (const Tip *tip)
{
  return tip->inertia * tip->spin * tip->spin / 2;
}

/* How far his head can travel before a wall, a house or a gun stops him. */
static double
measure_room (const LuToll *self, const Tip *tip)
{
  const LuStander *man = tip->man;
  double room =
      lu_terrain_measure_room (self->gunnery->terrain, lu_stander_centre (man), tip->direction,
                               man->base + man->height / 2, tip->toe + man->height);

  return room - tip->toe;
}

/* Those whom he meets before his point of balance must be shoved along with him, each for the
 * share of the way that is left. Returns the mass to be moved, as a multiple of his own. */
static double
measure_load (const LuToll *self, const Tip *tip)
{
  const LuStander *man = tip->man;
  double travel = tip_get_travel (tip);
  double left = travel;
  double load = 1;

  for (guint i = 0; i < MOST_PROPS; i++)
    {
      LuTouch prop =
          lu_troops_find_ahead (self->gunnery->troops, self->falls_at, man, tip->direction, left);

      if (prop.man == NULL)
        break;
      man = prop.man;
      left -= prop.blow.distance;
      load += man->mass / tip->man->mass * left / travel
              * -lu_vec_dot (prop.blow.normal, tip->direction);
    }
  return load;
}

/* Shares his spin with the men who prop him, and says whether enough is left. */
static gboolean
overbalance (const LuToll *self, Tip *tip)
{
  double threshold = tip_get_work (tip, tip_get_arm (tip));

  if (tip_get_energy (tip) <= threshold)
    return FALSE;
  tip->spin /= measure_load (self, tip);
  return tip_get_energy (tip) > threshold;
}

/* The work of tipping him until his head has gone @travel. Past his balance it grows less. */
static double
tip_get_work_to (const Tip *tip, double travel)
{
  double sine = MIN (travel / tip->man->height, 1);

  return tip_get_work (tip, tip->man->height / 2 * sqrt (1 - sine * sine) + tip->toe * sine);
}

/* After the blow he leans on @next, at the height @lever, until that one is on the point of
 * balance. Returns the work that his weight does meanwhile; a glancing man slides off. */
static double
measure_leaning (const Tip *tip, const LuTouch *neighbour, const Tip *next, double lever)
{
  double gap = neighbour->blow.distance;
  double square = -lu_vec_dot (neighbour->blow.normal, tip->direction);
  double fall = tip_get_work_to (tip, gap)
                - tip_get_work_to (tip, gap + lever * next->toe / tip_get_arm (next));

  return LEAN_SHARE * square * square * MAX (fall, 0);
}

/* A falling man's head strikes @neighbour. Returns FALSE if it passes over or under him. */
static gboolean
pass_on (const LuToll *self, const Tip *tip, const LuTouch *neighbour, Tip *next)
{
  const LuStander *man = tip->man;
  double sine = MIN (neighbour->blow.distance / man->height, 1);
  double cosine = sqrt (1 - sine * sine);
  double work = tip_get_work_to (tip, neighbour->blow.distance);
  double spin = sqrt (2 * fmax (tip_get_energy (tip) - work, 0) / tip->inertia);
  double z = MIN (man->base + man->height * cosine, neighbour->man->base + neighbour->man->height);
  double lever = (z - man->base) * -lu_vec_dot (neighbour->blow.normal, tip->direction);
  double next_lever = z - neighbour->man->base;
  double impulse;

  if (lever <= 0 || next_lever <= 0)
    return FALSE;

  *next = tip_new (neighbour->man, lu_vec_scale (neighbour->blow.normal, -1),
                   tip->time + 2 * asin (sine) / (tip->spin + spin));
  impulse = (1 + self->gunnery->physics.topple_bounce) * spin * lever
            / (lever * lever / tip->inertia + next_lever * next_lever / next->inertia);
  next->spin = impulse * next_lever / next->inertia;
  next->spin = sqrt (next->spin * next->spin
                     + 2 * measure_leaning (tip, neighbour, next, next_lever) / next->inertia);
  return TRUE;
}

/* Follows a blow from man to man. Each turn fells one who was standing, so it ends. */
static void
topple (LuToll *self, Tip tip)
{
  while (overbalance (self, &tip))
    {
      double room = measure_room (self, &tip);
      LuTouch neighbour;
      Tip next;

      if (room < tip_get_travel (&tip))
        return;
      mark_fallen (self, tip.man, tip.time);

      neighbour = lu_troops_find_ahead (self->gunnery->troops, self->falls_at, tip.man,
                                        tip.direction, room);
      if (neighbour.man == NULL || !pass_on (self, &tip, &neighbour, &next))
        return;
      tip = next;
    }
}

double
lu_toll_strike (LuToll *self, const LuTouch *contact, double z, double speed, double time)
{
  const LuPhysics *physics = &self->gunnery->physics;
  const LuStander *man = contact->man;
  double level = lu_vec_length (contact->blow.normal);
  Tip tip = tip_new (man, lu_vec_scale (contact->blow.normal, level > 0 ? -1 / level : 0), time);
  /* A blow down on the near rim of his head holds him upright. */
  double lever =
      MAX (CLAMP (z - man->base, 0, man->height) * level - 2 * tip.toe * contact->blow.rise, 0);
  /* He gives way by tipping or, struck low, by sliding. */
  double give = MAX (lever * lever / tip.inertia, level * level / man->mass);
  double impulse = (1 + physics->figure_bounce) * speed / (1 / physics->bolt_mass + give);

  tip.spin = impulse * lever / tip.inertia;
  touch (self, man, time);
  topple (self, tip);
  return impulse / physics->bolt_mass;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const LuCasualty *) a)->time, ((const LuCasualty *) b)->time);
}

GArray *
lu_toll_list_dead (const LuToll *self)
{
  GArray *dead = lu_array_new (LuCasualty);

  for (guint i = 0; i < self->n_dead; i++)
    {
      guint index = self->dead[i];
      LuCasualty casualty = { g_array_index (self->gunnery->troops->men, LuStander, index).piece,
                              self->dies_at[index] };

      g_array_append_val (dead, casualty);
    }
  g_array_sort (dead, compare_times);
  return dead;
}
