/* What the marks where bolts fell say of a gun, in closed form. */
#pragma once

#include "ballistics/lu-belief.h"
#include "ballistics/lu-physics.h"

/* Adds the log-likelihood of a miss on a mark's bearing to a belief in scatter-across and
 * scatter-up. The man is touched within @reach of his middle, and @low_enough has, for each
 * scatter-up, the chance that a bolt on his bearing did not pass over him. */
void lu_marks_weigh_bearing (const LuProof *proof,
                             double reach,
                             const double *low_enough,
                             LuBelief *belief);

/* That chance for a bolt that left at @speed and landed on the mark, past a man @height tall. */
double lu_marks_find_low_enough (const LuProof *proof,
                                 const LuPhysics *physics,
                                 double speed,
                                 double height);

/* Adds the log-likelihood of a landing's distance to a belief in bolt-speed and scatter-up. The gun
 * was laid on the point @aim_height above the floor. */
void lu_marks_weigh_landing (const LuProof *proof,
                             const LuPhysics *physics,
                             double aim_height,
                             LuBelief *belief);
