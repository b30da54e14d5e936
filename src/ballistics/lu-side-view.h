/* The line of fire seen from the side. Distances are along it from the muzzle, negative behind it,
 * and heights are from the floor. */
#pragma once

#include "ballistics/lu-gunnery.h"

/* A part of the line over which nothing changes. */
typedef struct
{
  double from, to;
  double ground; /* the top of the boards */
  double level;  /* the top of the house, wall, trunk or gun on them, or else the ground */
  double canopy; /* the top of the wood, or zero outside one */
  gboolean water;
} LuStretch;

typedef struct
{
  guint piece; /* id */
  double from, to;
  double base, top;
  double aside;   /* of his centre, to the right of the line */
  gboolean falls; /* to this shot */
} LuSideMan;

typedef struct
{
  double along, aside; /* a rebound may leave the line */
  LuBoltPoint point;
} LuSidePoint;

typedef struct
{
  double from,
      to; /* from the gun's axle to a little past the target, or the first blow if farther */
  double target;
  double top;       /* of all that is listed */
  double elevation; /* degrees */
  GArray *ground;   /* LuStretch, end to end */
  GArray *men;      /* LuSideMan who stand on the line or just beside it, nearest first */
  GArray *flight;   /* LuSidePoint of the shot with no scatter, up to its first point out of view */
} LuSideView;

LuSideView *lu_side_view_new (const LuGunnery *gunnery, LuAim aim);
void lu_side_view_free (LuSideView *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuSideView, lu_side_view_free)
