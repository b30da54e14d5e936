#include "base/lu-least-squares.h"

/* A pivot that has shrunk by more than this is rounding error. */
#define LEAST_PIVOT 1e-13

void
lu_least_squares_add (LuLeastSquares *self, const double *row, double value)
{
  for (guint i = 0; i < self->n; i++)
    {
      for (guint j = 0; j < self->n; j++)
        self->matrix[i][j] += row[i] * row[j];
      self->vector[i] += row[i] * value;
    }
}

/* The matrix is symmetric and positive, so no rows need be exchanged. */
gboolean
lu_least_squares_solve (const LuLeastSquares *self, double *unknowns)
{
  LuLeastSquares work = *self;

  for (guint i = 0; i < work.n; i++)
    {
      if (!(work.matrix[i][i] > LEAST_PIVOT * self->matrix[i][i]))
        return FALSE;
      for (guint j = i + 1; j < work.n; j++)
        {
          double factor = work.matrix[j][i] / work.matrix[i][i];

          for (guint k = i; k < work.n; k++)
            work.matrix[j][k] -= factor * work.matrix[i][k];
          work.vector[j] -= factor * work.vector[i];
        }
    }
  for (guint i = work.n; i-- > 0;)
    {
      for (guint k = i + 1; k < work.n; k++)
        work.vector[i] -= work.matrix[i][k] * unknowns[k];
      unknowns[i] = work.vector[i] / work.matrix[i][i];
    }
  return TRUE;
}

double
lu_least_squares_get_variance (const LuLeastSquares *self, const double *row)
{
  LuLeastSquares work = *self;
  double weights[LU_MOST_UNKNOWNS] = { 0 };
  double variance = 0;

  for (guint i = 0; i < self->n; i++)
    work.vector[i] = row[i];
  if (!lu_least_squares_solve (&work, weights))
    return HUGE_VAL;
  for (guint i = 0; i < self->n; i++)
    variance += row[i] * weights[i];
  return variance;
}
