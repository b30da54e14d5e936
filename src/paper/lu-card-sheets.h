/* The cards for photographs, on sheets to be cut up, and then a page on how to lay them. */
#pragma once

#include "paper/lu-pages.h"
#include "paper/lu-paper.h"
#include "survey/lu-deck.h"

/* Inches across a card. */
#define LU_LEAST_CARD 2.0
#define LU_MOST_CARD 7.5

typedef enum
{
  LU_CARDS_ALL,
  LU_CARDS_FIELD,
  LU_CARDS_FORCES,
} LuCards;

extern const char *const lu_cards_words[];

typedef struct
{
  LuCards which;
  double width; /* inches */
} LuCardChoice;

/* It adds a sentence to @warnings for each card that has no code. */
LuPages *lu_card_sheets_new (const LuTable *table,
                             GArray *deck,
                             LuCardChoice choice,
                             const LuPaper *paper,
                             LuVec correction,
                             GPtrArray *warnings,
                             GError **error);

/* Where the whole of the upright card is, with its tab, in points. FALSE if it is not printed. */
gboolean lu_card_sheets_locate (const LuPages *pages, int code, guint *page, LuBox *box);
