/* An order that is still being typed, as ghosts over the field. */
#pragma once

#include "battle/lu-preview.h"
#include "draw/lu-scene.h"

/* For @scale pixels to the inch. NULL if there is nothing to show. */
LuScene *lu_preview_dup_scene (const LuPreview *preview,
                               const LuBattle *battle,
                               const char *order,
                               double scale);
