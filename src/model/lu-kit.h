/* What players add to a book: their own types of troops (BR-27) and chance cards (BR-28). A list of
 * either is immutable, and shared between tables. Strings are interned, and each begins with its
 * name. */
#pragma once

#include "model/lu-numbers.h"

/* Lengths are inches. A move, a range or a melee value of 0 is that of the man's arm. */
typedef struct
{
  const char *name;
  double move, range;
  double fire;  /* how many ordinary men he fires as */
  double melee; /* points */
  double limit; /* how many a side may have, or 0 for any number */
} LuTroopType;

extern const LuNumberSpec lu_troop_numbers[];

typedef struct
{
  const char *name, *text;
  gboolean drawn; /* since the deck was last shuffled */
} LuChance;

/* The item of that name in any letter case, or NULL. */
gconstpointer lu_kit_find (GArray *list, const char *name);

/* Puts a new list in the place of the one at @list, with @item added or in the place of its
 * namesake. */
void lu_kit_put (GArray **list, gconstpointer item);

/* Likewise, without it. FALSE if there is none of that name. */
gboolean lu_kit_remove (GArray **list, const char *name);

/* Likewise, with every card back in the deck. */
void lu_deck_shuffle (GArray **deck);
