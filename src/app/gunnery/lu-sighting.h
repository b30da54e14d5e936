/* A gun being laid, and its prediction, which sharpens on other threads. It emits "changed" at most
 * once a frame, and never while one is being painted. */
#pragma once

#include "app/lu-session.h"
#include "ballistics/lu-side-view.h"

#include <gtk/gtk.h>

#define LU_TYPE_SIGHTING (lu_sighting_get_type ())

G_DECLARE_FINAL_TYPE (LuSighting, lu_sighting, LU, SIGHTING, GObject)

typedef enum
{
  LU_ARC_LOW,
  LU_ARC_LOB,
  LU_ARC_BY_HAND,
} LuArc;

/* They are good until the gun is laid anew. */
typedef struct
{
  LuAim aim;
  LuShot *shot; /* with no scatter */
  GPtrArray *spread;
  LuSideView *side_view;
  LuPrediction *prediction;
} LuSight;

/* It borrows @session, and @widget for its frames. @gun is a name. */
LuSighting *lu_sighting_new (LuSession *session, GtkWidget *widget, const char *gun);

/* NULL if it is no longer a mirrored gun. */
const LuPiece *lu_sighting_get_gun (LuSighting *self);

/* The table has changed, and the gun is not laid. */
void lu_sighting_reset (LuSighting *self);

const LuSight *lu_sighting_lay (LuSighting *self, LuVec target);

/* The last, or NULL. */
const LuSight *lu_sighting_get_sight (LuSighting *self);

LuArc lu_sighting_get_arc (LuSighting *self);

/* @elevation is in degrees, and is only for an arc by hand. */
void lu_sighting_set_arc (LuSighting *self, LuArc arc, double elevation);
