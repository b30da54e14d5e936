#include "measure/lu-closing.h"

#define SEARCH_STEP 0.125
#define BISECTIONS 8

/* One dragged piece and one that stands near where it is going. */
typedef struct
{
  LuPiece mover;
  LuOutline other;
  gboolean enemy;
} Pair;

typedef struct
{
  const LuFigures *figures;
  GArray *pairs;
  LuVec direction;
  double gap;
} Drag;

static LuOutline
outline_at (LuPiece piece, const LuFigures *figures, LuVec shift)
{
  piece.at = lu_point_add (piece.at, lu_point_from_vec (shift));
  return lu_piece_outline (&piece, figures);
}

static GArray *
find_pairs (const LuTable *table, GPtrArray *pieces, LuVec shift, double range)
{
  g_autoptr (LuCrowd) crowd = lu_crowd_new (table);
  g_autofree guint8 *dragged = g_new0 (guint8, table->pieces->len + 1);
  GArray *pairs = lu_array_new (Pair);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    dragged[piece->id] = TRUE;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      LuOutline outline = outline_at (*piece, &table->figures, shift);
      g_autoptr (GArray) near = lu_crowd_find (crowd, &outline, range, piece);

      LU_FOREACH (const LuNeighbour, other, near)
        if (!dragged[other->piece->id] && !other->piece->stale)
          {
            Pair pair = { *piece, lu_piece_outline (other->piece, &table->figures),
                          other->piece->side != piece->side && lu_piece_is_armed_man (piece)
                              && lu_piece_is_armed_man (other->piece) };

            g_array_append_val (pairs, pair);
          }
    }
  return pairs;
}

/* The first pair that stands too close after a drag of @distance, or NULL. */
static const Pair *
find_clash (const Drag *drag, double distance)
{
  LuVec shift = lu_vec_scale (drag->direction, distance);

  LU_FOREACH (const Pair, pair, drag->pairs)
    {
      LuVec centre = lu_vec_add (lu_piece_centre (&pair->mover), shift);
      double room = lu_vec_distance (centre, pair->other.centre) - pair->other.extent
                    - lu_figures_extent (drag->figures, pair->mover.kind);
      LuOutline outline;

      if (room >= drag->gap)
        continue;
      outline = outline_at (pair->mover, drag->figures, shift);
      if (lu_outline_gap (&outline, &pair->other, NULL) < drag->gap)
        return pair;
    }
  return NULL;
}

static double
close_up (const Drag *drag, double clear, double clashing)
{
  for (int i = 0; i < BISECTIONS; i++)
    {
      double middle = (clear + clashing) / 2;

      if (find_clash (drag, middle) != NULL)
        clashing = middle;
      else
        clear = middle;
    }
  return clear;
}

LuVec
lu_closing_mend_shift (const LuTable *table,
                       GPtrArray *pieces,
                       LuVec shift,
                       double slack,
                       double gap)
{
  g_autoptr (GArray) pairs = find_pairs (table, pieces, shift, slack + gap);
  Drag drag = { &table->figures, pairs, lu_vec_unit (shift), gap };
  double distance = lu_vec_length (shift);
  gboolean clashing = find_clash (&drag, distance) != NULL;

  /* Short of the enemy may be meant, so the pull forward is the weaker. */
  int n_steps = (int) ((clashing ? MIN (slack, distance) : slack / 4) / SEARCH_STEP);

  for (int i = 1; i <= n_steps && distance > 0; i++)
    {
      double tried = distance + (clashing ? -i : i) * SEARCH_STEP;
      const Pair *clash = find_clash (&drag, tried);

      if (clashing && clash == NULL)
        return lu_vec_scale (drag.direction, close_up (&drag, tried, tried + SEARCH_STEP));
      if (!clashing && clash != NULL)
        return clash->enemy
                   ? lu_vec_scale (drag.direction, close_up (&drag, tried - SEARCH_STEP, tried))
                   : shift;
    }
  return shift;
}
