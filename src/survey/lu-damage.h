/* What must be known of a picture before gdk-pixbuf is given it. Its loaders pass over damage: they
 * leave the rest of a picture blank, or shift it sideways, which would put every card in it out of
 * its place. And some will spend any amount of time or memory on a small file. */
#pragma once

#include "base/lu-vec.h"

#define LU_MOST_MEGAPIXELS 100

typedef enum
{
  LU_DAMAGE_NONE, /* or none that this can tell */
  LU_DAMAGE_CUT_OFF,
  LU_DAMAGE_GARBLED,
  LU_DAMAGE_ENORMOUS,
  LU_DAMAGE_ENDLESS, /* it has more passes than any camera makes */
} LuDamage;

typedef struct
{
  LuDamage damage;
  LuVec size; /* as the file states it; zero until that is known */
} LuInspection;

/* Returns FALSE, with the damage set, if @size is enormous. */
gboolean lu_inspection_set_size (LuInspection *self, LuVec size);

/* Each returns what the loader is to be given, unless it finds damage. */
GBytes *lu_inspect_jpeg (LuInspection *self, GBytes *file);
GBytes *lu_inspect_png (LuInspection *self, GBytes *file);
GBytes *lu_inspect_heif (LuInspection *self, GBytes *file);
