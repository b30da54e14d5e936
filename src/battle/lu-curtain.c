#include "battle/lu-curtain.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"

gboolean
lu_table_has_curtain (const LuTable *table)
{
  return table->move == 0 && table->result == LU_RESULT_NONE;
}

static gboolean
is_packed (const LuTable *table, const LuPiece *piece)
{
  return piece->boxed && table->result == LU_RESULT_NONE;
}

static LuLength
blur (LuLength low, LuLength high)
{
  return lu_length_from_inches (round (lu_inches (low + high) / 2 / LU_CRATE_SIZE) * LU_CRATE_SIZE);
}

/* The exact middle of the block would tell something of how it is packed. */
static LuPoint
locate_crate (const LuTable *table, const char *name)
{
  LuPoint low = { G_MAXINT64, G_MAXINT64 };
  LuPoint high = LU_NOWHERE;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->boxed && piece->body == name && lu_piece_is_mirrored (piece))
      {
        low = (LuPoint){ MIN (low.x, piece->at.x), MIN (low.y, piece->at.y) };
        high = (LuPoint){ MAX (high.x, piece->at.x), MAX (high.y, piece->at.y) };
      }
  return lu_point_exists (high) ? (LuPoint){ blur (low.x, high.x), blur (low.y, high.y) } : high;
}

static int
compare_crates (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (((const LuCrate *) a)->name, ((const LuCrate *) b)->name);
}

static void
copy_pieces (LuPublic *self, const LuTable *table)
{
  g_autoptr (GHashTable) boxes = g_hash_table_new (NULL, NULL);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (self->curtained[piece->side] || self->curtained[lu_piece_master (piece)])
      continue;
    else if (!is_packed (table, piece))
      {
        LuPiece seen = *piece;

        seen.boxed = FALSE;
        lu_table_add (self->table, &seen);
      }
    else if (lu_piece_is_on_field (piece) && g_hash_table_add (boxes, (gpointer) piece->body))
      g_array_append_vals (
          self->crates, &(LuCrate){ piece->body, piece->side, locate_crate (table, piece->body) },
          1);
  g_array_sort (self->crates, compare_crates);
}

static void
copy_approaches (LuTable *seen, const LuTable *table)
{
  LU_FOREACH (const LuApproach, approach, table->approaches)
    {
      const LuPiece *man = lu_table_find (seen, lu_table_get (table, approach->man)->name);
      const LuPiece *gun = lu_table_find (seen, lu_table_get (table, approach->gun)->name);

      if (man != NULL && gun != NULL)
        g_array_append_vals (seen->approaches, &(LuApproach){ man->id, gun->id, approach->heading },
                             1);
    }
}

LuPublic *
lu_public_new (const LuTable *table, LuCurtain curtain)
{
  LuPublic *self = g_new0 (LuPublic, 1);
  gboolean hangs = lu_table_has_curtain (table) && curtain != LU_CURTAIN_RAISED;

  self->table = lu_table_copy_empty (table);
  self->crates = lu_array_new (LuCrate);
  self->curtained[LU_SIDE_RED] = hangs && curtain != LU_CURTAIN_SHOWS_RED;
  self->curtained[LU_SIDE_BLUE] = hangs && curtain != LU_CURTAIN_SHOWS_BLUE;
  copy_pieces (self, table);
  copy_approaches (self->table, table);
  return self;
}

void
lu_public_free (LuPublic *self)
{
  lu_table_free (self->table);
  g_array_unref (self->crates);
  g_free (self);
}

int
lu_public_count_crates (const LuPublic *self, LuSide side)
{
  int count = 0;

  LU_FOREACH (const LuCrate, crate, self->crates)
    count += crate->side == side;
  return count;
}

char *
lu_public_dup_points (const LuPublic *self, const LuBook *book, LuSide side)
{
  g_autofree char *points = lu_halves_format (book->score (self->table, side).halves);

  if (self->curtained[side])
    return g_strdup ("?");
  return g_strconcat (points, lu_public_count_crates (self, side) > 0 ? " + ?" : "", NULL);
}

char *
lu_public_dup_strength (const LuPublic *self, LuSide side)
{
  int crates = lu_public_count_crates (self, side);
  g_autofree char *men = lu_account_of_strength (self->table, side);
  g_autofree char *boxes =
      g_strdup_printf (ngettext ("%d closed box", "%d closed boxes", crates), crates);

  if (self->curtained[side])
    return g_strdup (_ ("Behind the curtain"));
  return g_strjoin (" · ", men, crates > 0 ? boxes : NULL, NULL);
}
