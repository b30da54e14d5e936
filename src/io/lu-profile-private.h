/* What the reader and the writer of profiles share. Each list of words is in the order of its enum.
 */
#pragma once

#include "io/lu-profile.h"

extern const char *const lu_profile_kind_words[];
extern const char *const lu_basis_words[];
extern const char *const lu_proof_words[];
extern const char *const lu_fitted_numbers[LU_N_FITTED];

/* With no name yet, and every number assumed to be as in @numbers. */
LuProfile *lu_profile_new (LuProfileKind kind, const LuNumbers *numbers);

gboolean lu_profile_set_name (LuProfile *self, const char *name, GError **error);
