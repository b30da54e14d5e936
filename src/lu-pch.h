/* The system's headers, which Meson precompiles and puts before each file of the larger targets.
 * clang-tidy goes without them, and so finds any file that lacks an include of its own. */
#ifndef __clang_analyzer__

#include <glib.h>
#include <glib/gi18n.h>
#include <math.h>

#if __has_include(<pango/pangocairo.h>)
#include <gio/gio.h>
#include <pango/pangocairo.h>
#endif

#endif
