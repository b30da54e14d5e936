/* The built-in guns and floors, and profiles on disk. */
#pragma once

#include "document/lu-store.h"
#include "io/lu-profile.h"

/* Their ids, the standard one first. */
GStrv lu_preset_list (LuProfileKind kind);

/* Its name is in the user's language. */
LuProfile *lu_preset_load (const char *id, GError **error);

/* A sentence for people on how far its numbers are to be trusted, or NULL for an unknown id. */
const char *lu_preset_get_basis (const char *id);

LuProfile *lu_profile_load (LuStore *store, GError **error);

/* As ever with a store, a file that has not been read through it is not replaced. */
gboolean lu_profile_save (const LuProfile *self, LuStore *store, GError **error);
