/* One sitting of calibration: a gun as it was, the battle that it stands in, and its fits. It keeps
 * nothing of either, and may be worked on any one thread at a time. */
#pragma once

#include "battle/lu-battle.h"
#include "io/lu-profile.h"

typedef struct LuFitting LuFitting;

/* @old is the profile to carry on from, or NULL for the battle's gun as it is. */
LuFitting *lu_fitting_new (const LuBattle *battle, const LuProfile *old);
void lu_fitting_free (LuFitting *self);

/* To @proofs, to the battles that the gun has learnt from, and to this one's real shots too if it
 * is asked. It takes up to a second or so. */
const LuFit *lu_fitting_fit (LuFitting *self, GArray *proofs, gboolean with_battle);

/* The gun of the last fit. */
LuProfile *lu_fitting_dup_profile (const LuFitting *self, const char *name, GError **error);

/* How far @fit is to be trusted, in a sentence or two. */
char *lu_fit_dup_verdict (const LuFit *fit, LuUnit unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuFitting, lu_fitting_free)
