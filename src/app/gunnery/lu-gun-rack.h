/* The user's own guns, which the window keeps in one folder. */
#pragma once

#include "io/lu-profile.h"

/* LuProfile, by name. Why any file could not be read is added to @complaints. */
GPtrArray *lu_gun_rack_list (GString *complaints);

/* It takes the place of the gun of the same name that is written as @old, which may be NULL. Any
 * other of that name is an error. */
gboolean lu_gun_rack_put (const LuProfile *profile, GBytes *old, GError **error);

char *lu_gun_rack_dup_free_name (void);
