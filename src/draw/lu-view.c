#include "draw/lu-view.h"

#define MIN_SCALE 1e-5
#define MAX_SCALE 200.0

static LuVec
turn (LuVec v, int turns)
{
  for (int i = 0; i < (turns & 3); i++)
    v = lu_vec_right (v);
  return v;
}

LuVec
lu_view_to_pixels (const LuView *self, LuVec floor)
{
  LuVec offset = turn (lu_vec_sub (floor, self->centre), self->turns);

  return (LuVec){ self->width / 2 + offset.x * self->scale,
                  self->height / 2 - offset.y * self->scale };
}

LuVec
lu_view_to_floor (const LuView *self, LuVec pixels)
{
  LuVec offset = { (pixels.x - self->width / 2) / self->scale,
                   (self->height / 2 - pixels.y) / self->scale };

  return lu_vec_add (self->centre, turn (offset, -self->turns));
}

void
lu_view_fit (LuView *self, LuVec size, double margin)
{
  LuVec shown = turn (size, self->turns);
  double scale = MIN ((self->width - 2 * margin) / fabs (shown.x),
                      (self->height - 2 * margin) / fabs (shown.y));

  self->centre = lu_vec_scale (size, 0.5);
  self->scale = CLAMP (scale, MIN_SCALE, MAX_SCALE);
}

static gboolean
shows (const LuView *self, LuVec floor)
{
  LuVec at = lu_view_to_pixels (self, floor);

  return at.x >= 0 && at.y >= 0 && at.x <= self->width && at.y <= self->height;
}

void
lu_view_close_in (LuView *self, LuVec low, LuVec high, double scale)
{
  if (self->scale >= scale && shows (self, low) && shows (self, high))
    return;
  lu_view_fit (self, lu_vec_sub (high, low), LU_VIEW_MARGIN);
  self->centre = lu_vec_mix (low, high, 0.5);
  self->scale = MIN (self->scale, scale);
}

void
lu_view_zoom (LuView *self, double factor, LuVec pixels)
{
  LuVec fixed = lu_view_to_floor (self, pixels);

  self->scale = CLAMP (self->scale * factor, MIN_SCALE, MAX_SCALE);
  self->centre = lu_vec_add (self->centre, lu_vec_sub (fixed, lu_view_to_floor (self, pixels)));
}

void
lu_view_pan (LuView *self, LuVec pixels)
{
  self->centre =
      lu_view_to_floor (self, (LuVec){ self->width / 2 - pixels.x, self->height / 2 - pixels.y });
}
