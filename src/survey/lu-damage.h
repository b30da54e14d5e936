/* Damage that gdk-pixbuf's loaders pass over. They leave the rest of a picture blank, or shift it
 * sideways, which would put every card in it out of its place. */
#pragma once

#include "base/lu-base.h"

typedef enum
{
  LU_DAMAGE_NONE, /* or none that this can tell */
  LU_DAMAGE_CUT_OFF,
  LU_DAMAGE_GARBLED,
} LuDamage;

/* The picture must be known to be of a size that can be decoded. */
LuDamage lu_damage_find (GBytes *picture);

gboolean lu_bytes_have_at (GBytes *bytes, gsize offset, const char *text);
