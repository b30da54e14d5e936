/* A country made ready for measuring. It is worked out once, lives as long as its country, and
 * may be read from any thread. All in inches. */
#pragma once

#include "base/lu-shape.h"
#include "model/lu-table.h"

/* A feature and the ground that it covers. */
typedef struct
{
  const LuFeature *feature;
  GPtrArray *rings; /* the covered ground is on the left of each edge; empty for a mark */
  LuVec low, high;  /* its bounds */
} LuPatch;

typedef struct
{
  LuVec a, b;
} LuEdge;

/* A corner that a string can bend round, a hair outside its barrier. */
typedef struct
{
  LuVec at;
  LuVec before, after; /* the steps to the barrier's neighbouring corners */
  GArray *links;       /* private */
} LuCorner;

typedef struct
{
  LuVec size;
  GArray *patches;     /* LuPatch, one for each feature */
  GPtrArray *barriers; /* rings */
  GArray *edges;       /* LuEdge, of the barriers */
  GArray *corners;     /* LuCorner */
} LuGround;

const LuGround *lu_ground_get (const LuTable *table);

/* The caller frees its rings. */
LuPatch lu_patch_survey (const LuFeature *feature);

gboolean lu_patch_contains (const LuPatch *patch, LuVec point);

gboolean lu_ground_is_on_field (const LuGround *self, LuVec point);

/* The house, wall or water that @point lies in (LW-4), or NULL. */
const LuFeature *lu_ground_find_barrier (const LuGround *self, LuVec point);

/* The solid feature nearest to @outline, if the gap is less than @limit (LW-12), or NULL. */
const LuFeature *
lu_ground_find_solid (const LuGround *self, const LuOutline *outline, double limit, double *gap);

/* The top of the boards at @point (LW-4). */
double lu_ground_get_height (const LuGround *self, LuVec point);

/* Whether a straight string from @a to @b touches no barrier. */
gboolean lu_ground_is_clear (const LuGround *self, LuVec a, LuVec b);

/* @point, or the nearest open ground if it lies in a barrier or off the field. */
LuVec lu_ground_step_out (const LuGround *self, LuVec point);

/* The corners that a taut string can run on to from the one at @index, as guint. */
GArray *lu_ground_get_links (const LuGround *self, guint index);

/* Whether a string from @point would wrap @corner rather than run into it. */
gboolean lu_corner_is_tangent (const LuCorner *corner, LuVec point);
