/* A monitor as a projector: its calibration, and the adjusting of that. It emits "changed". */
#pragma once

#include "app/lu-session.h"
#include "draw/lu-keystone.h"

#include <gtk/gtk.h>

#define LU_TYPE_PROJECTOR (lu_projector_get_type ())

G_DECLARE_FINAL_TYPE (LuProjector, lu_projector, LU, PROJECTOR, GObject)

LuProjector *lu_projector_new (LuSession *session);

/* Takes up the calibration that @monitor was last given. */
void lu_projector_set_monitor (LuProjector *self, GdkMonitor *monitor);

/* The monitor's size. A window's pixels are counted from its top left corner as the monitor's are,
 * so a calibration is as true in a window of any size. */
LuVec lu_projector_get_screen (LuProjector *self);

/* The size of the picture, in which a floor that is not yet calibrated is shown whole. */
void lu_projector_set_room (LuProjector *self, LuVec room);

gboolean lu_projector_is_calibrated (LuProjector *self);
LuKeystone lu_projector_get_keystone (LuProjector *self);

/* Why the last adjustment was refused, or NULL. */
const char *lu_projector_get_complaint (LuProjector *self);
void lu_projector_complain (LuProjector *self, const char *complaint);

/* The handle that is in hand. */
guint lu_projector_get_chosen (LuProjector *self);
void lu_projector_choose (LuProjector *self, guint handle);

/* With its place in pixels, which is where it is being held if it is in hand. */
LuPin lu_projector_get_handle (LuProjector *self, guint handle);

/* The picture follows the chosen handle for as long as it can. Dropping it keeps the calibration
 * if that place is sound, and otherwise puts all back. */
void lu_projector_hold (LuProjector *self, LuVec pixels);
void lu_projector_drop (LuProjector *self);

void lu_projector_set_points (LuProjector *self, const LuVec *points);
void lu_projector_turn (LuProjector *self);
void lu_projector_reset (LuProjector *self);

/* What the settings know a monitor by. */
char *lu_monitor_dup_key (GdkMonitor *monitor);
