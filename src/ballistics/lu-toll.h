/* Who falls and who dies in one shot (LW-18). One toll serves shot after shot without allocating,
 * and belongs to one thread. */
#pragma once

#include "ballistics/lu-gunnery-private.h"

typedef struct
{
  const LuGunnery *gunnery;
  double *falls_at, *dies_at; /* by index in the troops; infinity for never */
  guint *dead;                /* indices, in no particular order */
  guint n_dead;
} LuToll;

LuToll *lu_toll_new (const LuGunnery *gunnery);
void lu_toll_free (LuToll *self);

/* Stands everyone up again. */
void lu_toll_reset (LuToll *self);

/* The bolt strikes a man at the height @z, closing at @speed along the blow's normal. Returns how
 * much of that speed it loses, which is more than all when it rebounds. */
double lu_toll_strike (LuToll *self, const LuTouch *contact, double z, double speed, double time);

/* An array of LuCasualty, in order of time. */
GArray *lu_toll_list_dead (const LuToll *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuToll, lu_toll_free)
