/* All the ground within a distance of some outlines (LW-1), for drawing. Both forms lie within a
 * hundredth of an inch of the true curve at six inches. Joining forty zones into one polygon takes
 * several milliseconds, too long for a frame, so neither does. */
#pragma once

#include "base/lu-shape.h"

/* Overlapping anticlockwise rings, to be filled together by the winding rule. */
GPtrArray *lu_zone_dup_rings (GArray *outlines, double distance);

/* The stretches of those rings that make the zone's edge, as open paths. */
GPtrArray *lu_zone_dup_edge (GArray *outlines, double distance);

/* Likewise, for printing at full size: within a thousandth of a millimetre at six inches. */
GPtrArray *lu_zone_dup_fine_edge (GArray *outlines, double distance);
