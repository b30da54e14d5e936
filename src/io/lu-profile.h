/* A named gun or floor: some of a battle's numbers, with the basis of each, and its file. The
 * manual's page on gunnery gives the format. */
#pragma once

#include "ballistics/lu-calibration.h"

#define LU_PROFILE_VERSION 1

/* bolt-speed, scatter-across and scatter-up. */
#define LU_N_FITTED 3

typedef enum
{
  LU_PROFILE_GUN,
  LU_PROFILE_FLOOR,
} LuProfileKind;

typedef enum
{
  LU_BASIS_ASSUMED,
  LU_BASIS_FITTED,
  LU_BASIS_MEASURED,
} LuBasis;

typedef struct
{
  const LuNumberSpec *spec;
  LuEstimate estimate; /* with no interval, all three are the same */
  LuBasis basis;
} LuProfileNumber;

typedef struct
{
  LuProfileKind kind;
  char *name;
  GArray *numbers; /* LuProfileNumber, one for every number of its kind */

  guint n_shots, n_hits;       /* that it was fitted to; with none, it is not calibrated */
  LuEstimate hits[LU_N_RINGS]; /* if it is */
  GArray *proofs;              /* LuProof, so that more can be added another day */
  GArray *lessons;             /* LuLesson, likewise */
  double before[LU_N_FITTED];  /* what the fitted numbers were thought to be; or zeros */
} LuProfile;

/* The gun that @fit makes of the one in @numbers. @proofs may be NULL. */
LuProfile *lu_profile_new_fitted (const char *name,
                                  const LuNumbers *numbers,
                                  const LuFit *fit,
                                  GArray *proofs,
                                  GError **error);
void lu_profile_free (LuProfile *self);

const LuProfileNumber *lu_profile_find (const LuProfile *self, const char *number);

/* @numbers, with its own in their places. */
LuNumbers *lu_profile_apply (const LuProfile *self, const LuNumbers *numbers);

/* Whether they are there already, which is how a battle's gun is known by name. */
gboolean lu_profile_is_in (const LuProfile *self, const LuNumbers *numbers);

/* @numbers, with its own as they were before any fit. A new fit starts from these, or else it would
 * count the old shots twice. */
LuNumbers *lu_profile_dup_start (const LuProfile *self, const LuNumbers *numbers);

/* Errors begin with @file_name and the line. */
LuProfile *lu_profile_read (GBytes *bytes, const char *file_name, GError **error);
GBytes *lu_profile_write (const LuProfile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuProfile, lu_profile_free)
