#include "draw/lu-backdrop.h"

#include "survey/lu-scan.h"

/* Cairo's good filter takes a tenth of a second to shrink a picture, and its quick one is sound
 * only down to a half; so there is a copy at each half. */
#define N_LEVELS 5

/* The share of the country's colour that is left over a photograph at full strength. */
#define THINNEST 0.15

/* The pixels that a printer is given for each point. */
#define PRINTED_GRAIN 2.5

struct LuBackdrop
{
  LuMosaic *mosaic;
  cairo_surface_t *levels[N_LEVELS];
};

static void
set_source (cairo_t *cr, cairo_surface_t *surface)
{
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
}

static cairo_surface_t *
halve (cairo_surface_t *surface)
{
  cairo_surface_t *half = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (cairo_image_surface_get_width (surface) + 1) / 2,
      (cairo_image_surface_get_height (surface) + 1) / 2);
  cairo_t *cr = cairo_create (half);

  cairo_scale (cr, 0.5, 0.5);
  set_source (cr, surface);
  cairo_paint (cr);
  cairo_destroy (cr);
  return half;
}

LuBackdrop *
lu_backdrop_new (LuMosaic *mosaic)
{
  LuBackdrop *self = g_atomic_rc_box_new (LuBackdrop);

  self->mosaic = mosaic;
  self->levels[0] =
      cairo_image_surface_create_for_data ((guchar *) mosaic->pixels, CAIRO_FORMAT_ARGB32,
                                           mosaic->width, mosaic->height, 4 * mosaic->width);
  for (int i = 1; i < N_LEVELS; i++)
    self->levels[i] = halve (self->levels[i - 1]);
  return self;
}

LuBackdrop *
lu_backdrop_new_for_scan (const LuTable *table, const char *log, GError **error)
{
  g_autoptr (GdkPixbuf) picture =
      lu_picture_load_kept (log, table->exercise->map, LU_SCAN_LARGEST, error);

  return picture != NULL
             ? lu_backdrop_new (lu_mosaic_new_flat (picture, lu_inches (table->country->width)))
             : NULL;
}

LuBackdrop *
lu_backdrop_ref (LuBackdrop *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_backdrop (gpointer data)
{
  LuBackdrop *self = data;

  for (int i = 0; i < N_LEVELS; i++)
    cairo_surface_destroy (self->levels[i]);
  lu_mosaic_free (self->mosaic);
}

void
lu_backdrop_free (LuBackdrop *self)
{
  g_atomic_rc_box_release_full (self, clear_backdrop);
}

/* The surface's pixels to one of the view's. */
static double
get_grain (cairo_t *cr)
{
  cairo_surface_t *target = cairo_get_target (cr);
  LuVec step = { 1, 0 };

  cairo_user_to_device_distance (cr, &step.x, &step.y);
  return lu_vec_length (step)
         * (cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_PDF
                    || cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_PS
                ? PRINTED_GRAIN
                : 1);
}

static void
paint_picture (const LuBackdrop *self, cairo_t *cr, const LuView *view, double strength)
{
  LuVec corner = lu_view_to_pixels (view, self->mosaic->corner);
  LuVec device = { 1, 1 };
  double scale = view->scale / self->mosaic->scale;
  int level = 0;

  cairo_surface_get_device_scale (cairo_get_target (cr), &device.x, &device.y);
  for (; level + 1 < N_LEVELS && scale * device.x * get_grain (cr) < 0.5; level++)
    scale *= 2;
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_rotate (cr, view->turns * G_PI / 2);
  cairo_scale (cr, scale, scale);
  set_source (cr, self->levels[level]);
  cairo_paint_with_alpha (cr, strength);
  cairo_restore (cr);
}

static void
thin (guint32 *colour, double share)
{
  *colour = (*colour & 0xffffff00) | (guint32) ((*colour & 0xff) * share);
}

void
lu_backdrop_paint (const LuBackdrop *self,
                   cairo_t *cr,
                   const LuView *view,
                   LuVec size,
                   double strength,
                   LuTheme *theme)
{
  LuVec a = lu_view_to_pixels (view, (LuVec){ 0, 0 });
  LuVec b = lu_view_to_pixels (view, size);

  a = (LuVec){ CLAMP (a.x, 0, view->width), CLAMP (a.y, 0, view->height) };
  b = (LuVec){ CLAMP (b.x, 0, view->width), CLAMP (b.y, 0, view->height) };
  cairo_rectangle (cr, a.x, a.y, b.x - a.x, b.y - a.y);
  lu_painter_ink (cr, &(LuStyle){ theme->styles[LU_INK_FLOOR].fill });
  paint_picture (self, cr, view, strength);

  theme->styles[LU_INK_FLOOR].fill = 0;
  for (LuInk ink = LU_INK_HILL; ink <= LU_INK_SHADOW; ink++)
    thin (&theme->styles[ink].fill, THINNEST + (1 - THINNEST) * (1 - strength) * (1 - strength));
}
