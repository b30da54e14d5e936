/* A table built again in the Open Dynamics Engine, to check the bolt against. It shares with the
 * simulation only the numbers, the outlines and the bolt as it leaves the muzzle.
 *
 * Men are free rigid bodies, asleep until struck. The bolt is a ball that cannot spin, because a
 * dowel skids. Areas must be made of upright rectangles, as those of Hook's Farm are. */
#pragma once

#include "ballistics/lu-laying.h"

typedef struct
{
  double step; /* seconds */
  /* ODE finds a blow only after the step in which it fell, when the bolt may be half way through a
   * twig and the normal is anywhere. With this, a step is cut short at the blow. */
  gboolean ends_at_blows;
  /* Each step asks the quadtree for all its pairs, as ODE's manual has it, and not just for what
   * is near the bolt. Only for shots that end at the first man. */
  gboolean all_pairs;
} LuRigPace;

#define LU_RIG_NOBODY G_MAXUINT

typedef enum
{
  LU_RIG_TO_FIRST_MAN, /* or until the bolt stops, or is going away from everything */
  LU_RIG_TO_LAST_MAN,  /* until, besides, every man is still */
  LU_RIG_TO_REST,      /* until the bolt stops, wherever that is */
} LuRigEnd;

/* What a bolt met before its first man. */
typedef enum
{
  LU_WAY_DIRECT,
  LU_WAY_FLOOR, /* only the floor, or tops */
  LU_WAY_FACE,  /* an upright side or an edge */
} LuWay;

#define LU_N_WAYS 3

typedef struct
{
  guint first_man; /* id, or LU_RIG_NOBODY */
  LuWay way;
  guint n_down;  /* by LW-18 */
  LuVec landing; /* where the bolt first met anything */
  double hop;    /* the greatest height of its centre after that */
  LuVec end;
} LuRigShot;

typedef struct LuRig LuRig;

/* Leaves out @gun, and the pieces in @lying, which may be NULL. */
LuRig *lu_rig_new (const LuTable *table, const LuPiece *gun, GPtrArray *lying, LuRigPace pace);
void lu_rig_free (LuRig *self);

/* The world is used again for each shot. */
LuRigShot lu_rig_fire (LuRig *self, LuBolt bolt, LuRigEnd end);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuRig, lu_rig_free)
