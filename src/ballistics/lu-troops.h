/* The standing men, as upright solids with the outlines and heights of LW-2. */
#pragma once

#include "ballistics/lu-terrain.h"

typedef struct
{
  LuCapsule outline;   /* first, for lu_fan_new() */
  guint piece;         /* id */
  double base, height; /* he stands at the first, and is as tall as the second */
  double mass;
} LuStander;

typedef struct
{
  GArray *men; /* LuStander */
  LuGrid grid;
  double bolt_radius;
} LuTroops;

typedef struct
{
  const LuStander *man; /* NULL if nobody is met */
  LuBlow blow;
} LuTouch;

/* @men lists the mirrored LuPiece that stand, and is not kept. */
LuTroops *lu_troops_new (GPtrArray *men,
                         const LuFigures *figures,
                         const LuPhysics *physics,
                         const LuTerrain *terrain);

/* One infantryman, who is piece 0. */
LuTroops *lu_troops_new_lone (LuVec at,
                              const LuFigures *figures,
                              const LuPhysics *physics,
                              const LuTerrain *terrain);
void lu_troops_free (LuTroops *self);

static inline guint
lu_troops_index (const LuTroops *self, const LuStander *man)
{
  return (guint) (man - &g_array_index (self->men, LuStander, 0));
}

/* In both searches @falls_at says, by index, when each man leaves his place: infinity if never.
 * For a bolt it may be NULL, if nobody has. */

/* The first man on a leg that begins at @time, or else its length. @last is the man whom the bolt
 * struck last, or NULL. */
LuTouch lu_troops_sweep (const LuTroops *self,
                         const double *falls_at,
                         const LuLeg *leg,
                         const LuLane *lane,
                         double time,
                         const LuStander *last);

/* The first man whom @man's outline would meet if it went up to @limit in the unit @direction. */
LuTouch lu_troops_find_ahead (const LuTroops *self,
                              const double *falls_at,
                              const LuStander *man,
                              LuVec direction,
                              double limit);

static inline LuVec
lu_stander_centre (const LuStander *self)
{
  return lu_vec_mix (self->outline.a, self->outline.b, 0.5);
}
