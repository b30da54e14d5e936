/* A map that is only looked at. The wheel zooms it, and a drag slides it.
 *
 * "clicked" (double x, double y): at that place on the map, in inches. */

#pragma once

#include "draw/lu-backdrop.h"

#include <gtk/gtk.h>

#define LU_TYPE_MAP_VIEW (lu_map_view_get_type ())
G_DECLARE_FINAL_TYPE (LuMapView, lu_map_view, LU, MAP_VIEW, GtkDrawingArea)

/* Takes @table, which is the truth or a view. @scan may be NULL. */
void lu_map_view_take_table (LuMapView *self, LuTable *table, LuBackdrop *scan);

/* Only a picture that covers @size, with @scene over it, which it takes. */
void lu_map_view_take_picture (LuMapView *self, LuBackdrop *picture, LuVec size, LuScene *scene);

/* It shows this much, and not the whole field, until it is next zoomed or slid. */
void lu_map_view_frame (LuMapView *self, LuVec low, LuVec high);
