#include "survey/lu-picture.h"

#include "base/lu-text.h"
#include "document/lu-album.h"
#include "document/lu-store.h"
#include "survey/lu-picture-kind.h"

#define QUALITY "82"

#define FULL_SIZE "lu-full-size"

const char lu_picture_suffixes[] = "jpg jpeg png heic heif webp tif tiff";

typedef struct
{
  const LuPictureKind *kind;
  int largest;
  LuInspection inspection;
  int top, bottom; /* of the rows that have been decoded */
} Loading;

/* A JPEG is halved as it is decoded, at no cost. */
static LuVec
choose_size (const Loading *loading)
{
  LuVec size = loading->inspection.size;
  double scale = MIN (loading->largest / MAX (size.x, size.y), 1);

  if (scale < 1 && scale > 0.5 && loading->largest == LU_PICTURE_WHOLE)
    scale = 0.5;
  return (LuVec){ MAX (floor (size.x * scale), 1), MAX (floor (size.y * scale), 1) };
}

/* A size of zero stops the loader. One that is given another tells no rows. */
static void
on_size (GdkPixbufLoader *loader, int width, int height, Loading *loading)
{
  if (!lu_inspection_set_size (&loading->inspection, (LuVec){ width, height }))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (!loading->kind->ends_quietly)
    gdk_pixbuf_loader_set_size (loader, (int) choose_size (loading).x,
                                (int) choose_size (loading).y);
}

/* A new pixbuf is not cleared, and what a loader left of it would show the program's memory. */
static void
on_prepared (GdkPixbufLoader *loader, Loading *loading)
{
  if (loading->kind->ends_quietly)
    gdk_pixbuf_fill (gdk_pixbuf_loader_get_pixbuf (loader), 0xffffffff);
}

static void
on_rows (GdkPixbufLoader *loader, int x, int y, int width, int height, Loading *loading)
{
  loading->top = MIN (loading->top, y);
  loading->bottom = MAX (loading->bottom, y + height);
}

static GdkPixbuf *
run_loader (Loading *loading, GBytes *file, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = lu_picture_kind_make_loader (loading->kind, error);
  gboolean written;

  if (loader == NULL)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size), loading);
  g_signal_connect (loader, "area-prepared", G_CALLBACK (on_prepared), loading);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_rows), loading);
  written = gdk_pixbuf_loader_write_bytes (loader, file, error);
  if (!gdk_pixbuf_loader_close (loader, written ? error : NULL) || !written
      || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;
  if (!loading->kind->ends_quietly || loading->bottom - loading->top >= loading->inspection.size.y)
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  loading->inspection.damage = LU_DAMAGE_CUT_OFF;
  return NULL;
}

/* @cause is the loader's, if it gave one. */
static char *
tell_fault (const LuInspection *inspection, const GError *cause)
{
  if (inspection->damage == LU_DAMAGE_ENORMOUS)
    return g_strdup_printf (_ ("The picture is %.0f by %.0f pixels, and at most %d megapixels can "
                               "be read"),
                            inspection->size.x, inspection->size.y, LU_MOST_MEGAPIXELS);
  if (inspection->damage == LU_DAMAGE_ENDLESS)
    return g_strdup (_ ("The picture is stored in too many passes; save it as a plain JPEG"));
  if (inspection->damage == LU_DAMAGE_CUT_OFF)
    return g_strdup (_ ("The picture is damaged: the file ends before the picture does"));
  if (cause != NULL && cause->domain == LU_ERROR)
    return g_strdup (cause->message);
  if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    return g_strdup (_ ("There is not enough memory for the picture"));
  if (inspection->damage == LU_DAMAGE_GARBLED || inspection->size.x > 0)
    return g_strdup (_ ("The picture is damaged: part of the file is missing or garbled"));
  return cause != NULL ? g_strdup_printf (
             _ ("This cannot be read as a picture; JPEG and PNG can (%s)"), cause->message)
                       : g_strdup (_ ("This cannot be read as a picture; JPEG and PNG can"));
}

/* Each of gdk-pixbuf's functions that makes a picture is NULL when memory runs out. */
static GdkPixbuf *
check_memory (GdkPixbuf *picture, GError **error)
{
  if (picture == NULL)
    lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("There is not enough memory for the picture"));
  return picture;
}

static GdkPixbuf *
resize (GdkPixbuf *picture, LuVec size)
{
  return lu_vec_distance (lu_picture_get_size (picture), size) == 0
             ? g_object_ref (picture)
             : gdk_pixbuf_scale_simple (picture, (int) size.x, (int) size.y, GDK_INTERP_BILINEAR);
}

