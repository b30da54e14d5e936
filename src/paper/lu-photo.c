#include "paper/lu-photo.h"

#include "document/lu-store.h"
#include "orders/lu-phrase.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Pixels along the longer side: 200 to the inch across a page. */
#define LARGEST 1400
#define QUALITY "82"

/* Logs name it, so it is not translated. */
#define FOLDER "photographs"

static void
on_size (GdkPixbufLoader *loader, int width, int height, gpointer unused)
{
  double scale = (double) LARGEST / MAX (width, height);

  if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale), 1),
                                MAX ((int) (height * scale), 1));
}

/* Upright, and on white where it was transparent. */
static GdkPixbuf *
decode (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GdkPixbuf) upright = NULL;
  gboolean written;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size), NULL);
  written = g_bytes_get_size (bytes) == 0 || gdk_pixbuf_loader_write_bytes (loader, bytes, error);
  if (!gdk_pixbuf_loader_close (loader, written ? error : NULL) || !written
      || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;
  upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  if (!gdk_pixbuf_get_has_alpha (upright))
    return g_steal_pointer (&upright);
  return gdk_pixbuf_composite_color_simple (upright, gdk_pixbuf_get_width (upright),
                                            gdk_pixbuf_get_height (upright), GDK_INTERP_NEAREST,
                                            255, 8, 0xffffff, 0xffffff);
}

LuPhoto *
lu_photo_load (const char *path, GError **error)
{
  g_autoptr (LuStore) store = lu_store_new (path);
  g_autoptr (GBytes) bytes = lu_store_read (store, error);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbuf) pixbuf = bytes != NULL ? decode (bytes, &cause) : NULL;
  g_autofree char *name = g_filename_display_name (path);
  char *jpeg = NULL;
  gsize length = 0;
  LuPhoto *self;

  if (bytes == NULL)
    return NULL;
  if (pixbuf == NULL
      || !gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &length, "jpeg", &cause, "quality", QUALITY,
                                     NULL))
    {
      lu_set_error (error, LU_ERROR_SYNTAX,
                    _ ("%s: This cannot be read as a picture; JPEG and PNG can (%s)"), name,
                    cause != NULL ? cause->message : _ ("it is empty"));
      return NULL;
    }
  self = g_new (LuPhoto, 1);
  *self = (LuPhoto){ g_bytes_new_take (jpeg, length), gdk_pixbuf_get_width (pixbuf),
                     gdk_pixbuf_get_height (pixbuf) };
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
  g_autoptr (GdkPixbuf) pixbuf = decode (self->jpeg, NULL);
  cairo_surface_t *surface;
  guint32 *pixel;

  g_return_if_fail (pixbuf != NULL);
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);
  pixel = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);
  for (gsize y = 0; y < (gsize) self->height; y++)
    {
      const guint8 *from = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < self->width; x++, from += 3)
        *pixel++ = (guint32) from[0] << 16 | (guint32) from[1] << 8 | from[2];
    }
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

/* It is named after its contents, so the battles in one folder can share the photographs' folder.
 */
char *
lu_photo_attach (const char *log, const char *path, const char *caption, GError **error)
{
  g_autoptr (LuPhoto) photo = lu_photo_load (path, error);
  g_autofree char *digest =
      photo != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, photo->jpeg) : NULL;
  g_autofree char *file = photo != NULL ? g_strdup_printf (FOLDER "/%.16s.jpg", digest) : NULL;
  GString *order;

  if (photo == NULL || !lu_store_keep_beside (log, file, photo->jpeg, error))
    return NULL;
  order = g_string_new ("photo");
  lu_phrase_add_name (order, file);
  if (caption != NULL)
    g_string_append_printf (order, " %s", caption);
  return g_string_free (order, FALSE);
}
