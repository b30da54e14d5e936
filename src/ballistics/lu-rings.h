/* A gun's range rings. */
#pragma once

#include "ballistics/lu-gunnery.h"

/* Inches between one ring and the next. */
#define LU_RING_STEP 12.0
#define LU_N_RINGS 5

/* Enough for a chance to be good to about a point. */
#define LU_RING_SHOTS 10000

typedef struct
{
  double range; /* inches from the muzzle */
  double hit;   /* the chance of touching a lone man there */
} LuRing;

/* An LuRing for each foot up to five. */
GArray *lu_rings_measure (const LuNumbers *numbers, guint n_shots, guint64 seed);
