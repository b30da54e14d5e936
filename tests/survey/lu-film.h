/* A camera and what it sees, worked out with none of the program's mapping. */
#pragma once

#include "base/lu-dice.h"
#include "base/lu-shape.h"

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

/* Inches. A phone's main lens, 26 mm on a frame of 35 mm. */
typedef struct
{
  LuVec at;
  double height;
  LuVec aim;
  double roll; /* degrees */
  int width;   /* pixels; the picture is three quarters as high */
  double k1;
} LuCamera;

#define LU_CAMERA(x, y, aim_x, aim_y) ((LuCamera){ { x, y }, 63, { aim_x, aim_y }, 0, 4000, 0.02 })

/* Where the picture has a point that is @height above the floor, in pixels. */
LuVec lu_camera_project (const LuCamera *self, LuVec floor, double height);

typedef struct
{
  LuCamera camera;
  int width, height;
  double axes[3][3]; /* right, down and ahead */
  LuDice dice;
  cairo_surface_t *picture;
  cairo_surface_t *owners; /* a byte for each pixel, which whatever is painted over it clears */
} LuFilm;

/* It begins with bare boards, or for an odd @seed a patterned carpet. */
LuFilm *lu_film_new (LuCamera camera, guint64 seed);
void lu_film_free (LuFilm *self);

/* What @pixel shows of the plane at @height; far off, if it looks above that. */
LuVec lu_film_cast (const LuFilm *self, LuVec pixel, double height);

/* Covers a @share of the pixel, which may be outside the picture, with a grey. */
void lu_film_expose (LuFilm *self, int x, int y, double level, double share, guint8 owner);

void lu_film_add_prism (LuFilm *self, GArray *ring, double base, double top, guint32 colour);
void
lu_film_add_shape (LuFilm *self, const LuShape *shape, double base, double top, guint32 colour);

void lu_film_count_owners (LuFilm *self, guint counts[256]);

/* The light falls by half across it. The blur is Gaussian, of one pixel; the noise is 4 levels. */
GdkPixbuf *lu_film_develop (LuFilm *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuFilm, lu_film_free)
