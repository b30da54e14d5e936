#include "ballistics/lu-side-view.h"

#include "ballistics/lu-laying.h"

/* Inches shown beyond the target or the first blow. */
#define MARGIN 12

/* Higher than anything that can be built. */
#define SKY 1e12

static void
add_stretch (LuSideView *self, double from, double to, LuSpot spot)
{
  LuStretch stretch = { from, to, spot.ground, spot.level, spot.canopy, spot.water };
  LuStretch *last = self->ground->len > 0
                        ? &g_array_index (self->ground, LuStretch, self->ground->len - 1)
                        : NULL;

  self->top = MAX (self->top, MAX (spot.level, spot.canopy));
  if (last != NULL && last->ground == spot.ground && last->level == spot.level
      && last->canopy == spot.canopy && last->water == spot.water)
    last->to = to;
  else
    g_array_append_val (self->ground, stretch);
}

static void
add_ground (LuSideView *self, const LuTerrain *terrain, const LuBolt *muzzle)
{
  double from = self->from;

  while (from < self->to)
    {
      LuLeg leg = lu_leg_level (lu_vec_step (muzzle->at, muzzle->direction, from),
                                muzzle->direction, SKY, self->to - from);
      LuBrink brink = lu_terrain_sweep (terrain, &leg, &(LuLane){ NULL }, leg.length, FALSE);
      double to =
          brink.kind == LU_BRINK_NONE ? self->to : MIN (from + brink.blow.distance, self->to);

      add_stretch (self, from, to,
                   lu_terrain_probe (terrain, lu_leg_point (&leg, (to - from) / 2)));
      from = to;
    }
}

static int
compare_men (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const LuSideMan *) a)->from, ((const LuSideMan *) b)->from);
}

static void
add_men (LuSideView *self, const LuGunnery *gunnery, const LuBolt *muzzle, const LuShot *shot)
{
  LU_FOREACH (const LuStander, stander, gunnery->troops->men)
    {
      const LuCapsule *outline = &stander->outline;
      LuVec a = lu_to_frame (outline->a, muzzle->at, muzzle->direction);
      LuVec b = lu_to_frame (outline->b, muzzle->at, muzzle->direction);
      LuSideMan man = {
        stander->piece, MIN (a.x, b.x) - outline->radius, MAX (a.x, b.x) + outline->radius,
        stander->base,  stander->base + stander->height,  -(a.y + b.y) / 2
      };
      LuSpan span;

      if (man.to < self->from || man.from > self->to
          || !lu_capsule_cast (outline,
                               gunnery->troops->bolt_radius + gunnery->figures.infantry_width / 2,
                               muzzle->at, muzzle->direction, &span))
        continue;
      LU_FOREACH (const LuCasualty, casualty, shot->dead)
        man.falls = man.falls || casualty->piece == man.piece;
      self->top = MAX (self->top, man.top);
      g_array_append_val (self->men, man);
    }
  g_array_sort (self->men, compare_men);
}

static LuSidePoint
project (const LuBoltPoint *point, const LuBolt *muzzle)
{
  LuVec at = lu_to_frame ((LuVec){ point->x, point->y }, muzzle->at, muzzle->direction);

  return (LuSidePoint){ at.x, -at.y, *point };
}

static void
add_flight (LuSideView *self, const LuBolt *muzzle, const LuShot *shot)
{
  LU_FOREACH (const LuBoltPoint, point, shot->path)
    {
      LuSidePoint seen = project (point, muzzle);

      self->top = MAX (self->top, point->z);
      g_array_append_val (self->flight, seen);
      if (seen.along < self->from || seen.along > self->to)
        break;
    }
}

static double
measure_first_blow (const LuBolt *muzzle, const LuShot *shot)
{
  LU_FOREACH (const LuBoltPoint, point, shot->path)
    if (point->impact)
      return project (point, muzzle).along;
  return 0;
}

LuSideView *
lu_side_view_new (const LuGunnery *gunnery, LuAim aim)
{
  LuSideView *self = g_new0 (LuSideView, 1);
  g_autoptr (LuShot) shot = lu_gunnery_shoot (gunnery, aim, NULL);
  LuLaying laying = lu_laying_new (gunnery, aim);
  const LuBolt *muzzle = &laying.loaded;

  self->target = lu_to_frame (aim.target, muzzle->at, muzzle->direction).x;
  self->from = -lu_vec_distance (gunnery->axle, muzzle->at);
  self->to = MAX (self->target, measure_first_blow (muzzle, shot)) + MARGIN;
  self->elevation = laying.elevation / LU_RADIANS_PER_DEGREE;
  self->ground = lu_array_new (LuStretch);
  self->men = lu_array_new (LuSideMan);
  self->flight = lu_array_new (LuSidePoint);
  add_ground (self, gunnery->terrain, muzzle);
  add_men (self, gunnery, muzzle, shot);
  add_flight (self, muzzle, shot);
  return self;
}

void
lu_side_view_free (LuSideView *self)
{
  g_array_unref (self->ground);
  g_array_unref (self->men);
  g_array_unref (self->flight);
  g_free (self);
}
