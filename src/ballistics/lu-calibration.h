/* Fitting the numbers of a player's own gun to the shots that it has fired. */
#pragma once

#include "ballistics/lu-record.h"
#include "ballistics/lu-rings.h"

/* Inches: the ranges at which a trial shot can be fired. */
#define LU_LEAST_PROOF_RANGE 3
#define LU_MOST_PROOF_RANGE 360

typedef enum
{
  LU_PROOF_HIT,
  LU_PROOF_MISSED,
  LU_PROOF_LANDED, /* it missed, and first struck the floor at the mark */
  LU_PROOF_RESTED, /* it missed, and came to rest at the mark, which gives only its bearing */
} LuProofKind;

/* One trial shot, laid on a lone infantryman on a bare floor. */
typedef struct
{
  double range; /* of the man, from the muzzle */
  LuProofKind kind;
  LuVec mark; /* from the muzzle: X to the right of the line of fire, and Y along it */
} LuProof;

gboolean lu_proof_check (const LuProof *self, GError **error);

#define LU_LESSON_STEPS 25

/* What one battle's real shots say of the gun, in a form that outlasts the battle. */
typedef struct
{
  guint battle; /* a number that tells it from others */
  guint n_shots, n_hits;

  /* Log-likelihoods of a scatter-across of 0.1°, and on in thirds of an octave. */
  double evidence[LU_LESSON_STEPS];
} LuLesson;

/* Adds @lesson to an array of them, in the place of any from the same battle. */
void lu_lessons_put (GArray *lessons, const LuLesson *lesson);

/* A best value, and an interval that holds the truth 95 times in 100. */
typedef struct
{
  double value, low, high;
} LuEstimate;

typedef struct
{
  guint n_shots, n_hits;       /* with no shots, the gun is as it was and is not calibrated */
  LuEstimate across, up;       /* scatter-across and scatter-up */
  LuEstimate speed;            /* bolt-speed; only landings move it from what it was */
  LuEstimate hits[LU_N_RINGS]; /* the chance of touching a lone man at each foot */
  double odd_range; /* at which the trials disagree with the fit by more than luck, or 0 */
} LuFit;

/* @numbers, with the fitted ones in their places. */
LuNumbers *lu_fit_apply (const LuFit *self, const LuNumbers *numbers);

/* It remembers what it has simulated, so a fit after each new shot is quick. Threads may share it,
 * and then take turns. */
typedef struct LuCalibration LuCalibration;

/* @numbers give the men, the floor, and the gun as it is thought to be. */
LuCalibration *lu_calibration_new (const LuNumbers *numbers);
void lu_calibration_free (LuCalibration *self);

/* Of the LuRealShot in @record. Each costs some 10 ms, so a window calls it on a worker. */
LuLesson lu_calibration_learn (const LuCalibration *self, GArray *record, guint battle);

/* @proofs is an array of LuProof that pass their check, and @lessons one of LuLesson. Either may be
 * NULL. Each new range costs some 10 ms. */
LuFit lu_calibration_fit (LuCalibration *self, GArray *proofs, GArray *lessons);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuCalibration, lu_calibration_free)
