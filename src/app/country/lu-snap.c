#include "app/country/lu-snap.h"

#define EDGE_PIXELS 8

LuSnap
lu_snap_for (const LuTable *table, double pixel)
{
  static const double finest[] = { 0.25, 0.5, 5, 5 };
  double step = finest[table->unit] * lu_unit_get_size (table->unit);

  for (int i = 0; step < pixel; i++)
    step *= i % 3 == 2 && table->unit != LU_UNIT_INCH ? 2.5 : 2;
  return (LuSnap){ pixel, step, lu_country_size (table->country) };
}

double
lu_snap_length (const LuSnap *self, double length)
{
  return round (length / self->step) * self->step;
}

LuVec
lu_snap_shift (const LuSnap *self, LuVec shift)
{
  return (LuVec){ lu_snap_length (self, shift.x), lu_snap_length (self, shift.y) };
}

static double
snap_within (const LuSnap *self, double place, double far_edge)
{
  if (place < EDGE_PIXELS * self->pixel)
    return 0;
  return place > far_edge - EDGE_PIXELS * self->pixel ? far_edge : lu_snap_length (self, place);
}

LuVec
lu_snap_point (const LuSnap *self, LuVec point)
{
  return (LuVec){ snap_within (self, point.x, self->floor.x),
                  snap_within (self, point.y, self->floor.y) };
}
