/* The AprilTags in a photograph. */
#pragma once

#include "survey/lu-vantage.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct
{
  int code;
  LuVec corners[4]; /* pixels: rear left, rear right, front right, front left */
} LuTag;

/* How a card lies. In inches. */
typedef struct
{
  LuVec tip;
  LuVec across, forward; /* from side to side of its tag, and from rear to front */
} LuLie;

/* An array of LuTag. To look @closely takes four times as long. */
GArray *lu_tags_find (GdkPixbuf *picture, gboolean closely);

/* Adds to @tags those that are too small or too slanted for a quick look, by looking again at the
 * field of
 * @size, straightened. */
void lu_tags_find_more (GArray *tags, GdkPixbuf *picture, const LuVantage *vantage, LuVec size);

LuVec lu_tag_get_middle (const LuTag *self);

/* On ground of that @height. FALSE beyond the horizon. */
gboolean lu_tag_lay (const LuTag *self, const LuVantage *vantage, double height, LuLie *lie);

/* From its corners, wherever they are. */
LuLie lu_lie_new (const LuVec corners[4]);

/* Each side has its say. */
static inline LuVec
lu_lie_get_direction (const LuLie *self)
{
  return lu_vec_unit (lu_vec_sub (self->forward, lu_vec_right (self->across)));
}
