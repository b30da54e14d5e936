/* A scene in perspective. Cairo is affine, so curves are flattened on the floor and their points
 * mapped; what comes out is a scene in pixels, which the painter paints like any other. */
#pragma once

#include "base/lu-mapping.h"
#include "draw/lu-scene.h"
#include "draw/lu-view.h"

typedef struct
{
  LuMapping mapping; /* from the floor to pixels */
  LuVec size;        /* of the picture */
  double scale;      /* pixels to the inch, about */
} LuWarp;

/* Whatever is out of the picture is left out, and so whatever is beyond the horizon. Lettering
 * stays upright and keeps its size. */
LuScene *lu_warp_scene (const LuWarp *self, const LuScene *scene);

/* The view to paint it in. */
LuView lu_warp_get_view (const LuWarp *self);

/* Where @pixels are in a warped scene, whose Y runs up as any scene's does. */
static inline LuVec
lu_warp_place (LuVec pixels)
{
  return (LuVec){ pixels.x, -pixels.y };
}
