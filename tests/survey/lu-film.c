#include "lu-film.h"

/* The focal length as a share of the picture's width. */
#define FOCUS (26 / 43.27 * 1.25)

#define NOISE 4.0
#define N_NOISES 65521

/* In 256ths. */
static const int blur[] = { 1, 14, 62, 102, 62, 14, 1 };

static void
find_axes (const LuCamera *camera, double axes[3][3])
{
  LuVec along = lu_vec_sub (camera->aim, camera->at);
  LuVec ahead = lu_vec_unit (along);
  double dip = atan2 (camera->height, lu_vec_length (along));
  double roll = camera->roll * G_PI / 180;
  double right[] = { ahead.y, -ahead.x, 0 };
  double down[] = { -ahead.x * sin (dip), -ahead.y * sin (dip), -cos (dip) };
  double forward[] = { ahead.x * cos (dip), ahead.y * cos (dip), -sin (dip) };

  for (int i = 0; i < 3; i++)
    {
      axes[0][i] = right[i] * cos (roll) + down[i] * sin (roll);
      axes[1][i] = down[i] * cos (roll) - right[i] * sin (roll);
      axes[2][i] = forward[i];
    }
}

LuVec
lu_camera_project (const LuCamera *self, LuVec floor, double height)
{
  double off[] = { floor.x - self->at.x, floor.y - self->at.y, height - self->height };
  double axes[3][3] = { 0 };
  double seen[3] = { 0 };
  LuVec at;

  find_axes (self, axes);
  for (int i = 0; i < 3; i++)
    seen[i] = axes[i][0] * off[0] + axes[i][1] * off[1] + axes[i][2] * off[2];
  if (seen[2] < 1)
    return (LuVec){ NAN, NAN };
  at = (LuVec){ seen[0] / seen[2], seen[1] / seen[2] };
  return lu_vec_step ((LuVec){ self->width / 2.0, self->width * 3 / 8.0 }, at,
                      FOCUS * self->width * (1 + self->k1 * MIN (lu_vec_dot (at, at), 2)));
}

LuVec
lu_film_cast (const LuFilm *self, LuVec pixel, double height)
{
  const double (*axes)[3] = self->axes;
  LuVec bent = lu_vec_scale (lu_vec_sub (pixel, (LuVec){ self->width / 2.0, self->height / 2.0 }),
                             1 / (FOCUS * self->width));
  double bending = self->camera.k1 * lu_vec_dot (bent, bent);
  LuVec at = lu_vec_scale (bent, 1 - bending * (1 - bending * (3 - 12 * bending)));
  double fall = -(axes[0][2] * at.x + axes[1][2] * at.y + axes[2][2]);

  return lu_vec_step (self->camera.at,
                      (LuVec){ axes[0][0] * at.x + axes[1][0] * at.y + axes[2][0],
                               axes[0][1] * at.x + axes[1][1] * at.y + axes[2][1] },
                      (self->camera.height - height) / MAX (fall, 0.01));
}

static guint
scramble (int a, int b)
{
  guint hash = (guint) a * 0x9e3779b1U ^ (guint) b * 0x85ebca6bU;

  return ((hash ^ hash >> 15) * 0xc2b2ae35U) >> 24;
}

/* The carpet's squares are of a size with a card's cells, to tempt false finds. */
static guint32
colour_floor (LuVec at, gboolean carpet)
{
  int x = (int) ((at.x + 1e4) * 12);
  int y = (int) ((at.y + 1e4) * 12);
  guint level;

  if (carpet)
    {
      level = (x / 48 + y / 48) % 3 == 0 && scramble (x / 5, y / 5) < 128 ? 60 : 130;
      level += scramble (x, y) / 8;
      return (level + 25) << 16 | (level - 20) << 8 | (level - 30);
    }
  level =
      y % 60 == 0 ? 60 : 125 + scramble (x / 600 + y / 60, y / 60) / 7 + scramble (x / 40, y) / 14;
  return (level + 35) << 16 | level << 8 | (level - 45);
}

LuFilm *
lu_film_new (LuCamera camera, guint64 seed)
{
  LuFilm *self = g_new (LuFilm, 1);
  guint32 *pixel;

  *self = (LuFilm){ camera, camera.width, camera.width * 3 / 4, .dice = lu_dice_new (seed) };
  find_axes (&camera, self->axes);
  self->picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);
  self->owners = cairo_image_surface_create (CAIRO_FORMAT_A8, self->width, self->height);
  pixel = (guint32 *) (gpointer) cairo_image_surface_get_data (self->picture);
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      *pixel++ = colour_floor (lu_film_cast (self, (LuVec){ x + 0.5, y + 0.5 }, 0), seed % 2 == 1);
  return self;
}

void
lu_film_free (LuFilm *self)
{
  cairo_surface_destroy (self->picture);
  cairo_surface_destroy (self->owners);
  g_free (self);
}

static guint8 *
get_row (cairo_surface_t *surface, int y)
{
  return cairo_image_surface_get_data (surface)
         + (gsize) y * cairo_image_surface_get_stride (surface);
}

