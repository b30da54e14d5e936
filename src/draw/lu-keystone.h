/* A projector's calibration: four handles, each a known point of the floor and the place on the
 * screen that lights it. Places are shares of the screen's width and height, and points are inches
 * from corner A, so neither depends on the window or on the battle. */
#pragma once

#include "draw/lu-warp.h"

#define LU_N_HANDLES 4

typedef struct
{
  LuPin pins[LU_N_HANDLES];
  LuMapping mapping; /* which always fits them */
} LuKeystone;

/* The corners of a @floor, seen square on, in the top left @room of a @screen. */
LuKeystone lu_keystone_for_floor (LuVec floor, LuVec room, LuVec screen);

/* These three change nothing if they fail, and the error names the cause. */
gboolean lu_keystone_move (LuKeystone *self, guint handle, LuVec place, GError **error);
gboolean lu_keystone_set_points (LuKeystone *self, const LuVec *points, GError **error);

/* Each handle takes the place of the next, for a projector that stands at another side. */
gboolean lu_keystone_turn (LuKeystone *self, GError **error);

/* For a picture of @size in the top left of a @screen. */
LuWarp lu_keystone_get_warp (const LuKeystone *self, LuVec size, LuVec screen);

/* As the settings keep it: each handle's place, and its point. */
#define LU_KEYSTONE_TYPE "a((dd)(dd))"

/* Floating. */
GVariant *lu_keystone_to_variant (const LuKeystone *self);

/* FALSE, changing nothing, if the @handles make no calibration. */
gboolean lu_keystone_from_variant (LuKeystone *self, GVariant *handles);

/* lu-keystone-scene.c */

/* A six-inch ring amid the handles, to hold a tape against. */
void lu_overlay_test_ring (LuScene *scene, const LuTable *table, const LuKeystone *keystone);

/* For a warped @scene: a handle, counted from 0, whose @pin is in pixels. */
void lu_overlay_handle (LuScene *scene,
                        const LuTable *table,
                        guint number,
                        const LuPin *pin,
                        gboolean chosen);
