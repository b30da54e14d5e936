/* Where men stand when they are set out together, and where a drag should leave them. */
#pragma once

#include "measure/lu-crowd.h"

/* Inches left between neighbours whom the program sets out. */
#define LU_ELBOW_ROOM 0.25

typedef enum
{
  LU_ARRAY_LINE,
  LU_ARRAY_FILE,
  LU_ARRAY_COLUMN,
  LU_ARRAY_SQUARE,
  LU_ARRAY_LOOSE,
} LuArray;

#define LU_N_ARRAYS 5

extern const char *const lu_array_words[];

/* The front and the depth that one piece of @kind takes up in a formation, as X and Y. */
LuVec lu_formation_get_spacing (const LuFigures *figures, LuKind kind);

/* @count places, as LuPoint, evenly along a line. Further ranks stand behind the first. */
GArray *lu_formation_line (LuVec from,
                           LuVec to,
                           guint count,
                           guint ranks,
                           LuVec forward,
                           double rank_depth);

/* Mends a rough drag of @pieces by @shift, moving its end along the same line by at most @slack
 * inches: back until nobody overlaps, or on until a man all but touches an armed enemy. The gap
 * that it leaves is @gap. A pointer cannot be placed to an eighth of an inch. */
LuVec lu_formation_settle (const LuTable *table,
                           GPtrArray *pieces,
                           LuVec shift,
                           double slack,
                           double gap);
