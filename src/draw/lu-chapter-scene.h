/* What happened in a chapter, on the table as it left it. */
#pragma once

#include "battle/lu-chapter.h"
#include "draw/lu-scene.h"

/* The pieces and their labels, with an arrow for each march, a line for each shot, a ring for each
 * melee and a cross for each man who fell. Arrows are sized for @scale pixels to the inch. */
void lu_scene_add_chapter (LuScene *self, const LuChapter *chapter, double scale);
