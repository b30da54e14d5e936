#include "survey/lu-tags.h"

#include "survey/lu-deck.h"
#include "survey/lu-sampler.h"

#include <apriltag/tag36h11.h>

/* With two, a carpet's pattern is a card now and then. */
#define MENDED_BITS 1

/* Grey levels by which a tag's cells must be black or white, on average. */
#define LEAST_MARGIN 12

/* A picture with more pixels than this is first searched at half its size. */
#define MOST_QUICK_PIXELS 4e6

/* Grey levels of difference that make an edge. The library's 5 finds edges in noise, which is slow.
 */
#define LEAST_CONTRAST 20

/* The second look has this many pixels to the inch, if that is not too many in all; and it takes
 * in this many inches round the field, for the marks. */
#define STRAIGHT_SCALE 14.0
#define MOST_STRAIGHT_PIXELS 5e6
#define BORDER 10.0

/* Pixels. */
#define LEAST_SIDE 16

typedef struct
{
  int width, height;
  guint8 *levels;
} Grey;

static void
add_detection (GArray *tags, const apriltag_detection_t *found)
{
  LuTag tag = { found->id };

  for (int i = 0; i < 4; i++)
    tag.corners[i] = (LuVec){ found->p[i][0], found->p[i][1] };
  if (found->decision_margin >= LEAST_MARGIN)
    g_array_append_val (tags, tag);
}

static GArray *
detect (const Grey *grey, float decimation)
{
  apriltag_family_t *family = tag36h11_create ();
  apriltag_detector_t *detector = apriltag_detector_create ();
  image_u8_t image = { grey->width, grey->height, grey->width, grey->levels };
  GArray *tags = lu_array_new (LuTag);
  zarray_t *found = NULL;

  apriltag_detector_add_family_bits (detector, family, MENDED_BITS);
  detector->quad_decimate = decimation;
  detector->qtp.min_white_black_diff = LEAST_CONTRAST;
  if (MIN (grey->width, grey->height) >= LEAST_SIDE)
    found = apriltag_detector_detect (detector, &image);
  for (int i = 0; found != NULL && i < zarray_size (found); i++)
    add_detection (tags, ((apriltag_detection_t **) (gpointer) found->data)[i]);

  g_clear_pointer (&found, apriltag_detections_destroy);
  apriltag_detector_destroy (detector);
  tag36h11_destroy (family);
  return tags;
}

static inline int
get_level (const guint8 *rgb)
{
  return (rgb[0] + 2 * rgb[1] + rgb[2]) / 4;
}

GArray *
lu_tags_find (GdkPixbuf *picture, gboolean closely)
{
  Grey grey = { gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture) };
  g_autofree guint8 *levels = g_malloc_n (grey.width, grey.height);
  guint8 *to = levels;

  for (gsize y = 0; y < (gsize) grey.height; y++)
    {
      const guint8 *from =
          gdk_pixbuf_read_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture);

      for (int x = 0; x < grey.width; x++, from += 3)
        *to++ = get_level (from);
    }
  grey.levels = levels;
  return detect (&grey, !closely && (double) grey.width * grey.height > MOST_QUICK_PIXELS ? 2 : 1);
}

/* The part of the floor that the second look takes in. */
typedef struct
{
  LuVec corner; /* at the top left */
  double scale;
} Window;

static LuVec
window_to_floor (const Window *window, LuVec pixel)
{
  return lu_vec_step (window->corner, (LuVec){ pixel.x, -pixel.y }, 1 / window->scale);
}

