/* A plane in perspective: the one mapping between the floor and a photograph or a projector. */
#pragma once

#include "base/lu-vec.h"

#define LU_LEAST_PINS 4
#define LU_MOST_PINS 100

/* A known point of the floor, and where a picture has it. A picture's Y runs downwards. */
typedef struct
{
  LuVec picture, floor;
  const char *name; /* for messages; without one it goes by its number */
} LuPin;

/* It takes (x, y, 1) to a multiple of the result, and the multiple is positive on the near side of
 * the horizon. */
typedef struct
{
  double m[3][3];
} LuMapping;

/* From the floor to the picture: exact for four pins, and the best fit for more. The error names
 * the cause: too few, points in a line, or crossed. */
gboolean lu_mapping_fit (LuMapping *self, const LuPin *pins, guint n_pins, GError **error);

/* Likewise for a camera, which cannot see the floor as a looking-glass would. */
gboolean lu_mapping_fit_view (LuMapping *self, const LuPin *pins, guint n_pins, GError **error);

LuMapping lu_mapping_invert (const LuMapping *self);

/* @first, and then @second. */
LuMapping lu_mapping_compose (const LuMapping *first, const LuMapping *second);

/* FALSE if @from is beyond the horizon. */
static inline gboolean
lu_mapping_apply (const LuMapping *self, LuVec from, LuVec *to)
{
  const double (*m)[3] = self->m;
  double w = m[2][0] * from.x + m[2][1] * from.y + m[2][2];

  if (!(w > 0))
    return FALSE;
  *to = (LuVec){ (m[0][0] * from.x + m[0][1] * from.y + m[0][2]) / w,
                 (m[1][0] * from.x + m[1][1] * from.y + m[1][2]) / w };
  return TRUE;
}