void
lu_film_expose (LuFilm *self, int x, int y, double level, double share, guint8 owner)
{
  guint8 *pixel;

  if (x < 0 || y < 0 || x >= self->width || y >= self->height)
    return;
  pixel = get_row (self->picture, y) + (gsize) x * 4;
  for (int i = 0; i < 3; i++)
    pixel[i] = (guint8) (pixel[i] + (level - pixel[i]) * share);
  get_row (self->owners, y)[x] = owner;
}

static void
fill (LuFilm *self, const LuVec *corners, guint n_corners, guint32 colour, double light)
{
  cairo_surface_t *surfaces[] = { self->picture, self->owners };

  for (guint i = 0; i < n_corners; i++)
    if (isnan (corners[i].x))
      return;
  for (int i = 0; i < 2; i++)
    {
      cairo_t *cr = cairo_create (surfaces[i]);

      cairo_surface_mark_dirty (surfaces[i]);
      for (guint j = 0; j < n_corners; j++)
        cairo_line_to (cr, corners[j].x, corners[j].y);
      cairo_set_source_rgb (cr, (colour >> 16) * light / 255, (colour >> 8 & 0xff) * light / 255,
                            (colour & 0xff) * light / 255);
      cairo_set_operator (cr, i == 0 ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_CLEAR);
      cairo_set_antialias (cr, i == 0 ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
      cairo_fill (cr);
      cairo_destroy (cr);
      cairo_surface_flush (surfaces[i]);
    }
}

void
lu_film_add_prism (LuFilm *self, GArray *ring, double base, double top, guint32 colour)
{
  g_autofree LuVec *lid = g_new (LuVec, ring->len);

  for (guint i = 0; i < ring->len; i++)
    {
      LuVec a = g_array_index (ring, LuVec, i);
      LuVec b = lu_ring_next (ring, i);
      LuVec side[] = { lu_camera_project (&self->camera, a, base),
                       lu_camera_project (&self->camera, b, base),
                       lu_camera_project (&self->camera, b, top),
                       lu_camera_project (&self->camera, a, top) };

      fill (self, side, 4, colour, 0.7 + 0.1 * lu_vec_unit (lu_vec_sub (b, a)).y);
      lid[i] = side[3];
    }
  fill (self, lid, ring->len, colour, 1);
}

void
lu_film_add_shape (LuFilm *self, const LuShape *shape, double base, double top, guint32 colour)
{
  g_autoptr (GArray) ring = lu_array_new (LuVec);

  for (int i = 0; i < 12; i++)
    {
      LuVec out = lu_vec_from_heading ((i * 30 + 7) * LU_DEGREE);
      LuVec corner = shape->corners[0];

      for (guint j = 1; j < shape->n_corners; j++)
        if (lu_vec_dot (lu_vec_sub (shape->corners[j], corner), out) > 0)
          corner = shape->corners[j];
      corner = lu_vec_step (corner, out, shape->radius);
      g_array_append_val (ring, corner);
    }
  lu_film_add_prism (self, ring, base, top, colour);
}

void
lu_film_count_owners (LuFilm *self, guint counts[256])
{
  for (int y = 0; y < self->height; y++)
    {
      const guint8 *row = get_row (self->owners, y);

      for (int x = 0; x < self->width; x++)
        if (row[x] != 0)
          counts[row[x]]++;
    }
}

/* Blurs row @y downwards, into @sums, which has room for three more pixels at each end. */
static void
blur_down (LuFilm *self, int y, int *sums)
{
  const guint8 *rows[G_N_ELEMENTS (blur)];

  for (int i = 0; i < 7; i++)
    rows[i] = get_row (self->picture, CLAMP (y + i - 3, 0, self->height - 1));
  for (int x = 0; x < 4 * self->width; x++)
    sums[12 + x] = rows[0][x] + rows[6][x] + blur[1] * (rows[1][x] + rows[5][x])
                   + blur[2] * (rows[2][x] + rows[4][x]) + blur[3] * rows[3][x];
}

GdkPixbuf *
lu_film_develop (LuFilm *self)
{
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, self->width, self->height);
  g_autofree int *sums = g_new0 (int, 4 * ((gsize) self->width + 6));
  g_autofree int *noises = g_new (int, N_NOISES + self->width);

  for (int i = 0; i < N_NOISES + self->width; i++)
    noises[i] = (int) lround (NOISE * lu_dice_normal (&self->dice));
  for (int y = 0; y < self->height; y++)
    {
      guint8 *to = gdk_pixbuf_get_pixels (picture) + (gsize) y * gdk_pixbuf_get_rowstride (picture);
      const int *noise = noises + lu_dice_roll (&self->dice, N_NOISES);

      blur_down (self, y, sums);
      for (int x = 0; x < self->width; x++)
        for (int i = 2, light = 256 - 128 * x / self->width; i >= 0; i--)
          {
            const int *at = sums + 4 * (gsize) x + i;
            int level = at[0] + at[24] + blur[1] * (at[4] + at[20]) + blur[2] * (at[8] + at[16])
                        + blur[3] * at[12];

            level = ((level >> 16) * light >> 8) + noise[x];
            *to++ = CLAMP (level, 0, 255);
          }
    }
  return picture;
}
