/* The handles of a selected feature, and what pulling each does. */
#pragma once

#include "app/country/lu-sketch.h"
#include "app/country/lu-snap.h"

typedef enum
{
  LU_GRIP_NONE,
  LU_GRIP_BODY,  /* moves the whole */
  LU_GRIP_FRAME, /* stretches it */
  LU_GRIP_POINT, /* moves one corner */
  LU_GRIP_BEND,  /* makes a corner after that one */
  LU_GRIP_TURN,
} LuGripType;

typedef struct
{
  LuGripType type;
  LuVec at;
  LuVec side; /* of the frame */
  guint index;
} LuGrip;

/* Those of its frame, or with @by_corners those of its outline. @pixel is in inches. */
GArray *lu_grips_list (const LuSketch *sketch, gboolean by_corners, double pixel);

/* The one at @point, if that is not rather meant for the feature itself. */
LuGrip lu_grips_find (GArray *grips, const LuSketch *sketch, LuVec point, double pixel);

void lu_grips_show (GArray *grips, const LuSketch *sketch, double pixel, LuScene *scene);
void lu_grip_show_knob (LuVec at, double radius, LuScene *scene);

/* What comes of dragging a grip. */
typedef struct
{
  LuSketch *sketch;
  GString *order; /* NULL if nothing would change */
  char *note;
} LuPull;

LuPull *lu_pull_new (const LuGrip *grip,
                     const LuSketch *sketch,
                     LuVec by,
                     const LuSnap *snap,
                     const LuTable *table);
void lu_pull_free (LuPull *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPull, lu_pull_free)
