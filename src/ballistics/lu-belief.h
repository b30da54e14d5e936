/* How far each pair of values of two unknowns is to be believed, on a grid: Bayes's rule by sums.
 */
#pragma once

#include "ballistics/lu-calibration.h"

/* The values that one unknown may have, evenly spaced in their logarithm. */
typedef struct
{
  guint n_values;
  double *values;
  double *prior; /* its logarithm, less a constant */
} LuAxis;

/* Beforehand, the logarithm is normal about that of @middle. @n_values is odd, so that is one. */
void lu_axis_init (LuAxis *self, guint n_values, double middle, double deviation);
void lu_axis_clear (LuAxis *self);

typedef struct
{
  const LuAxis *first, *second;
  double *weights; /* at [i * second->n_values + j]; logarithms until it is settled */
} LuBelief;

/* The belief before any evidence, whose log-likelihoods are then added to the weights. */
LuBelief lu_belief_new (const LuAxis *first, const LuAxis *second);
void lu_belief_clear (LuBelief *self);

/* Turns the weights into chances that add up to 1. What follows is for a settled belief. */
void lu_belief_settle (LuBelief *self);

/* The chance of each value on @axis, which is one of its two. */
double *lu_belief_dup_margin (const LuBelief *self, const LuAxis *axis);

/* The median, and the middle 95 in 100. */
LuEstimate lu_belief_estimate (const LuBelief *self, const LuAxis *axis);

/* Likewise for a quantity from 0 to 1, whose value for each pair is in @chances. */
LuEstimate lu_belief_estimate_chance (const LuBelief *self, const double *chances);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LuBelief, lu_belief_clear)
