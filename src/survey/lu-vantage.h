/* How one photograph sees the floor, and what stands above it. */
#pragma once

#include "base/lu-mapping.h"
#include "measure/lu-ground.h"

typedef struct
{
  LuVec size; /* of the picture, in pixels */

  /* These are to and from the picture as a perfect lens would have made it, measured from its
   * middle in half diagonals. */
  LuMapping to_picture, to_floor;
  double lens; /* the share by which a corner of the picture must be moved out */

  /* Worked out from the perspective. */
  LuVec eye;     /* the floor under the camera */
  double height; /* inches */
  double focus;  /* half diagonals */
} LuVantage;

/* The LuPin are in per cent of the picture. */
gboolean lu_vantage_init (LuVantage *self, LuVec size, GArray *pins, double lens, GError **error);

/* Sets both mappings, and finds the camera again. */
void lu_vantage_set_mapping (LuVantage *self, const LuMapping *to_floor);

/* Four LuPin near @middle from which, with its lens, the same vantage can be made. */
GArray *lu_vantage_list_pins (const LuVantage *self, LuVec middle);

/* Of a point @height inches above the floor. FALSE beyond the horizon, or far out of the picture.
 */
gboolean lu_vantage_to_floor (const LuVantage *self, LuVec pixel, double height, LuVec *floor);
gboolean lu_vantage_to_picture (const LuVantage *self, LuVec floor, double height, LuVec *pixel);

/* The height of the ground that is seen at @pixel. */
double lu_vantage_find_height (const LuVantage *self, const LuGround *ground, LuVec pixel);

/* About how many inches of floor a pixel covers there, in its longer direction. */
double lu_vantage_get_grain (const LuVantage *self, LuVec floor);

LuVec lu_pixel_to_per_cent (LuVec pixel, LuVec size);
