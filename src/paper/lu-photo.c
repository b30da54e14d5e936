#include "paper/lu-photo.h"

#include "document/lu-store.h"
#include "orders/lu-phrase.h"
#include "survey/lu-picture.h"

/* Pixels along the longer side: 200 to the inch across a page. */
#define LARGEST 1400

LuPhoto *
lu_photo_load (const char *path, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = lu_picture_load (path, LARGEST, error);
  GBytes *jpeg = pixbuf != NULL ? lu_picture_encode (pixbuf, LARGEST, error) : NULL;
  LuPhoto *self;

  if (jpeg == NULL)
    return NULL;
  self = g_new (LuPhoto, 1);
  *self = (LuPhoto){ jpeg, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) };
  return self;
}

void
lu_photo_free (LuPhoto *self)
{
  g_bytes_unref (self->jpeg);
  g_free (self);
}

void
lu_photo_paint (const LuPhoto *self, cairo_t *cr, LuBox box)
{
  g_autoptr (GdkPixbuf) pixbuf = lu_picture_decode (self->jpeg, "", LARGEST, NULL);
  cairo_surface_t *surface;

  g_return_if_fail (pixbuf != NULL);
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);
  lu_picture_copy_pixels (pixbuf, (guint32 *) (gpointer) cairo_image_surface_get_data (surface));
  cairo_surface_mark_dirty (surface);

  /* A PDF then holds the JPEG itself. */
  cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data (self->jpeg, NULL),
                               g_bytes_get_size (self->jpeg), (cairo_destroy_func_t) g_bytes_unref,
                               g_bytes_ref (self->jpeg));
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width / self->width, box.height / self->height);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}

char *
lu_photo_attach (const char *log, const char *path, const char *caption, GError **error)
{
  g_autoptr (LuPhoto) photo = lu_photo_load (path, error);
  g_autofree char *file = photo != NULL ? lu_picture_dup_file_name (photo->jpeg) : NULL;
  GString *order;

  if (photo == NULL || !lu_store_keep_beside (log, file, photo->jpeg, error))
    return NULL;
  order = g_string_new ("photo");
  lu_phrase_add_name (order, file);
  if (caption != NULL)
    g_string_append_printf (order, " %s", caption);
  return g_string_free (order, FALSE);
}
