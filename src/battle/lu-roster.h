/* Who is on the field, and where, in words. */
#pragma once

#include "battle/lu-battle.h"

/* A group, as the field labels it; a body's men who are only counted; or one man. */
typedef struct
{
  const char *first; /* the interned name of one of its pieces */
  guint count;
  LuSide side;
  char *who, *how;
} LuRosterLine;

/* LuRosterLine, about @most at most: the side whose move it is comes first, and each from left to
 * right. Given words to @search for, it has the groups that match and then the single men, but
 * never the men in a closed box. */
GArray *lu_roster_list (const LuBattle *battle, const char *search, guint most, guint *left_out);

/* "48 in across, 20 in deep": the two numbers that an order would give. */
char *lu_roster_dup_place (const LuTable *table, LuVec at);
