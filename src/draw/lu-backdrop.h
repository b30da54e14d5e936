/* Straightened photographs or a scanned map, painted under a scene. */
#pragma once

#include "draw/lu-painter.h"
#include "survey/lu-mosaic.h"

typedef struct LuBackdrop LuBackdrop;

/* Takes @mosaic. This may run on any thread. */
LuBackdrop *lu_backdrop_new (LuMosaic *mosaic);

/* Of the scanned map that @table has, from the album of @log. It spans the field's width. */
LuBackdrop *lu_backdrop_new_for_scan (const LuTable *table, const char *log, GError **error);

LuBackdrop *lu_backdrop_ref (LuBackdrop *self);

/* Lets go of one reference. */
void lu_backdrop_free (LuBackdrop *self);

/* Paints the floor of a field of @size, and the photographs over it at a @strength from 0 to 1. It
 * then thins @theme, so that they show through the scene that follows. */
void lu_backdrop_paint (const LuBackdrop *self,
                        cairo_t *cr,
                        const LuView *view,
                        LuVec size,
                        double strength,
                        LuTheme *theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuBackdrop, lu_backdrop_free)