static GdkPixbuf *
lay_on_white (GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width (picture);
  int height = gdk_pixbuf_get_height (picture);
  GdkPixbuf *opaque;

  if (!gdk_pixbuf_get_has_alpha (picture))
    return g_object_ref (picture);
  opaque = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  if (opaque != NULL)
    gdk_pixbuf_composite_color (picture, opaque, 0, 0, width, height, 0, 0, 1, 1,
                                GDK_INTERP_NEAREST, 255, 0, 0, 8, 0xffffff, 0xffffff);
  return opaque;
}

static GdkPixbuf *
finish (const Loading *loading, GdkPixbuf *picture, GError **error)
{
  const char *orientation = gdk_pixbuf_get_option (picture, "orientation");
  g_autoptr (GdkPixbuf) reduced = loading->kind->ends_quietly
                                      ? resize (picture, choose_size (loading))
                                      : g_object_ref (picture);
  g_autoptr (GdkPixbuf) upright =
      reduced != NULL ? gdk_pixbuf_apply_embedded_orientation (reduced) : NULL;
  GdkPixbuf *opaque = upright != NULL ? lay_on_white (upright) : NULL;
  LuVec size = loading->inspection.size;

  /* EXIF's orientations from 5 to 8 lie on their sides. */
  if (orientation != NULL && orientation[0] >= '5' && orientation[0] <= '8')
    size = (LuVec){ size.y, size.x };
  if (opaque != NULL)
    g_object_set_data_full (G_OBJECT (opaque), FULL_SIZE, g_memdup2 (&size, sizeof size), g_free);
  return check_memory (opaque, error);
}

GdkPixbuf *
lu_picture_decode (GBytes *bytes, const char *name, int largest, GError **error)
{
  Loading loading = { lu_picture_kind_find (bytes), largest, .top = G_MAXINT };
  g_autoptr (GBytes) file = loading.kind == NULL ? NULL
                            : loading.kind->inspect != NULL
                                ? loading.kind->inspect (&loading.inspection, bytes)
                                : g_bytes_ref (bytes);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbuf) decoded = file != NULL ? run_loader (&loading, file, &cause) : NULL;
  GdkPixbuf *picture = decoded != NULL && loading.inspection.damage == LU_DAMAGE_NONE
                           ? finish (&loading, decoded, &cause)
                           : NULL;
  g_autofree char *fault = picture == NULL ? tell_fault (&loading.inspection, cause) : NULL;

  if (picture == NULL)
    lu_set_error (error, LU_ERROR_SYNTAX, "%s: %s", name, fault);
  return picture;
}

GdkPixbuf *
lu_picture_load (const char *path, int largest, GError **error)
{
  g_autoptr (LuStore) store = lu_store_new (path);
  g_autoptr (GBytes) bytes = lu_store_read (store, error);
  g_autofree char *name = g_filename_display_name (path);

  return bytes != NULL ? lu_picture_decode (bytes, name, largest, error) : NULL;
}

GdkPixbuf *
lu_picture_load_kept (const char *log, const char *name, int largest, GError **error)
{
  g_autoptr (GBytes) bytes = lu_album_read (log, name, error);
  g_autofree char *shown = lu_album_dup_display_name (log, name);

  return bytes != NULL ? lu_picture_decode (bytes, shown, largest, error) : NULL;
}

LuVec
lu_picture_get_full_size (GdkPixbuf *picture)
{
  return *(LuVec *) g_object_get_data (G_OBJECT (picture), FULL_SIZE);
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
  LuVec size = lu_picture_get_size (picture);
  double scale = MIN (largest / MAX (size.x, size.y), 1);
  g_autoptr (GdkPixbuf) reduced = check_memory (
      gdk_pixbuf_scale_simple (picture, MAX ((int) lround (size.x * scale), 1),
                               MAX ((int) lround (size.y * scale), 1), GDK_INTERP_BILINEAR),
      error);
  char *jpeg = NULL;
  gsize length = 0;

  return reduced != NULL
                 && gdk_pixbuf_save_to_buffer (reduced, &jpeg, &length, "jpeg", error, "quality",
                                               QUALITY, NULL)
             ? g_bytes_new_take (jpeg, length)
             : NULL;
}

gboolean
lu_picture_suits (const char *name)
{
  g_auto (GStrv) suffixes = g_strsplit (lu_picture_suffixes, " ", -1);
  const char *dot = strrchr (name, '.');

  return dot != NULL && lu_word_find ((const char *const *) suffixes, dot + 1) >= 0;
}
