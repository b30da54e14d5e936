/* The photographs' corner of the field. It takes them in, shows how their reading goes, sends each
 * on to be proposed or marked by hand, and sets the strength of those under the field.
 *
 * "tool-wanted" (LuTool *tool): show the field, and take this tool. */
#pragma once

#include "app/field/lu-canvas.h"
#include "app/survey/lu-darkroom.h"

#define LU_TYPE_PHOTO_BAR (lu_photo_bar_get_type ())

G_DECLARE_FINAL_TYPE (LuPhotoBar, lu_photo_bar, LU, PHOTO_BAR, GtkBox)

/* @canvas has its session. */
void lu_photo_bar_set_canvas (LuPhotoBar *self, LuCanvas *canvas);

void lu_photo_bar_take (LuPhotoBar *self, LuBatch *batch);
void lu_photo_bar_refuse (LuPhotoBar *self, const char *cause);
void lu_photo_bar_watch (LuPhotoBar *self, const char *folder);

/* Before the move is ended: accepts the ghosts if they are in view, and otherwise shows them.
 * Returns whether nothing is left pending. */
gboolean lu_photo_bar_conclude (LuPhotoBar *self);

/* Hides the photographs, or shows them again. */
void lu_photo_bar_toggle (LuPhotoBar *self);
