/* The standing men, as upright solids with the outlines and heights of LW-2. */
#pragma once

#include "ballistics/lu-capsule.h"
#include "ballistics/lu-terrain.h"

typedef struct
{
  guint piece; /* id */
  LuCapsule outline;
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
  double distance;
  LuVec normal; /* out of his side; zero for the top of his head */
} LuContact;

/* @men lists the mirrored LuPiece that stand, and is not kept. */
LuTroops *lu_troops_new (GPtrArray *men,
                         const LuFigures *figures,
                         const LuPhysics *physics,
                         const LuTerrain *terrain);
void lu_troops_free (LuTroops *self);

static inline guint
lu_troops_index (const LuTroops *self, const LuStander *man)
{
  return (guint) (man - &g_array_index (self->men, LuStander, 0));
}

/* In both searches @falls_at says, by index, when each man leaves his place: infinity if never. */

/* The first man within @limit on a leg that begins at @time. @last is the man whom the bolt
 * struck last, or NULL. */
LuContact lu_troops_sweep (const LuTroops *self,
                           const double *falls_at,
                           const LuLeg *leg,
                           double time,
                           double limit,
                           const LuStander *last);

/* The first man whom @man's outline would meet if it went up to @limit in the unit @direction. */
LuContact lu_troops_find_ahead (const LuTroops *self,
                                const double *falls_at,
                                const LuStander *man,
                                LuVec direction,
                                double limit);

static inline LuVec
lu_stander_centre (const LuStander *self)
{
  return lu_vec_mix (self->outline.a, self->outline.b, 0.5);
}
