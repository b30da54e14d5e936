#include "app/pins/lu-loupe.h"

#include "app/pins/lu-pin-paint.h"

/* Pixels. */
#define RADIUS 80.0
#define RIM 3.0
#define STAND_OFF 12.0

#define POWER 5.0

static guint32
average (const guint8 *corner, int step, gsize channels, gsize stride)
{
  guint32 sums[3] = { 0 };
  guint32 count = step * step;

  for (int y = 0; y < step; y++, corner += stride)
    for (const guint8 *from = corner; from < corner + step * channels; from += channels)
      {
        sums[0] += from[0];
        sums[1] += from[1];
        sums[2] += from[2];
      }
  return sums[0] / count << 16 | sums[1] / count << 8 | sums[2] / count;
}

cairo_surface_t *
lu_surface_from_picture (GdkPixbuf *picture, GdkRectangle part, int step)
{
  gsize channels = gdk_pixbuf_get_n_channels (picture);
  gsize stride = gdk_pixbuf_get_rowstride (picture);
  const guint8 *first = gdk_pixbuf_read_pixels (picture) + part.y * stride + part.x * channels;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, part.width / step, part.height / step);
  guint32 *pixel = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);

  for (int y = 0; y + step <= part.height && pixel != NULL; y += step)
    for (int x = 0; x + step <= part.width; x += step)
      *pixel++ = average (first + y * stride + x * channels, step, channels, stride);
  cairo_surface_mark_dirty (surface);
  return surface;
}

/* With the point @at of the picture at the origin, and @zoom pixels to each of its own. */
static void
paint_view (cairo_t *cr, GdkPixbuf *picture, LuVec at, double zoom)
{
  GdkRectangle whole = { 0, 0, gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture) };
  LuVec middle = { at.x * whole.width / 100, at.y * whole.height / 100 };
  int reach = (int) (RADIUS / zoom) + 3;
  GdkRectangle part = { (int) middle.x - reach, (int) middle.y - reach, 2 * reach, 2 * reach };
  cairo_surface_t *surface;

  if (!gdk_rectangle_intersect (&part, &whole, &part))
    return;
  surface = lu_surface_from_picture (picture, part, 1);
  cairo_save (cr);
  cairo_arc (cr, 0, 0, RADIUS, 0, 2 * G_PI);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, surface, part.x - middle.x, part.y - middle.y);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}

/* Above and to the left, where neither the pointer nor a hand covers it, if there is room. */
static double
stand_off (double at, double size)
{
  double half = RADIUS + RIM;

  return round (at >= 2 * half + STAND_OFF ? at - half - STAND_OFF
                                           : MIN (at + half + STAND_OFF, size - half));
}

void
lu_loupe_snapshot (GtkSnapshot *snapshot, GdkPixbuf *picture, LuBox frame, LuVec at, LuVec size)
{
  LuVec point = lu_frame_to_pixels (frame, at);
  LuVec middle = { stand_off (point.x, size.x), stand_off (point.y, size.y) };
  float half = RADIUS + RIM;
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT ((float) middle.x - half, (float) middle.y - half, 2 * half, 2 * half));

  /* On the middle of a pixel the hairs are sharp. */
  cairo_translate (cr, middle.x + 0.5, middle.y + 0.5);
  cairo_arc (cr, 0, 0, RADIUS + 1, 0, 2 * G_PI);
  lu_painter_ink (cr, &(LuStyle){ 0x202020ff, 0xffffffff, 2 });
  paint_view (cr, picture, at, MAX (POWER * frame.width / gdk_pixbuf_get_width (picture), 1));
  lu_paint_cross_hairs (cr, (LuVec){ 0, 0 }, 4, RADIUS, LU_CHOSEN_PIN_COLOUR);
  cairo_destroy (cr);
}
