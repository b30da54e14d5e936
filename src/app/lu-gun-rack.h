/* The user's own guns, which the window keeps in one folder. */
#pragma once

#include "io/lu-profile.h"

/* LuProfile, by name. Why any file could not be read is added to @complaints. */
GPtrArray *lu_gun_rack_list (GString *complaints);

/* Fails if there is a gun of that name, unless it @replaces it. */
gboolean lu_gun_rack_put (const LuProfile *profile, gboolean replaces, GError **error);
