/* The keyboard's pointer. The arrows move it and Enter clicks, so every tool works without a mouse.
 */
#pragma once

#include "app/field/lu-tool.h"

typedef struct LuCrosshair LuCrosshair;

/* It takes the keys of @canvas, which owns it. */
LuCrosshair *lu_crosshair_new (LuCanvas *canvas);
void lu_crosshair_free (LuCrosshair *self);

void lu_crosshair_hide (LuCrosshair *self);

/* Brings @at into view. Its next step is from there. */
void lu_crosshair_rest_at (LuCrosshair *self, LuVec at);

/* Lays it on a mirrored piece or, with @whole_group, on all whom his label stands for. */
void lu_crosshair_point_at (LuCrosshair *self, const LuPiece *piece, gboolean whole_group);
void lu_crosshair_click (LuCrosshair *self, GdkModifierType modifiers);

/* FALSE if it is hidden. */
gboolean lu_crosshair_get_pointer (LuCrosshair *self, LuPointer *pointer);
void lu_crosshair_draw (LuCrosshair *self, LuScene *scene);

/* Says in a corner of the canvas where it is, and what its keys will do. */
void lu_crosshair_snapshot_caption (LuCrosshair *self, GtkSnapshot *snapshot);
