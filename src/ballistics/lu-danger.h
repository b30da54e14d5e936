/* The danger map, as a job: for each part of the floor, the chance that a lone infantryman there
 * is touched by one shot laid on him, from whichever gun has the best of him. Other men will move,
 * and so are no cover. Lobs are left out. */
#pragma once

#include "ballistics/lu-gunnery.h"
#include "ballistics/lu-job.h"

/* Ground is dead where the chance is less than this. */
#define LU_DEAD_GROUND 0.02

typedef struct
{
  guint columns, rows;
  double cell;     /* inches; the first has a corner at the origin, and rows run along X */
  guint n_shots;   /* from each gun at each cell, at least; with none, some chances are unknown */
  double *chances; /* row by row; NAN where unknown, or where no man can stand (LW-4) */
} LuDangerMap;

typedef struct LuDanger LuDanger;

/* It holds each LuGunnery in @gunneries, which are of one table whose floor is @size. With a @cell
 * of 0, or one too small, it chooses one that suits the floor. */
LuDanger *lu_danger_new (GPtrArray *gunneries, LuVec size, double cell);

/* Cancels it, and does not wait for its workers. */
void lu_danger_free (LuDanger *self);

/* Its first pass, of 7 shots in 127, gives a rough map of the whole floor. */
LuJob *lu_danger_get_job (LuDanger *self);

LuDangerMap *lu_danger_dup_map (LuDanger *self);
void lu_danger_map_free (LuDangerMap *self);

/* NAN off the map. */
double lu_danger_map_get (const LuDangerMap *self, LuVec point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuDanger, lu_danger_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuDangerMap, lu_danger_map_free)
