/* The string (LW-11): the shortest way inside the field and round its barriers. In inches. */
#pragma once

#include "measure/lu-ground.h"

/* Strings paid out from one or more places, up to a limit. It borrows the ground. */
typedef struct LuReach LuReach;

LuReach *lu_reach_new (const LuGround *ground, const LuVec *sources, guint n_sources, double limit);
void lu_reach_free (LuReach *self);

/* The shortest string to @point, or infinity if none is within the limit.
 * Its bends, with both ends, are appended to @path, which may be NULL. */
double lu_reach_measure (const LuReach *self, LuVec point, GArray *path);

/* The shortest string to anywhere on the line across the field at @y, and where it ends. */
double lu_reach_measure_to_line (const LuReach *self, double y, LuVec *end);

/* The ground within the limit, as overlapping anticlockwise rings: fill them together by the
 * winding rule. Joining them into one outline would be too slow to follow the pointer. */
GPtrArray *lu_reach_dup_fans (const LuReach *self);

/* One string, of any length; infinity where there is no way. */
double lu_string_measure (const LuGround *ground, LuVec from, LuVec to, GArray *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuReach, lu_reach_free)
