/* Sizes of paper. All is in points, 72 to the inch. */
#pragma once

#include "base/lu-vec.h"

#define LU_POINTS_AN_INCH 72.0

typedef struct
{
  const char *name;  /* for the command line and the settings */
  const char *label; /* untranslated */
  const char *pwg;   /* what printers call it */
  LuVec size;        /* upright */
} LuPaper;

/* Ends with a NULL name. */
extern const LuPaper lu_papers[];

/* That of the locale: US Letter or A4. */
const LuPaper *lu_paper_get_default (void);

const LuPaper *lu_paper_find (const char *name, GError **error);

typedef enum
{
  LU_ORIENTATION_BEST,
  LU_ORIENTATION_PORTRAIT,
  LU_ORIENTATION_LANDSCAPE,
} LuOrientation;

extern const char *const lu_orientation_words[];

/* Upright, unless it is asked for otherwise. */
LuVec lu_paper_get_size (const LuPaper *self, LuOrientation orientation);

/* The length of the check rulers on it, in inches: a round number of @unit. */
double lu_paper_get_ruler (const LuPaper *self, LuUnit unit);

/* A printer's correction is what lengths are multiplied by, along the paper's short edge (X) and
 * its long one (Y). This amends it by the inches that a sheet's rulers, printed with it and meant
 * to be @ruler long, really @measured. */
gboolean lu_correction_amend (LuVec *correction, double ruler, LuVec measured, GError **error);
gboolean lu_correction_is_sound (LuVec correction);
