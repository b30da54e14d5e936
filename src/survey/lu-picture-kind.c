#include "survey/lu-picture-kind.h"

#define HEAD_BYTES 12

static const LuPictureKind kinds[] = {
  { "jpeg", "\\xff\\xd8", lu_inspect_jpeg },
  { "png", "\\x89PNG", lu_inspect_png, TRUE },
  { "heif", "....ftyp(he|mif|avif)", lu_inspect_heif },
  { "webp", "RIFF....WEBP" },
  { "tiff", "II[*+]|MM\\.[*+]" },
  { "gif", "GIF8" },
  { "bmp", "BM", NULL, TRUE },
  { "pnm", "P[1-6]\\s", NULL, TRUE },
};

const LuPictureKind *
lu_picture_kind_find (GBytes *file)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (file, &size);
  char head[HEAD_BYTES + 1] = { 0 };

  for (gsize i = 0; i < MIN (size, HEAD_BYTES); i++)
    head[i] = (char) (data[i] != '\0' ? data[i] : '.');
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_regex_match_simple (kinds[i].pattern, head,
                              G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0))
      return &kinds[i];
  return NULL;
}

GdkPixbufLoader *
lu_picture_kind_make_loader (const LuPictureKind *self, GError **error)
{
  g_autoptr (GSList) formats = gdk_pixbuf_get_formats ();

  for (GSList *item = formats; item != NULL; item = item->next)
    {
      g_autofree char *name = gdk_pixbuf_format_get_name (item->data);

      if (g_str_has_prefix (name, self->loader))
        return gdk_pixbuf_loader_new_with_type (name, error);
    }
  if (!g_str_equal (self->loader, "heif"))
    return gdk_pixbuf_loader_new_with_type (self->loader, error);
  lu_set_error (
      error, LU_ERROR_SYNTAX,
      _ ("HEIC pictures need the package heif-gdk-pixbuf. Install it, or set the phone to "
         "take JPEG"));
  return NULL;
}
