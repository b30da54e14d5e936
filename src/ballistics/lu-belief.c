#include "ballistics/lu-belief.h"

/* An axis runs this many deviations each way. */
#define REACH 3.2

#define CHANCE_STEPS 1000

void
lu_axis_init (LuAxis *self, guint n_values, double middle, double deviation)
{
  *self = (LuAxis){ n_values, g_new (double, n_values), g_new (double, n_values) };
  for (guint i = 0; i < n_values; i++)
    {
      double deviations = REACH * (2.0 * i / (n_values - 1) - 1);

      self->values[i] = middle * exp (deviation * deviations);
      self->prior[i] = -deviations * deviations / 2;
    }
}

void
lu_axis_clear (LuAxis *self)
{
  g_free (self->values);
  g_free (self->prior);
}

static guint
count_pairs (const LuBelief *self)
{
  return self->first->n_values * self->second->n_values;
}

LuBelief
lu_belief_new (const LuAxis *first, const LuAxis *second)
{
  LuBelief self = { first, second, g_new (double, (gsize) first->n_values * second->n_values) };

  for (guint i = 0; i < first->n_values; i++)
    for (guint j = 0; j < second->n_values; j++)
      self.weights[i * second->n_values + j] = first->prior[i] + second->prior[j];
  return self;
}

void
lu_belief_clear (LuBelief *self)
{
  g_clear_pointer (&self->weights, g_free);
}

void
lu_belief_settle (LuBelief *self)
{
  double most = -HUGE_VAL;
  double total = 0;

  for (guint i = 0; i < count_pairs (self); i++)
    most = MAX (most, self->weights[i]);
  for (guint i = 0; i < count_pairs (self); i++)
    {
      self->weights[i] = exp (self->weights[i] - most);
      total += self->weights[i];
    }
  for (guint i = 0; i < count_pairs (self); i++)
    self->weights[i] /= total;
}

double *
lu_belief_dup_margin (const LuBelief *self, const LuAxis *axis)
{
  double *margin = g_new0 (double, axis->n_values);

  for (guint i = 0; i < self->first->n_values; i++)
    for (guint j = 0; j < self->second->n_values; j++)
      margin[axis == self->first ? i : j] += self->weights[i * self->second->n_values + j];
  return margin;
}

/* The place below which @share lies, when chances[i] is spread from i to i + 1. */
static double
find_quantile (const double *chances, guint n_chances, double share)
{
  for (guint i = 0; i < n_chances; i++)
    {
      if (chances[i] >= share)
        return i + share / chances[i];
      share -= chances[i];
    }
  return n_chances;
}

static LuEstimate
find_quantiles (const double *chances, guint n_chances)
{
  return (LuEstimate){ find_quantile (chances, n_chances, 0.5),
                       find_quantile (chances, n_chances, 0.025),
                       find_quantile (chances, n_chances, 0.975) };
}

static double
read_axis (const LuAxis *self, double place)
{
  return self->values[0] * pow (self->values[1] / self->values[0], place - 0.5);
}

LuEstimate
lu_belief_estimate (const LuBelief *self, const LuAxis *axis)
{
  g_autofree double *margin = lu_belief_dup_margin (self, axis);
  LuEstimate places = find_quantiles (margin, axis->n_values);

  return (LuEstimate){ read_axis (axis, places.value), read_axis (axis, places.low),
                       read_axis (axis, places.high) };
}

LuEstimate
lu_belief_estimate_chance (const LuBelief *self, const double *chances)
{
  double steps[CHANCE_STEPS] = { 0 };
  LuEstimate places;

  for (guint i = 0; i < count_pairs (self); i++)
    steps[MIN ((int) (chances[i] * CHANCE_STEPS), CHANCE_STEPS - 1)] += self->weights[i];
  places = find_quantiles (steps, CHANCE_STEPS);
  return (LuEstimate){ places.value / CHANCE_STEPS, places.low / CHANCE_STEPS,
                       places.high / CHANCE_STEPS };
}
