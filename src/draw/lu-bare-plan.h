/* A bare plan of the field, on which known points are shown. */
#pragma once

#include "draw/lu-scene.h"

/* The floor, its back lines and the features, with no grid and no names. */
void lu_scene_add_bare_plan (LuScene *self, const LuTable *table);

/* A label at the middle of each, @inside the field or out. */
void lu_scene_name_back_lines (LuScene *self, const LuTable *table, gboolean inside);

/* The way out of the field from a point on its edge, or else up: where its label should stand. */
LuVec lu_bare_plan_get_away (const LuTable *table, LuVec at);
