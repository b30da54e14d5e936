/* The umpire's ruling on an attack in a Kriegsspiel, with all that it rested on. */
#pragma once

#include "model/lu-piece.h"

typedef enum
{
  LU_POSITION_ENTRENCHED,
  LU_POSITION_POSTED,
  LU_POSITION_OPEN,
  LU_POSITION_DEFILE,
} LuPosition;

extern const char *const lu_position_words[];

/* Whom a point of KS-10 tells for. */
typedef enum
{
  LU_FAVOUR_NEITHER,
  LU_FAVOUR_ATTACKER,
  LU_FAVOUR_DEFENDER,
} LuFavour;

extern const char *const lu_favour_words[];

#define LU_N_POINTS_OF_CHARGE 5

/* Strings are interned. */
typedef struct
{
  const char *clause;           /* that decided it */
  const char *subject, *object; /* the bodies that attack and are attacked, with commas between */
  LuPoint at;
  LuSide side; /* that attacks */
  int time;

  /* The terms. */
  int attackers, defenders; /* men */
  int position;             /* LuPosition */
  int artillery;            /* minutes */
  gboolean mounted, outflanked, advancing, commanded, disciplined, field_of_fire;
  int points[LU_N_POINTS_OF_CHARGE]; /* LuFavour, in the order of KS-10 */
  gboolean success;
  int attacker_loss, defender_loss;
  int pursuit; /* minutes for which the victors are held (KS-6) */

  gboolean proposed; /* the success or failure that the book proposed */
} LuFinding;

/* What the umpire may set. Unlike other numbers, these lie in an LuFinding as ints. The last
 * LU_N_OUTCOME_TERMS of each list follow from the others. */
extern const LuNumberSpec lu_assault_terms[];
extern const LuNumberSpec lu_bayonet_terms[];

#define LU_N_OUTCOME_TERMS 4

static inline int
lu_finding_get (const LuFinding *self, const LuNumberSpec *term)
{
  return G_STRUCT_MEMBER (int, self, term->offset);
}
