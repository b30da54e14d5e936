/* Features as outlines on the floor. This is the only user of GEOS; what it returns are plain
 * rings (lu-shape.h), with the enclosed ground on the left of each edge. */
#pragma once

#include "base/lu-shape.h"
#include "model/lu-country.h"

/* The ground that one feature covers. */
GPtrArray *lu_plan_feature (const LuFeature *feature);

/* All the ground that cannot be crossed (LW-4): barriers joined, less fords and bridges. */
GPtrArray *lu_plan_barriers (const LuCountry *country);
