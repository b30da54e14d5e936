/* The page that says where the cards go, and how to photograph them. */
#pragma once

#include "paper/lu-drawing.h"

/* The field, with each mark of @deck that has a code. */
LuDrawing *lu_card_guide_draw_plan (const LuTable *table, GArray *deck);

/* On an upright page of @size, with such a @plan. */
void lu_card_guide_paint (cairo_t *cr, const LuDrawing *plan, LuVec size);