static Window
frame (const LuVantage *vantage, LuVec size, Grey *grey)
{
  LuVec low = { HUGE_VAL, HUGE_VAL };
  LuVec high = { -HUGE_VAL, -HUGE_VAL };
  LuVec span;
  double scale;

  for (int i = 0; i < 4; i++)
    {
      LuVec pixel = { i & 1 ? vantage->size.x : 0, i & 2 ? vantage->size.y : 0 };
      LuVec floor = { 0, 0 };
      gboolean ends = lu_vantage_to_floor (vantage, pixel, 0, &floor);

      low = ends ? (LuVec){ MIN (low.x, floor.x), MIN (low.y, floor.y) }
                 : (LuVec){ -HUGE_VAL, -HUGE_VAL };
      high = ends ? (LuVec){ MAX (high.x, floor.x), MAX (high.y, floor.y) }
                  : (LuVec){ HUGE_VAL, HUGE_VAL };
    }
  low = (LuVec){ MAX (low.x, -BORDER), MAX (low.y, -BORDER) };
  high = (LuVec){ MIN (high.x, size.x + BORDER), MIN (high.y, size.y + BORDER) };
  span = (LuVec){ MAX (high.x - low.x, 1), MAX (high.y - low.y, 1) };
  scale = MIN (STRAIGHT_SCALE, sqrt (MOST_STRAIGHT_PIXELS / (span.x * span.y)));
  grey->width = (int) MIN (ceil (span.x * scale), G_MAXINT16 / 2);
  grey->height = (int) MIN (ceil (span.y * scale), G_MAXINT16 / 2);
  return (Window){ { low.x, high.y }, scale };
}

static gboolean
is_known (GArray *tags, const LuTag *tag)
{
  LU_FOREACH (const LuTag, known, tags)
    if (known->code == tag->code
        && lu_vec_distance (lu_tag_get_middle (known), lu_tag_get_middle (tag))
               < lu_vec_distance (known->corners[0], known->corners[2]) / 4)
      return TRUE;
  return FALSE;
}

void
lu_tags_find_more (GArray *tags, GdkPixbuf *picture, const LuVantage *vantage, LuVec size)
{
  Grey grey = { 0 };
  Window window = frame (vantage, size, &grey);
  g_autofree guint8 *levels = g_malloc0_n (grey.width, grey.height);
  LuSampler sampler = lu_sampler_new (picture);
  g_autoptr (GArray) found = NULL;
  guint8 *to = levels;

  for (int y = 0; y < grey.height; y++)
    for (int x = 0; x < grey.width; x++, to++)
      {
        LuVec pixel = { 0, 0 };
        guint8 rgb[3];

        if (lu_vantage_to_picture (vantage, window_to_floor (&window, (LuVec){ x + 0.5, y + 0.5 }),
                                   0, &pixel)
            && lu_sampler_read (&sampler, pixel, rgb))
          *to = get_level (rgb);
      }
  grey.levels = levels;
  found = detect (&grey, 1);

  LU_FOREACH (LuTag, tag, found)
    {
      for (int i = 0; i < 4; i++)
        lu_vantage_to_picture (vantage, window_to_floor (&window, tag->corners[i]), 0,
                               &tag->corners[i]);
      if (!is_known (tags, tag))
        g_array_append_vals (tags, tag, 1);
    }
}

LuVec
lu_tag_get_middle (const LuTag *self)
{
  return lu_vec_mix (lu_vec_mix (self->corners[0], self->corners[2], 0.5),
                     lu_vec_mix (self->corners[1], self->corners[3], 0.5), 0.5);
}

LuLie
lu_lie_new (const LuVec corners[4])
{
  LuVec rear = lu_vec_mix (corners[0], corners[1], 0.5);
  LuVec front = lu_vec_mix (corners[2], corners[3], 0.5);
  LuLie lie = { .across = lu_vec_sub (lu_vec_mix (corners[1], corners[2], 0.5),
                                      lu_vec_mix (corners[0], corners[3], 0.5)),
                .forward = lu_vec_sub (front, rear) };

  lie.tip = lu_vec_step (lu_vec_mix (rear, front, 0.5), lie.forward, LU_CARD_TIP / LU_TAG_CELLS);
  return lie;
}

gboolean
lu_tag_lay (const LuTag *self, const LuVantage *vantage, double height, LuLie *lie)
{
  LuVec corners[4] = { 0 };

  for (int i = 0; i < 4; i++)
    if (!lu_vantage_to_floor (vantage, self->corners[i], height, &corners[i]))
      return FALSE;
  *lie = lu_lie_new (corners);
  return TRUE;
}
