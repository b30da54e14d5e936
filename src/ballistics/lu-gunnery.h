/* The bolt of a spring gun: one shot, and many. The drawn path, the range rings and the simulated
 * shot all come from here. Lengths are inches and times seconds; Z is up from the floor. */
#pragma once

#include "base/lu-dice.h"
#include "model/lu-table.h"

/* The gun, the bolt, the men's weight and the floor, which a battle stores among its numbers. */
extern const LuNumberSpec lu_gunnery_numbers[];

/* Those of them that are the gun's own. It ends with NULL. */
extern const char *const lu_gun_number_names[];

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
  GArray *chances;   /* a double for each piece of the table, by id */
  double any_down;   /* the chance that somebody falls */
  double down_error; /* the standard error of the mean, which more shots make smaller */
  guint n_shots;
} LuPrediction;

/* The gun is swung on its axle to point at the target. */
typedef struct
{
  LuVec target;
  gboolean by_hand; /* otherwise the elevation is found from a man standing at the target */
  double elevation; /* degrees above the level, from -90 to 90 */
} LuAim;

static inline LuAim
lu_aim_at (LuVec target)
{
  return (LuAim){ target };
}

static inline LuAim
lu_aim_by_hand (LuVec target, double elevation)
{
  return (LuAim){ target, TRUE, elevation };
}

/* A table as one gun's bolt meets it. It keeps no reference to the table, never changes, and may
 * be fired on from several threads at once. */
typedef struct LuGunnery LuGunnery;

/* The pieces in @lying, which may be NULL, are fired over (LW-18). */
LuGunnery *lu_gunnery_new (const LuTable *table, const LuPiece *gun, GPtrArray *lying);

/* It lasts until each holder has freed it, so a job can outlive the tool that began it. */
LuGunnery *lu_gunnery_ref (const LuGunnery *self);
void lu_gunnery_free (LuGunnery *self);

/* Degrees: the elevation that @aim gives, and that of the high arc on to a man at @target. */
double lu_gunnery_find_elevation (const LuGunnery *self, LuAim aim);
double lu_gunnery_find_lob (const LuGunnery *self, LuVec target);

/* Likewise, that at which a shot with no scatter comes to rest nearest to @target. */
double lu_gunnery_find_drop (const LuGunnery *self, LuVec target);

/* With NULL @dice there is no scatter. */
LuShot *lu_gunnery_shoot (const LuGunnery *self, LuAim aim, LuDice *dice);

/* Likewise, laid on a man standing at @target. */
LuShot *lu_gunnery_fire (const LuGunnery *self, LuVec target, LuDice *dice);
void lu_shot_free (LuShot *self);

/* The spread: the first @n_shots LuShot of any prediction with this seed. */
GPtrArray *lu_gunnery_sample (const LuGunnery *self, LuAim aim, guint n_shots, guint64 seed);

/* A whole LuForecast, on this thread. */
LuPrediction *lu_gunnery_predict (const LuGunnery *self, LuVec target, guint n_shots, guint64 seed);
void lu_prediction_free (LuPrediction *self);

/* The chance of touching a lone infantryman on a bare floor, @range from the muzzle (LW-1), with
 * the gun and the figures that @numbers give. */
double lu_gunnery_measure_hit (const LuNumbers *numbers, double range, guint n_shots, guint64 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuGunnery, lu_gunnery_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuShot, lu_shot_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPrediction, lu_prediction_free)
