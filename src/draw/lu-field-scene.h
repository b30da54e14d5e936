/* The table itself as a scene. Overlays go between the country and the pieces, or over both. */
#pragma once

#include "draw/lu-scene.h"
#include "measure/lu-groups.h"

/* The floor, its scale and back lines, and the features. @scale, in pixels to the inch, decides
 * only how fine the grid is. */
void lu_scene_add_country (LuScene *self, const LuTable *table, double scale);

/* The inches between its lines. */
double lu_table_choose_grid (const LuTable *table, double scale);

/* The pieces that @shown marks by id; a closed box stands for those in it. */
void lu_scene_add_some (LuScene *self, const LuTable *table, const guint8 *shown);

/* The mirrored pieces, and the wrecks of guns. */
void lu_scene_add_figures (LuScene *self, const LuTable *table);

/* Likewise, with the tracks of those that have moved and a cross for each dead man. */
void lu_scene_add_pieces (LuScene *self, const LuTable *table);

char *lu_group_dup_name (const LuPiece *first, guint count);

/* A label for each group that is not a mere straggler. */
void lu_scene_add_tags (LuScene *self, const LuTable *table);
