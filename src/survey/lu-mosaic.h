/* Photographs straightened into one plan of the floor. */
#pragma once

#include "battle/lu-battle.h"
#include "survey/lu-vantage.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct
{
  int width, height;
  guint32 *pixels; /* premultiplied ARGB; 0 where no photograph reaches */
  LuVec corner;    /* the floor at its top left */
  double scale;    /* pixels to the inch */

  /*< private >*/
  int columns, rows;
  double top;              /* of the highest hill */
  float *heights, *grains; /* of each cell of pixels */
} LuMosaic;

/* Empty, and a little larger than the field. With @hills, what stands on them is shown where it
 * stands, and not where it seems to from the camera; what they hide is a shadow. */
LuMosaic *lu_mosaic_new (const LuTable *table, gboolean hills);

/* Of one picture that is a plan already, @width inches across, with its foot on the field's.
 * Nothing can be added to it. */
LuMosaic *lu_mosaic_new_flat (GdkPixbuf *picture, double width);
void lu_mosaic_free (LuMosaic *self);

/* It goes over those before it, but where they are much the sharper. */
void lu_mosaic_add (LuMosaic *self, GdkPixbuf *picture, const LuVantage *vantage);

/* The underlays of the move that @line is in, up to that line; or of the present move, if it is
 * NULL. They are LuEvent, borrowed from the battle. */
GPtrArray *lu_battle_list_underlays (const LuBattle *battle, const LuLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuMosaic, lu_mosaic_free)
