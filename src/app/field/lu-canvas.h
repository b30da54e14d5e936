/* The field. It paints the table once into a picture, and only its tool's live drawing over that.
 *
 * "tool-changed": the tool, or what it offers, has changed.
 * "painted": it has painted a frame, and its tool's cue may be another.
 * "menu-wanted" (double x, double y): the secondary button or the Menu key was pressed there. */
#pragma once

#include "app/field/lu-crosshair.h"
#include "draw/lu-view.h"

#define LU_TYPE_CANVAS (lu_canvas_get_type ())

G_DECLARE_FINAL_TYPE (LuCanvas, lu_canvas, LU, CANVAS, GtkWidget)

void lu_canvas_set_session (LuCanvas *self, LuSession *session);
LuSession *lu_canvas_get_session (LuCanvas *self);

LuTool *lu_canvas_get_tool (LuCanvas *self);
void lu_canvas_take_tool (LuCanvas *self, LuTool *tool);

/* Its picture is out of date; the second also asks the tool again for its offers. */
void lu_canvas_repaint (LuCanvas *self);
void lu_canvas_invalidate (LuCanvas *self);

/* Takes @scene, or NULL, and shows it over the field in the place of the tool's live drawing. */
void lu_canvas_take_draft (LuCanvas *self, LuScene *scene);

/* All that it shows but what follows the pointer or is secret, for @scale pixels to the inch. */
LuScene *lu_canvas_compose (LuCanvas *self, double scale);

/* Paints under the field, and may change the @theme that the field is then painted in. */
typedef void (*LuBackdropFunc) (cairo_t *cr, LuTheme *theme, gpointer data);

void lu_canvas_set_backdrop (LuCanvas *self, LuBackdropFunc paint, gpointer data);

const LuView *lu_canvas_get_view (LuCanvas *self);

/* Takes its centre and scale, which then stay until lu_canvas_fit(). */
void lu_canvas_set_view (LuCanvas *self, const LuView *view);
void lu_canvas_fit (LuCanvas *self);
void lu_canvas_turn (LuCanvas *self);

/* For a tool that needs a nearer view for a while; the second brings back the one before. */
void lu_canvas_close_in (LuCanvas *self, const LuView *view);
void lu_canvas_draw_back (LuCanvas *self);

/* What lies under @pixels. */
LuPointer lu_canvas_point (LuCanvas *self, LuVec pixels, GdkModifierType modifiers);

/* Likewise for a point of the floor, whatever label lies over it. */
LuPointer lu_canvas_point_on_floor (LuCanvas *self, LuVec at, GdkModifierType modifiers);

/* @method is one of its tool's, and may be NULL. */
void lu_canvas_call_tool (LuCanvas *self, LuPointerFunc method, const LuPointer *pointer);

LuCrosshair *lu_canvas_get_crosshair (LuCanvas *self);

/* Whether the pointer is a finger. */
void lu_canvas_set_touched (LuCanvas *self, gboolean touched);

/* Where the pointer now is, or NULL if it has left. */
void lu_canvas_track (LuCanvas *self, const LuVec *pixels, GdkModifierType modifiers);

/* lu-canvas-input.c */
void lu_canvas_add_gestures (LuCanvas *self);
