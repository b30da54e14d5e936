/* The values of lu_gunnery_numbers, in inches, seconds, grams and degrees. */
#pragma once

#include "base/lu-base.h"

/* Inches a second, each second. */
#define LU_GRAVITY 386.09

#define LU_RADIANS_PER_DEGREE (G_PI / 180)

/* Inches: far more than any rounding error, and far less than the tolerance of LW-1. */
#define LU_HAIR 1e-5

/* Inches a second. A hop slower than this would be lower than a hundredth of an inch. */
#define LU_LEAST_HOP 2.5

typedef struct
{
  double bolt_speed, bolt_mass, bolt_width;
  double muzzle_height;
  double aim_share;                                 /* of an infantryman's height */
  double scatter_across, scatter_up, scatter_speed; /* standard deviations; the last a share */
  double floor_bounce, obstacle_bounce, figure_bounce, topple_bounce; /* restitution */
  double floor_friction, obstacle_friction;
  double tumble_drag; /* the share of its speed that the air takes in a foot */
  double infantry_mass, cavalry_mass;
} LuPhysics;
