/* Drawing a new feature: by one drag, freehand, or corner by corner. */
#pragma once

#include "app/country/lu-sketch.h"
#include "app/country/lu-snap.h"

/* There is one for each kind, so that sizes typed for one board hold for the next. */
typedef struct
{
  LuSketch *sketch; /* the corners so far; its name is empty until one is typed */
  gboolean freehand;
  GArray *trace; /* LuVec: the drag so far, or empty */
} LuPen;

/* A map has villages, trenches and roads, in the places of houses, walls and trees. */
gboolean lu_pen_is_offered (LuFeatureKind kind, LuUnit unit);

void lu_pen_init (LuPen *self, LuFeatureKind kind, LuUnit unit);
void lu_pen_clear (LuPen *self);

/* Forgets the corners and the drag. */
void lu_pen_lift (LuPen *self);

/* Whether it is in the middle of an outline that is being clicked out. */
gboolean lu_pen_has_corners (const LuPen *self);

/* Adds a corner. Returns whether the feature is then whole. */
gboolean lu_pen_click (LuPen *self, LuVec at, const LuSnap *snap);

void lu_pen_drag (LuPen *self, LuVec at);

/* What it has drawn, with its name; and with @next as one more corner, unless that is NULL. */
LuSketch *
lu_pen_dup_sketch (const LuPen *self, const LuVec *next, const LuSnap *snap, const LuTable *table);

/* One of a usual size. */
LuSketch *
lu_pen_dup_stamp (const LuPen *self, LuVec centre, const LuSnap *snap, const LuTable *table);

/* "House", or "House 2" if that is taken. Interned. */
const char *lu_country_get_free_name (const LuCountry *country, LuFeatureKind kind);

/* The word for a kind, translated. */
const char *lu_feature_get_label (LuFeatureKind kind);

typedef struct
{
  LuFeatureKind kind;
  char key;
} LuPenKey;

/* The key that takes up each pen, in the order in which they are offered. */
extern const LuPenKey lu_pen_keys[LU_N_FEATURE_KINDS];
