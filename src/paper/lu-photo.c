#include "paper/lu-photo.h"

#include "document/lu-album.h"
#include "orders/lu-phrase.h"
#include "survey/lu-picture.h"

/* Pixels along the longer side: 200 to the inch across a page. */
#define LARGEST 1400

/* Takes @picture, which may be NULL. */
static LuPhoto *
make_photo (GdkPixbuf *picture, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = picture;
  GBytes *jpeg = pixbuf != NULL ? lu_picture_encode (pixbuf, LARGEST, error) : NULL;
  LuPhoto *self;

  if (jpeg == NULL)
    return NULL;
  self = g_new (LuPhoto, 1);
  *self = (LuPhoto){ jpeg, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) };
  return self;
}

LuPhoto *
lu_photo_load (const char *log, const char *name, GError **error)
{
  return make_photo (lu_picture_load_kept (log, name, LARGEST, error), error);
}

void
lu_photo_free (LuPhoto *self)
{
  g_bytes_unref (self->jpeg);
  g_free (self);
}

/* A PDF then holds the JPEG itself. */
static void
fill (cairo_surface_t *surface, GdkPixbuf *pixbuf, GBytes *jpeg)
{
  cairo_surface_flush (surface);
  lu_picture_copy_pixels (pixbuf, (guint32 *) (gpointer) cairo_image_surface_get_data (surface));
  cairo_surface_mark_dirty (surface);
  if (cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_JPEG, g_bytes_get_data (jpeg, NULL),
                                   g_bytes_get_size (jpeg), (cairo_destroy_func_t) g_bytes_unref,
                                   jpeg)
      == CAIRO_STATUS_SUCCESS)
    g_bytes_ref (jpeg);
}

void
lu_photo_paint (const LuPhoto *self, cairo_t *cr, LuBox box)
{
  g_autoptr (GdkPixbuf) pixbuf = lu_picture_decode (self->jpeg, "", LARGEST, NULL);
  cairo_surface_t *surface =
      pixbuf != NULL ? cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height)
                     : cairo_image_surface_create (CAIRO_FORMAT_INVALID, 0, 0);

  /* Without the memory for either, the surface is in error, and passes that on to @cr. */
  if (pixbuf != NULL && cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS)
    fill (surface, pixbuf, self->jpeg);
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
  g_autoptr (LuPhoto) photo = make_photo (lu_picture_load (path, LARGEST, error), error);
  g_autofree char *file = photo != NULL ? lu_album_dup_name (photo->jpeg) : NULL;
  GString *order;

  if (photo == NULL || !lu_album_keep (log, file, photo->jpeg, error))
    return NULL;
  order = g_string_new ("photo");
  lu_phrase_add_name (order, file);
  if (caption != NULL)
    g_string_append_printf (order, " %s", caption);
  return g_string_free (order, FALSE);
}
