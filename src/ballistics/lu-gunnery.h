/* The bolt of a spring gun: one shot, and many. The drawn path, the range rings and the simulated
 * shot all come from here. Lengths are inches and times seconds; Z is up from the floor. */
#pragma once

#include "base/lu-dice.h"
#include "model/lu-table.h"

/* The gun, the bolt, the men's weight and the floor, which a battle stores among its numbers. */
extern const LuNumberSpec lu_gunnery_numbers[];

typedef enum
{
  LU_BOLT_FLYING,
  LU_BOLT_BOUNCING, /* in the air, after touching anything */
  LU_BOLT_ROLLING,
} LuBoltPhase;

typedef struct
{
  double x, y, z;
  double time;
  LuBoltPhase phase; /* from here to the next point */
  gboolean impact;   /* it strikes something here */
} LuBoltPoint;

typedef struct
{
  guint piece; /* id */
  double time;
} LuCasualty;

typedef struct
{
  GArray *path; /* LuBoltPoint from the muzzle to rest, close enough to join with straight lines */
  GArray *dead; /* LuCasualty (LW-18), in order of time */
} LuShot;

typedef struct
{
  double mean_down;
  GArray *chances; /* a double for each piece of the table, by id */
} LuPrediction;

/* A table as one gun's bolt meets it. It keeps no reference to the table, never changes, and may
 * be fired on from several threads at once. */
typedef struct LuGunnery LuGunnery;

/* The pieces in @lying, which may be NULL, are fired over (LW-18). */
LuGunnery *lu_gunnery_new (const LuTable *table, const LuPiece *gun, GPtrArray *lying);
void lu_gunnery_free (LuGunnery *self);

/* Swings the gun on its axle, lays it on a man standing at @target, and fires.
 * With NULL @dice there is no scatter. */
LuShot *lu_gunnery_fire (const LuGunnery *self, LuVec target, LuDice *dice);
void lu_shot_free (LuShot *self);

LuPrediction *lu_gunnery_predict (const LuGunnery *self, LuVec target, guint n_shots, guint64 seed);
void lu_prediction_free (LuPrediction *self);

/* The chance of touching a lone infantryman on a bare floor, @range from the muzzle (LW-1), with
 * the gun and the figures that @numbers give. */
double lu_gunnery_measure_hit (const LuNumbers *numbers, double range, guint n_shots, guint64 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuGunnery, lu_gunnery_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuShot, lu_shot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPrediction, lu_prediction_free)
