/* Rounding what a pointer does to the figures that a tape would give. */
#pragma once

#include "model/lu-table.h"

/* In inches. */
typedef struct
{
  double pixel;
  double step; /* a round length, and at least a pixel */
  LuVec floor;
} LuSnap;

LuSnap lu_snap_for (const LuTable *table, double pixel);

double lu_snap_length (const LuSnap *self, double length);
LuVec lu_snap_shift (const LuSnap *self, LuVec shift);

/* A point near the floor's edge or past it goes on the edge, so that no man slips round the end of
 * a stream. */
LuVec lu_snap_point (const LuSnap *self, LuVec point);
