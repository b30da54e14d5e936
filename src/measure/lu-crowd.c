#include "measure/lu-crowd.h"

/* Men are filed in a grid of cells that wraps round, so a lawn costs no more than a table top.
 * Guns are few and long, and have one list to themselves. */
#define CELL_INCHES 3.0
#define SMALLEST_GRID 64
#define CELLS_TO_A_PIECE 4

/* What a search reads of each piece, kept together so that most are passed over at a glance. */
typedef struct
{
  LuVec at;
  guint next; /* id + 1 of the next in its list, or 0 */
  LuKind kind;
} Card;

struct LuCrowd
{
  const LuTable *table;
  double extents[LU_N_KINDS];
  guint size;    /* of the grid: a power of two */
  guint guns;    /* the number of their list, which is the last */
  guint *heads;  /* id + 1, or 0 for none */
  guint8 *sides; /* a bit for each side that has anyone in the list */
  Card cards[];
};

typedef struct
{
  gint64 left, right, bottom, top;
} Cells;

typedef struct
{
  const LuOutline *outline;
  double distance;
  const LuPiece *except;
  const LuSide *armed_side;
} Query;

static gint64
cell_of (double inches)
{
  return (gint64) floor (inches / CELL_INCHES);
}

static guint
list_of (const LuCrowd *self, gint64 column, gint64 row)
{
  return ((guint) row & (self->size - 1)) * self->size + ((guint) column & (self->size - 1));
}

LuCrowd *
lu_crowd_new (const LuTable *table)
{
  LuCrowd *self = g_malloc0 (sizeof (LuCrowd) + table->pieces->len * sizeof (Card));

  self->table = table;
  for (self->size = SMALLEST_GRID; self->size * self->size < CELLS_TO_A_PIECE * table->pieces->len;)
    self->size *= 2;
  self->guns = self->size * self->size;
  self->heads = g_new0 (guint, self->guns + 1);
  self->sides = g_new0 (guint8, self->guns + 1);
  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    self->extents[kind] = lu_figures_extent (&table->figures, kind);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_mirrored (piece))
      {
        LuVec at = lu_piece_centre (piece);
        guint list =
            lu_piece_is_gun (piece) ? self->guns : list_of (self, cell_of (at.x), cell_of (at.y));

        self->cards[piece->id] = (Card){ at, self->heads[list], piece->kind };
        self->heads[list] = piece->id + 1;
        self->sides[list] |= 1U << piece->side;
      }
  return self;
}

void
lu_crowd_free (LuCrowd *self)
{
  g_free (self->heads);
  g_free (self->sides);
  g_free (self);
}

static gboolean
is_near (const Card *card, LuVec point, double distance)
{
  LuVec way = lu_vec_sub (card->at, point);

  return lu_vec_dot (way, way) <= (distance + 2 * LU_TOLERANCE) * (distance + 2 * LU_TOLERANCE);
}

static gboolean
is_wanted (const LuCrowd *self, const Query *query, const LuPiece *piece)
{
  const Card *card = &self->cards[piece - lu_table_get (self->table, 0)];

  return is_near (card, query->outline->centre,
                  query->distance + query->outline->extent + self->extents[card->kind])
         && piece != query->except && lu_piece_is_mirrored (piece)
         && (query->armed_side == NULL
             || (piece->side == *query->armed_side && lu_piece_is_armed_man (piece)));
}

static void
search_list (const LuCrowd *self, guint list, const Query *query, GArray *found)
{
  for (guint link = self->heads[list]; link != 0; link = self->cards[link - 1].next)
    {
      LuNeighbour neighbour = { lu_table_get (self->table, link - 1) };
      LuOutline outline;

      if (!is_wanted (self, query, neighbour.piece))
        continue;
      outline = lu_piece_outline (neighbour.piece, &self->table->figures);
      neighbour.gap = lu_outline_gap (query->outline, &outline, &neighbour.between);
      if (lu_within (neighbour.gap, query->distance))
        g_array_append_val (found, neighbour);
    }
}

