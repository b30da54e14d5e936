/* What is printed on one card. Its shape is in survey/lu-deck.h. */
#pragma once

#include "draw/lu-painter.h"
#include "survey/lu-deck.h"

/* A card's length, with its tab, for each unit of its width. */
#define LU_CARD_ASPECT ((LU_CARD_CELLS / 2.0 + LU_CARD_TIP) / LU_CARD_CELLS)

typedef struct
{
  LuCard card;
  char *what; /* where a mark goes, or whose the men are */
} LuCardFace;

LuCardFace lu_card_face_make (const LuCard *card, const LuTable *table);
void lu_card_face_clear (gpointer face);

/* Upright and @width wide, with its top left corner @at. It has no outline. */
void lu_card_face_paint (const LuCardFace *self, cairo_t *cr, LuVec at, double width);
