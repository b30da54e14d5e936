/* What is really on the screen, as the X server has it. */
#pragma once

#include "base/lu-vec.h"

typedef struct
{
  LuVec corner;
  int width, height;
  guint32 *pixels; /* 0xRRGGBB, row by row */
} LuScreenshot;

LuScreenshot *lu_screenshot_take (LuVec corner, LuVec size);
void lu_screenshot_free (LuScreenshot *self);

gboolean lu_screenshot_equal (const LuScreenshot *a, const LuScreenshot *b);

/* The same part of the screen, once it is as @before, or with @changed once it is not, and has come
 * to rest. */
LuScreenshot *lu_screenshot_await (const LuScreenshot *before, gboolean changed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuScreenshot, lu_screenshot_free)
