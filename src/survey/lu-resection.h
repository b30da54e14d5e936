/* Finding a photograph's vantage from the printed marks in it, and how good that is. */
#pragma once

#include "base/lu-least-squares.h"
#include "survey/lu-deck.h"
#include "survey/lu-tags.h"

typedef struct
{
  LuVantage vantage;
  guint n_marks; /* that it rests on */
  LuVec middle;  /* of those */
  double misfit; /* inches between the worst of them and its point */

  const char *stray; /* a mark that is out of its place and was left out, or NULL */
  double stray_by;

  /*< private >*/
  LuMapping frame;
  double terms[LU_MOST_UNKNOWNS];
  LuLeastSquares equations;
  double scatter;
} LuResection;

/* From those of the LuTag that @deck has as marks, in a picture of @size. The error names the
 * cause, and is LU_ERROR_TOO_FEW if there are not enough of them. */
gboolean lu_resection_init (LuResection *self,
                            GArray *tags,
                            LuVec size,
                            GArray *deck,
                            const LuTable *table,
                            GError **error);

/* Inches within which the floor that is seen at @pixel is where it is said to be: about 9 times in
 * 10 even when the marks are laid carelessly. */
double lu_resection_get_error (const LuResection *self, LuVec pixel);
