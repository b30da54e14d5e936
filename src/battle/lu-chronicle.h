/* A battle as it now stands, cut into chapters, with what befell each piece. The score sheet and
 * the report are both made from it. */
#pragma once

#include "battle/lu-chapter.h"

typedef enum
{
  LU_MISHAP_KILLED,
  LU_MISHAP_TAKEN, /* a man or a gun */
  LU_MISHAP_FREED,
  LU_MISHAP_REARMED,
  LU_MISHAP_WALKED_OFF,
} LuMishapKind;

extern const char *const lu_mishap_words[];

/* One that a correction has shown never happened is not listed, so the sums match the table. */
typedef struct
{
  LuMishapKind kind;
  LuCause cause;
  const LuPiece *piece; /* on the battle's table */
  LuSide side;          /* that it befell */
  int move;
  LuSide to_move;
} LuMishap;

/* It is good until the battle changes. */
typedef struct
{
  const LuBattle *battle;
  GPtrArray *chapters; /* LuChapter; the first is the opening */
  GArray *mishaps;     /* LuMishap */
} LuChronicle;

LuChronicle *lu_chronicle_new (const LuBattle *battle);
void lu_chronicle_free (LuChronicle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuChronicle, lu_chronicle_free)
