/* Features as outlines on the floor. This is the only user of GEOS; what it returns are plain
 * rings (lu-shape.h), with the enclosed ground on the left of each edge. */
#pragma once

#include "base/lu-shape.h"
#include "model/lu-country.h"

/* The ground that one feature covers. */
GPtrArray *lu_plan_feature (const LuFeature *feature);

/* All the ground that cannot be crossed (LW-4): barriers joined, less fords and bridges. */
GPtrArray *lu_plan_barriers (const LuCountry *country);

/* The edge of everything within @distance of any of the LuOutline in @outlines, for drawing.
 * It lies within a hundredth of an inch of the true curve at six inches. */
GPtrArray *lu_plan_zone (GArray *outlines, double distance);
