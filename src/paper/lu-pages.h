/* Pages that are laid out and ready to paint: on a printer, in the preview, or into a file. */
#pragma once

#include "document/lu-progress.h"
#include "draw/lu-painter.h"

typedef struct LuPages LuPages;

/* Each kind of pages is a struct that begins with this one. Painting is in points. */
struct LuPages
{
  void (*paint) (const LuPages *self, cairo_t *cr, guint page);

  /* All the sheets as they lie when joined, within @box; NULL if they are not for joining. */
  void (*paint_joined) (const LuPages *self, cairo_t *cr, LuBox box);
  void (*clear) (LuPages *self);

  char *title;
  LuVec size;
  guint count;
  gboolean true_scale; /* they are no use at any other size */
  gboolean one_sided;  /* they are for cutting up, at whatever size */
};

void lu_pages_free (LuPages *self);

GBytes *lu_pages_to_pdf (const LuPages *self, LuProgress *progress, GError **error);

/* Of the first page. */
GBytes *lu_pages_to_svg (const LuPages *self, GError **error);

/* lu-png.c: likewise, with @scale pixels to the point. */
GBytes *lu_pages_to_png (const LuPages *self, double scale, GError **error);

/* Sets @error unless @status is success. */
gboolean lu_cairo_check (cairo_status_t status, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPages, lu_pages_free)
