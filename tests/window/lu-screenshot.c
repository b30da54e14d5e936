#include "lu-screenshot.h"

#include "lu-wait.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

LuScreenshot *
lu_screenshot_take (LuVec corner, LuVec size)
{
  LuScreenshot *self = g_new (LuScreenshot, 1);
  Display *display = XOpenDisplay (NULL);
  XImage *image;

  g_assert_nonnull (display);
  *self = (LuScreenshot){ corner, (int) size.x, (int) size.y,
                          g_new (guint32, (gsize) (size.x * size.y)) };
  image = XGetImage (display, DefaultRootWindow (display), (int) corner.x, (int) corner.y,
                     self->width, self->height, AllPlanes, ZPixmap);
  g_assert_nonnull (image);
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      self->pixels[y * self->width + x] = XGetPixel (image, x, y) & 0xffffff;
  XDestroyImage (image);
  XCloseDisplay (display);
  return self;
}

void
lu_screenshot_free (LuScreenshot *self)
{
  g_free (self->pixels);
  g_free (self);
}

gboolean
lu_screenshot_equal (const LuScreenshot *a, const LuScreenshot *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp (a->pixels, b->pixels, sizeof *a->pixels * a->width * a->height) == 0;
}

LuScreenshot *
lu_screenshot_await (const LuScreenshot *before, gboolean changed)
{
  LuVec size = { before->width, before->height };
  gint64 deadline = lu_wait_begin ();
  g_autoptr (LuScreenshot) last = lu_screenshot_take (before->corner, size);

  for (int same = 0; same < 5;)
    {
      g_autoptr (LuScreenshot) earlier = last;

      g_assert_true (lu_wait_more (deadline));
      last = lu_screenshot_take (before->corner, size);
      same = lu_screenshot_equal (last, earlier) && lu_screenshot_equal (last, before) != changed
                 ? same + 1
                 : 0;
    }
  return g_steal_pointer (&last);
}
