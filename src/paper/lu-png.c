/* A page as a PNG. A map has few colours, and with a palette its file is a third of the size that
 * Cairo makes, in a third of the time. */
#include "paper/lu-pages.h"

#include <png.h>

#define N_COLOURS 256

/* Colours that agree in the top five bits of each channel are one shade. */
#define N_SHADES 0x8000

typedef struct
{
  guint count;
  guint32 colour; /* the commonest, by Boyer and Moore's vote, so flat fills stay exact */
  int votes;
  guint8 index;
} Shade;

static guint
get_shade (guint32 pixel)
{
  return (pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE ((*(Shade *const *) b)->count, (*(Shade *const *) a)->count);
}

static guint8
find_nearest (const guint8 *palette, guint n_colours, guint32 colour)
{
  int least = G_MAXINT;
  guint8 nearest = 0;

  for (guint i = 0; i < n_colours; i++)
    {
      int distance = 0;

      for (guint channel = 0; channel < 3; channel++)
        {
          int difference = palette[3 * i + channel] - (guint8) (colour >> (16 - 8 * channel));

          distance += difference * difference;
        }
      nearest = distance < least ? (guint8) i : nearest;
      least = MIN (least, distance);
    }
  return nearest;
}

/* How many pixels from the first are of its colour. */
static gsize
measure_run (const guint32 *pixels, gsize n_pixels)
{
  gsize length = 1;

  while (length < n_pixels && pixels[length] == pixels[0])
    length++;
  return length;
}

/* Fills @palette with the commonest shades and @indices from @pixels; returns how many it used. */
static guint
reduce (const guint32 *pixels, gsize n_pixels, guint8 *palette, guint8 *indices)
{
  g_autofree Shade *shades = g_new0 (Shade, N_SHADES);
  g_autoptr (GPtrArray) used = g_ptr_array_new ();
  guint n_colours;

  for (gsize i = 0, run; i < n_pixels; i += run)
    {
      Shade *shade = &shades[get_shade (pixels[i])];

      run = measure_run (pixels + i, n_pixels - i);
      if (shade->count == 0)
        g_ptr_array_add (used, shade);
      shade->count += run;
      shade->votes += shade->colour == pixels[i] ? (int) run : -(int) run;
      if (shade->votes < 0)
        {
          shade->colour = pixels[i];
          shade->votes = -shade->votes;
        }
    }
  g_ptr_array_sort (used, compare_counts);
  n_colours = MIN (used->len, N_COLOURS);
  for (guint i = 0; i < 3 * n_colours; i++)
    palette[i] = (guint8) (((Shade *) used->pdata[i / 3])->colour >> (16 - 8 * (i % 3)));
  LU_FOREACH_PTR (Shade, shade, used)
    shade->index = find_nearest (palette, n_colours, shade->colour);
  for (gsize i = 0, run; i < n_pixels; i += run)
    {
      run = measure_run (pixels + i, n_pixels - i);
      memset (indices + i, shades[get_shade (pixels[i])].index, run);
    }
  return n_colours;
}

static GBytes *
encode (cairo_surface_t *surface, GError **error)
{
  png_image image = { .version = PNG_IMAGE_VERSION,
                      .width = cairo_image_surface_get_width (surface),
                      .height = cairo_image_surface_get_height (surface),
                      .format = PNG_FORMAT_RGB_COLORMAP };
  gsize n_pixels = (gsize) image.width * image.height;
  g_autofree guint8 *indices = g_malloc (n_pixels);
  g_autofree guint8 *file = NULL;
  guint8 palette[3 * N_COLOURS] = { 0 };
  png_alloc_size_t length;

  /* At four bytes a pixel, Cairo's rows have no padding. */
  image.colormap_entries =
      reduce ((const guint32 *) (gpointer) cairo_image_surface_get_data (surface), n_pixels,
              palette, indices);
  length = PNG_IMAGE_PNG_SIZE_MAX (image);
  file = g_malloc (length);
  if (png_image_write_to_memory (&image, file, &length, FALSE, indices, 0, palette))
    return g_bytes_new (file, length);
  lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("It could not be drawn: %s"), image.message);
  return NULL;
}

GBytes *
lu_pages_to_png (const LuPages *self, double scale, GError **error)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ceil (self->size.x * scale), (int) ceil (self->size.y * scale));
  cairo_t *cr = cairo_create (surface);
  GBytes *file = NULL;

  lu_painter_clear (cr, lu_theme_get_for_maps ());
  cairo_scale (cr, scale, scale);
  self->paint (self, cr, 0);
  cairo_surface_flush (surface);
  if (lu_cairo_check (cairo_status (cr), error))
    file = encode (surface, error);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return file;
}
