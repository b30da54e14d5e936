/* The broad phase for many shots from one muzzle. Seen from above, each runs straight until it
 * strikes a side, so what it may meet is listed beforehand, for each narrow wedge of bearings. */
#pragma once

#include "ballistics/lu-capsule.h"

typedef struct
{
  float near, far; /* from the muzzle; the capsule lies between them, within this wedge */
  guint item;
} LuFanEntry;

/* What lies ahead of one bolt, nearest first. It ends with an entry that is infinitely far. */
typedef struct
{
  const LuFanEntry *next; /* NULL when the bolt is in no wedge, and the grid must be used */
  double travelled;
} LuLane;

typedef struct LuFan LuFan;

/* Lists the capsules that begin each element of @items, grown by @margin, for bearings that are
 * within @spread of the unit @direction. Bearings are tangents, positive to the left. */
LuFan *lu_fan_new (GArray *items, double margin, LuVec muzzle, LuVec direction, double spread);
void lu_fan_free (LuFan *self);

LuLane lu_fan_find (const LuFan *self, double bearing);

static inline void
lu_lane_advance (LuLane *self, double distance)
{
  if (self->next == NULL)
    return;
  self->travelled += distance;
  while ((double) self->next->far < self->travelled)
    self->next++;
}

/* Whether @entry, and so any after it, may begin within @limit of the bolt. */
static inline gboolean
lu_lane_reaches (const LuLane *self, const LuFanEntry *entry, double limit)
{
  return (double) entry->near <= self->travelled + limit;
}

static inline gboolean
lu_lane_is_clear (const LuLane *self)
{
  return self->next != NULL && self->next->near == HUGE_VALF;
}
