/* What many simulated shots say, as shapes. One shot and the rings are in lu-overlays.h. */
#pragma once

#include "ballistics/lu-danger.h"
#include "ballistics/lu-side-view.h"
#include "draw/lu-scene.h"

/* The flight of each LuShot, up to the first thing that it strikes. */
void lu_overlay_spread (LuScene *scene, const LuTable *table, GPtrArray *shots);

/* The men who have a chance of falling that is worth telling, the likeliest first. */
GPtrArray *lu_prediction_list_men (const LuPrediction *prediction, const LuTable *table);

/* That chance, beside the first few of them and off @gun's line of fire. */
void lu_overlay_chances (LuScene *scene,
                         const LuTable *table,
                         const LuPiece *gun,
                         const LuPrediction *prediction);

/* Dead ground, and three shades of danger. */
void lu_overlay_danger (LuScene *scene, const LuDangerMap *map);

/* Fills a picture of @size, a pixel to the scene's inch. Heights are drawn to a scale of their
 * own. */
void
lu_scene_add_side_view (LuScene *scene, const LuTable *table, const LuSideView *view, LuVec size);
