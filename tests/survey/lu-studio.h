/* Rendered photographs of a floor, with the cards of its printed PDF. */
#pragma once

#include "lu-film.h"
#include "lu-trial.h"
#include "survey/lu-deck.h"

typedef struct
{
  const LuCard *card;
  LuVec tip;
  LuHeading facing;
  gboolean uncovered; /* the last photograph shows the whole of its tag and white border */
} LuLaidCard;

typedef struct LuStudio LuStudio;

/* Prints the cards of @battle. None is laid yet. */
LuStudio *lu_studio_new (const LuBattle *battle);
void lu_studio_free (LuStudio *self);

GArray *lu_studio_get_deck (LuStudio *self);
GArray *lu_studio_get_cards (LuStudio *self); /* LuLaidCard */
LuLaidCard *lu_studio_find (LuStudio *self, const char *name);
void lu_studio_take_up (LuStudio *self, const char *name);

void lu_studio_lay (LuStudio *self, const char *name, LuVec tip, LuHeading facing);

/* Outside the field, each off its point by a standard deviation of @slip inches each way. */
void lu_studio_lay_marks (LuStudio *self, double slip, guint64 seed);

/* Behind the largest group of each body, and at the trail of each gun, as @floor has them. */
void lu_studio_lay_forces (LuStudio *self, const LuTable *floor);

/* Likewise, but at whichever end of them is nearer to @eye. */
void lu_studio_lay_forces_for (LuStudio *self, const LuTable *floor, LuVec eye);

/* With the country and the men of @floor, uneven light, a pixel's blur, and noise. */
GdkPixbuf *lu_studio_shoot (LuStudio *self, const LuTable *floor, LuCamera camera, guint64 seed);

/* Likewise, into a JPEG. */
void lu_studio_save (LuStudio *self, const LuTable *floor, LuCamera camera, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuStudio, lu_studio_free)
