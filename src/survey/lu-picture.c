#include "survey/lu-picture.h"

#include "base/lu-text.h"
#include "document/lu-store.h"
#include "survey/lu-damage.h"

#define QUALITY "82"

/* Logs name it, so it is not translated. */
#define FOLDER "photographs"

const char lu_picture_suffixes[] = "jpg jpeg png heic heif webp tif tiff";

typedef struct
{
  int largest;
  int width, height; /* as the file states them */
} Sizing;

static gboolean
is_enormous (const Sizing *sizing)
{
  return (double) sizing->width * sizing->height > LU_MOST_MEGAPIXELS * 1e6;
}

/* A size of zero stops the loader. A JPEG is halved as it is decoded, at no cost. */
static void
on_size (GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
  double scale = (double) sizing->largest / MAX (width, height);

  sizing->width = width;
  sizing->height = height;
  if (scale < 1 && scale > 0.5 && sizing->largest == LU_PICTURE_WHOLE)
    scale = 0.5;
  if (is_enormous (sizing))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, MAX ((int) (width * scale), 1),
                                MAX ((int) (height * scale), 1));
}

static gboolean
has_loader (const char *name)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *item = formats; item != NULL; item = item->next)
    {
      g_autofree char *known = gdk_pixbuf_format_get_name (item->data);

      if (g_str_has_prefix (known, name))
        return TRUE;
    }
  return FALSE;
}

/* NULL if there is nothing wrong with it. @cause is the loader's, if it gave one. */
static char *
find_fault (GBytes *bytes, const Sizing *sizing, gboolean loaded, const GError *cause)
{
  LuDamage damage = is_enormous (sizing) ? LU_DAMAGE_NONE : lu_damage_find (bytes);
  gboolean is_heif =
      lu_bytes_have_at (bytes, 4, "ftyphe") || lu_bytes_have_at (bytes, 4, "ftypmif");

  if (is_enormous (sizing))
    return g_strdup_printf (_ ("The picture is %d by %d pixels, and at most %d megapixels can be "
                               "read"),
                            sizing->width, sizing->height, LU_MOST_MEGAPIXELS);
  if (damage == LU_DAMAGE_CUT_OFF)
    return g_strdup (_ ("The picture is damaged: the file ends before the picture does"));
  if (loaded && damage == LU_DAMAGE_NONE)
    return NULL;
  if (is_heif && !has_loader ("heif"))
    return g_strdup (_ ("HEIC pictures need the package heif-gdk-pixbuf. Install it, or set the "
                        "phone to take JPEG"));
  if (is_heif || sizing->width > 0)
    return g_strdup (_ ("The picture is damaged: part of the file is missing or garbled"));
  return g_strdup_printf (_ ("This cannot be read as a picture; JPEG and PNG can (%s)"),
                          cause != NULL ? cause->message : _ ("it is empty"));
}

static GdkPixbuf *
stand_upright (GdkPixbuf *picture)
{
  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (picture);

  if (!gdk_pixbuf_get_has_alpha (upright))
    return g_steal_pointer (&upright);
  picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, gdk_pixbuf_get_width (upright),
                            gdk_pixbuf_get_height (upright));
  gdk_pixbuf_composite_color (upright, picture, 0, 0, gdk_pixbuf_get_width (upright),
                              gdk_pixbuf_get_height (upright), 0, 0, 1, 1, GDK_INTERP_NEAREST, 255,
                              0, 0, 8, 0xffffff, 0xffffff);
  return picture;
}

GdkPixbuf *
lu_picture_decode (GBytes *bytes, const char *name, int largest, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) cause = NULL;
  g_autofree char *reason = NULL;
  Sizing sizing = { largest };
  gboolean written, loaded;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size), &sizing);
  written = g_bytes_get_size (bytes) == 0 || gdk_pixbuf_loader_write_bytes (loader, bytes, &cause);
  loaded = gdk_pixbuf_loader_close (loader, written ? &cause : NULL) && written
           && gdk_pixbuf_loader_get_pixbuf (loader) != NULL;
  reason = find_fault (bytes, &sizing, loaded, cause);
  if (reason == NULL)
    return stand_upright (gdk_pixbuf_loader_get_pixbuf (loader));
  lu_set_error (error, LU_ERROR_SYNTAX, "%s: %s", name, reason);
  return NULL;
}

GdkPixbuf *
lu_picture_load (const char *path, int largest, GError **error)
{
  g_autoptr (LuStore) store = lu_store_new (path);
  g_autoptr (GBytes) bytes = lu_store_read (store, error);
  g_autofree char *name = g_filename_display_name (path);

  return bytes != NULL ? lu_picture_decode (bytes, name, largest, error) : NULL;
}

void
lu_picture_copy_pixels (GdkPixbuf *picture, guint32 *pixels)
{
  int width = gdk_pixbuf_get_width (picture);

  for (gsize y = 0; y < (gsize) gdk_pixbuf_get_height (picture); y++)
    {
      const guint8 *from =
          gdk_pixbuf_read_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture);

      for (int x = 0; x < width; x++, from += 3)
        *pixels++ = 0xff000000U | (guint32) from[0] << 16 | (guint32) from[1] << 8 | from[2];
    }
}

GBytes *
lu_picture_encode (GdkPixbuf *picture, int largest, GError **error)
{
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);
  double scale = MIN ((double) largest / MAX (width, height), 1);
  g_autoptr (GdkPixbuf) reduced =
      gdk_pixbuf_scale_simple (picture, MAX ((int) lround (width * scale), 1),
                               MAX ((int) lround (height * scale), 1), GDK_INTERP_BILINEAR);
  char *jpeg = NULL;
  gsize length = 0;

  return gdk_pixbuf_save_to_buffer (reduced, &jpeg, &length, "jpeg", error, "quality", QUALITY,
                                    NULL)
             ? g_bytes_new_take (jpeg, length)
             : NULL;
}

char *
lu_picture_dup_file_name (GBytes *jpeg)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, jpeg);

  return g_strdup_printf (FOLDER "/%.16s.jpg", digest);
}

gboolean
lu_picture_suits (const char *name)
{
  g_auto (GStrv) suffixes = g_strsplit (lu_picture_suffixes, " ", -1);
  const char *dot = strrchr (name, '.');

  return dot != NULL && lu_word_find ((const char *const *) suffixes, dot + 1) >= 0;
}
