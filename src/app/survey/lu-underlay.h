/* Keeps the photographs of the move in view painted under a canvas's field. They are straightened
 * on another thread. It has the properties "strength", from 0 to 1, and "present". */
#pragma once

#include "app/field/lu-canvas.h"
#include "app/survey/lu-pending.h"

#define LU_TYPE_UNDERLAY (lu_underlay_get_type ())

G_DECLARE_FINAL_TYPE (LuUnderlay, lu_underlay, LU, UNDERLAY, GObject)

/* @canvas has its session. */
LuUnderlay *lu_underlay_new (LuCanvas *canvas, LuPending *pending);
