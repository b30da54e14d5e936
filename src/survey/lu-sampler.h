/* The colour of a picture between its pixels. */
#pragma once

#include "survey/lu-picture.h"

/* It borrows a picture that has no alpha. */
typedef struct
{
  const guint8 *pixels;
  gsize stride;
  LuVec size;
} LuSampler;

static inline LuSampler
lu_sampler_new (GdkPixbuf *picture)
{
  return (LuSampler){ gdk_pixbuf_read_pixels (picture), gdk_pixbuf_get_rowstride (picture),
                      lu_picture_get_size (picture) };
}

/* The middle of the first pixel is at a half. FALSE outside the picture. */
static inline gboolean
lu_sampler_read (const LuSampler *self, LuVec at, guint8 rgb[3])
{
  const guint8 *above;
  const guint8 *below;
  guint x, y;

  if (!(at.x >= 0.5 && at.y >= 0.5 && at.x < self->size.x - 0.5 && at.y < self->size.y - 0.5))
    return FALSE;
  x = (guint) ((at.x - 0.5) * 256);
  y = (guint) ((at.y - 0.5) * 256);
  above = self->pixels + y / 256 * self->stride + (gsize) (x / 256) * 3;
  below = above + self->stride;
  x %= 256;
  y %= 256;
  for (int i = 0; i < 3; i++)
    rgb[i] = ((above[i] * (256 - x) + above[i + 3] * x) * (256 - y)
              + (below[i] * (256 - x) + below[i + 3] * x) * y)
             >> 16;
  return TRUE;
}
