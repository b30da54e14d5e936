/* A map that is only looked at. The wheel, + and − zoom it, a drag or the arrows slide it, and 0
 * fits it.
 *
 * "clicked" (double x, double y): at that place on the map, in inches. On a picture, Enter clicks
 * in the middle. "moved": the user has zoomed, slid or fitted it. */

#pragma once

#include "draw/lu-backdrop.h"

#include <gtk/gtk.h>

#define LU_TYPE_MAP_VIEW (lu_map_view_get_type ())
G_DECLARE_FINAL_TYPE (LuMapView, lu_map_view, LU, MAP_VIEW, GtkDrawingArea)

/* Takes @table, which is the truth or a view. @scan may be NULL. */
void lu_map_view_take_table (LuMapView *self, LuTable *table, LuBackdrop *scan);

/* Only a picture that covers @size, with @scene over it, which it takes. */
void lu_map_view_take_picture (LuMapView *self, LuBackdrop *picture, LuVec size, LuScene *scene);

/* When it is fitted it shows this much, and not the whole field. */
void lu_map_view_frame (LuMapView *self, LuVec low, LuVec high);

/* It shows the same ground as @other. */
void lu_map_view_follow (LuMapView *self, LuMapView *other);

void lu_map_view_zoom (LuMapView *self, int steps);
void lu_map_view_fit (LuMapView *self);

/* +, − and 0 work it from anywhere in @widget, which must have nothing to type in. */
void lu_map_view_take_keys (LuMapView *self, GtkWidget *widget);
