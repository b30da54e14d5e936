/* Real shots that were fired in a battle, and what the simulation would have said of them. */
#pragma once

#include "ballistics/lu-gunnery.h"

typedef struct
{
  LuGunnery *gunnery; /* the table as the shot found it */
  LuAim aim;
  guint n_down;
  int line; /* its number in the log, for the caller's use */

  /* Filled in by lu_record_compare(). */
  double chance, mean_down;
} LuRealShot;

/* A real count beside its prediction. */
typedef struct
{
  guint real;
  double predicted;
  double deviation; /* the standard deviation that chance alone would give */
} LuCount;

typedef struct
{
  guint n_shots;
  LuCount hits; /* shots that felled somebody */
  LuCount down;
  gboolean at_odds; /* the hits are too far from the prediction for chance, so a refit is due */
} LuComparison;

/* An array of LuRealShot that frees their gunneries. */
GArray *lu_record_new (void);

/* It takes a few milliseconds a shot, and may be called on a worker. */
LuComparison lu_record_compare (GArray *record);
