/* The known points of a floor, which of them are marked on a photograph, and how well they fit. It
 * emits "changed". Places in the picture are in per cent of its width and height. */
#pragma once

#include "base/lu-mapping.h"
#include "measure/lu-landmarks.h"

#include <glib-object.h>

typedef struct
{
  LuPin pin; /* its name is interned */
  char *description;
  gboolean is_corner, marked, skipped;
} LuKnownPoint;

#define LU_TYPE_PINNING (lu_pinning_get_type ())

G_DECLARE_FINAL_TYPE (LuPinning, lu_pinning, LU, PINNING, GObject)

/* Others only read it. */
struct _LuPinning
{
  GObject parent_instance;

  LuTable *table;
  GPtrArray *points;    /* LuKnownPoint */
  LuKnownPoint *wanted; /* the next click marks it; or NULL */
  LuKnownPoint *chosen; /* the pin that keys act on; or NULL */
  guint n_marked;

  gboolean fits;
  LuMapping mapping; /* from the floor to the picture, if it fits */
  GError *error;     /* why not, if there are pins enough */

  const LuKnownPoint *worst; /* NULL unless there are pins to spare */
  double miss;               /* inches on the floor that it is out */
};

/* It copies @table, and begins by wanting corner A. */
LuPinning *lu_pinning_new (const LuTable *table);

void lu_pinning_want (LuPinning *self, LuKnownPoint *point);

/* Any place on the floor, which becomes a known point unless it is one. */
void lu_pinning_want_place (LuPinning *self, LuVec floor);

/* Wants the known point so many @steps on from the one in hand, round and round. */
void lu_pinning_want_another (LuPinning *self, int steps);

/* Where in the picture @point is likeliest to be. */
LuVec lu_pinning_guess (LuPinning *self, const LuKnownPoint *point);

/* Passes over the point that is wanted. */
void lu_pinning_skip (LuPinning *self);

/* Puts the pin of @point at @picture, or as near as the picture reaches, and chooses it. */
void lu_pinning_mark (LuPinning *self, LuKnownPoint *point, LuVec picture);

/* Takes out the chosen pin, and wants its point again. */
void lu_pinning_unmark (LuPinning *self);

/* LuPin. */
GArray *lu_pinning_dup_pins (LuPinning *self);
