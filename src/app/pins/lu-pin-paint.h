/* What is drawn over a photograph that is being marked. @frame is where the picture is. */
#pragma once

#include "app/pins/lu-pinning.h"
#include "draw/lu-painter.h"

/* They have to show on any floor, so they are the same in light and dark. */
#define LU_PIN_COLOUR 0xffd83dffU
#define LU_CHOSEN_PIN_COLOUR 0x4be8ffffU
#define LU_PIN_SHADE 0x000000b0U

static inline LuVec
lu_frame_to_pixels (LuBox frame, LuVec picture)
{
  return (LuVec){ frame.x + picture.x * frame.width / 100,
                  frame.y + picture.y * frame.height / 100 };
}

static inline LuVec
lu_frame_to_picture (LuBox frame, LuVec pixels)
{
  return (LuVec){ (pixels.x - frame.x) * 100 / frame.width,
                  (pixels.y - frame.y) * 100 / frame.height };
}

/* The field's edge, grid and country, if the pins fit; and then the pins. */
void lu_pinning_paint (LuPinning *self, cairo_t *cr, LuBox frame);

/* Four lines that point at @at, from @near to @far pixels away. */
void lu_paint_cross_hairs (cairo_t *cr, LuVec at, double near, double far, guint32 colour);
