/* What the marks where bolts fell say of a gun, in closed form. */
#pragma once

#include "ballistics/lu-belief.h"
#include "ballistics/lu-physics.h"

/* Adds the log-likelihood of a mark's bearing to a belief whose first axis is scatter-across. */
void lu_marks_weigh_bearing (const LuProof *proof, LuBelief *belief);

/* Adds that of a landing's distance to a belief in bolt-speed and scatter-up. The gun was laid on
 * the point @aim_height above the floor. */
void lu_marks_weigh_landing (const LuProof *proof,
                             const LuPhysics *physics,
                             double aim_height,
                             LuBelief *belief);
