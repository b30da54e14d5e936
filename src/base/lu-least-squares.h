/* Small linear least-squares problems, by their normal equations. */
#pragma once

#include "base/lu-base.h"

#define LU_MOST_UNKNOWNS 9

/* Begin with only @n set. */
typedef struct
{
  guint n;
  double matrix[LU_MOST_UNKNOWNS][LU_MOST_UNKNOWNS];
  double vector[LU_MOST_UNKNOWNS];
} LuLeastSquares;

/* One equation: the unknowns times @row should come to @value. */
void lu_least_squares_add (LuLeastSquares *self, const double *row, double value);

/* FALSE if the equations do not fix every unknown. */
gboolean lu_least_squares_solve (const LuLeastSquares *self, double *unknowns);

/* The variance of the unknowns times @row, if each equation has a variance of one. */
double lu_least_squares_get_variance (const LuLeastSquares *self, const double *row);
