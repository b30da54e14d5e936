/* For showing a feature that is not yet in any country. The rest is in lu-field-scene.h. */
#pragma once

#include "draw/lu-scene.h"
#include "measure/lu-ground.h"

/* Without its name. */
void lu_scene_add_patch (LuScene *self, const LuPatch *patch);

/* All that is built on the floor, and what is left of all that has been destroyed. */
void lu_scene_add_features (LuScene *self, const LuTable *table, gboolean named);
