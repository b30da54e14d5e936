/* What the players may know of the table: not the men behind the curtain (LW-6), nor what is in a
 * closed box (LW-36). It is a table of its own, so what is made from it cannot give them away. */
#pragma once

#include "rules/lu-book.h"

/* Inches: every box is shown this large, and at the nearest multiple of it. */
#define LU_CRATE_SIZE 6.0

/* It hangs only while the men are put down. */
typedef enum
{
  LU_CURTAIN_DRAWN,
  LU_CURTAIN_SHOWS_RED,
  LU_CURTAIN_SHOWS_BLUE,
  LU_CURTAIN_RAISED,
} LuCurtain;

/* The outside of a closed box. */
typedef struct
{
  const char *name; /* interned */
  LuSide side;
  LuPoint at; /* or LU_NOWHERE */
} LuCrate;

typedef struct
{
  LuTable *table; /* its pieces keep their names, but not their ids */
  GArray *crates; /* LuCrate */
  gboolean curtained[LU_N_SIDES];
} LuPublic;

gboolean lu_table_has_curtain (const LuTable *table);

/* A battle that is closed has no secrets. */
LuPublic *lu_public_new (const LuTable *table, LuCurtain curtain);
void lu_public_free (LuPublic *self);

int lu_public_count_crates (const LuPublic *self, LuSide side);

/* The side's points as far as they are known: "112½", "40 + ?" or "?". */
char *lu_public_dup_points (const LuPublic *self, const LuBook *book, LuSide side);

/* Likewise its men: "68 armed · 5 dead · 1 closed box". */
char *lu_public_dup_strength (const LuPublic *self, LuSide side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPublic, lu_public_free)