static int
compare_neighbours (gconstpointer first, gconstpointer second)
{
  const LuNeighbour *a = first;
  const LuNeighbour *b = second;

  /* Men who stand equally near go by their numbers, not by rounding error. */
  gint64 a_gap = lu_length_from_inches (a->gap);
  gint64 b_gap = lu_length_from_inches (b->gap);

  return a_gap != b_gap ? LU_COMPARE (a_gap, b_gap) : LU_COMPARE (a->piece->id, b->piece->id);
}

static Cells
cells_near (const LuCrowd *self, LuVec centre, double distance)
{
  double span = distance + 2 * LU_TOLERANCE
                + MAX (self->extents[LU_KIND_INFANTRY], self->extents[LU_KIND_CAVALRY]);
  Cells cells = { .left = cell_of (centre.x - span), .bottom = cell_of (centre.y - span) };

  cells.right = MIN (cell_of (centre.x + span), cells.left + self->size - 1);
  cells.top = MIN (cell_of (centre.y + span), cells.bottom + self->size - 1);
  return cells;
}

static GArray *
search (const LuCrowd *self, const Query *query)
{
  GArray *found = lu_array_new (LuNeighbour);
  Cells cells = cells_near (self, query->outline->centre, query->outline->extent + query->distance);

  for (gint64 row = cells.bottom; row <= cells.top; row++)
    for (gint64 column = cells.left; column <= cells.right; column++)
      search_list (self, list_of (self, column, row), query, found);
  search_list (self, self->guns, query, found);
  g_array_sort (found, compare_neighbours);
  return found;
}

GArray *
lu_crowd_find_guns (const LuCrowd *self, const LuOutline *outline, double distance)
{
  GArray *found = lu_array_new (LuNeighbour);

  search_list (self, self->guns, &(Query){ outline, distance, NULL, NULL }, found);
  return found;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (*(const guint *) a, *(const guint *) b);
}

GArray *
lu_crowd_list_near (const LuCrowd *self, LuVec point, double distance)
{
  GArray *ids = lu_array_new (guint);
  Cells cells = cells_near (self, point, distance);

  for (gint64 row = cells.bottom; row <= cells.top; row++)
    for (gint64 column = cells.left; column <= cells.right; column++)
      for (guint link = self->heads[list_of (self, column, row)]; link != 0;
           link = self->cards[link - 1].next)
        if (is_near (&self->cards[link - 1], point, distance))
          g_array_append_vals (ids, &(guint){ link - 1 }, 1);
  g_array_sort (ids, compare_ids);
  return ids;
}

gboolean
lu_crowd_may_meet (const LuCrowd *self, const LuPiece *man, double distance, LuSide side)
{
  Cells cells = cells_near (self, lu_piece_centre (man), self->extents[man->kind] + distance);

  for (gint64 row = cells.bottom; row <= cells.top; row++)
    for (gint64 column = cells.left; column <= cells.right; column++)
      if (self->sides[list_of (self, column, row)] & 1U << side)
        return TRUE;
  return FALSE;
}

GArray *
lu_crowd_find (const LuCrowd *self,
               const LuOutline *outline,
               double distance,
               const LuPiece *except)
{
  return search (self, &(Query){ outline, distance, except, NULL });
}

GArray *
lu_crowd_find_armed (const LuCrowd *self, const LuPiece *piece, double distance, LuSide side)
{
  LuOutline outline = lu_piece_outline (piece, &self->table->figures);

  return search (self, &(Query){ &outline, distance, piece, &side });
}

double
lu_pieces_gap (const LuTable *table, const LuPiece *a, const LuPiece *b)
{
  LuOutline first = lu_piece_outline (a, &table->figures);
  LuOutline second = lu_piece_outline (b, &table->figures);

  return lu_outline_gap (&first, &second, NULL);
}
