#include "measure/lu-room.h"

/* The search tries rings of places, at first this share of a man's width apart. */
#define FIRST_RING 0.2
#define MOST_ON_A_RING 48
#define BISECTIONS 4

/* Trying a place costs a look at each that is taken, and as much again as so many looks. */
#define COST_OF_A_TRY 1000
#define MOST_EFFORT 5e8

struct LuRoom
{
  const LuTable *table;
  const LuGround *ground;
  const LuCrowd *crowd;
  double clearance;
  guint8 *vacated; /* by id */
  GArray *taken;   /* LuOutline */
  double effort;
};

LuRoom *
lu_room_new (const LuTable *table, const LuCrowd *crowd, double clearance)
{
  LuRoom *self = g_new (LuRoom, 1);

  *self = (LuRoom){ table,
                    lu_ground_get (table),
                    crowd,
                    clearance,
                    g_new0 (guint8, table->pieces->len + 1),
                    lu_array_new (LuOutline) };
  return self;
}

void
lu_room_free (LuRoom *self)
{
  g_free (self->vacated);
  g_array_unref (self->taken);
  g_free (self);
}

void
lu_room_vacate (LuRoom *self, const LuPiece *piece)
{
  self->vacated[piece->id] = TRUE;
}

void
lu_room_take (LuRoom *self, const LuPiece *piece)
{
  LuOutline outline = lu_piece_outline (piece, &self->table->figures);

  g_array_append_val (self->taken, outline);
}

static gboolean
is_taken (const LuRoom *self, const LuOutline *outline)
{
  LU_FOREACH (const LuOutline, other, self->taken)
    {
      double reach = other->extent + outline->extent + self->clearance;

      if (fabs (other->centre.x - outline->centre.x) < reach
          && fabs (other->centre.y - outline->centre.y) < reach
          && lu_outline_gap (outline, other, NULL) < self->clearance)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_crowded (const LuRoom *self, const LuOutline *outline)
{
  g_autoptr (GArray) near = lu_crowd_find (self->crowd, outline, self->clearance, NULL);

  LU_FOREACH (const LuNeighbour, other, near)
    if (!self->vacated[other->piece->id] && !other->piece->stale && other->gap < self->clearance)
      return TRUE;
  return FALSE;
}

/* A piece may overhang a back line, or be put down behind it (LW-6). */
gboolean
lu_room_fits (const LuRoom *self, const LuPiece *piece)
{
  LuOutline outline = lu_piece_outline (piece, &self->table->figures);
  double gap = 0;

  return outline.centre.x >= 0 && outline.centre.x <= self->ground->size.x
         && !is_taken (self, &outline) && !is_crowded (self, &outline)
         && lu_ground_find_barrier (self->ground, outline.centre) == NULL
         && lu_ground_find_solid (self->ground, &outline, self->clearance, &gap) == NULL;
}

typedef struct
{
  const LuRoom *room;
  const LuReach *reach;
  LuPiece piece;
  LuVec wanted, open; /* the second is the first, stepped out of any barrier */
} Search;

static gboolean
is_good (Search *search, LuVec at)
{
  const LuGround *ground = search->room->ground;
  LuVec inside = { at.x, CLAMP (at.y, 0, ground->size.y) };

  search->piece.at = lu_point_from_vec (at);
  return at.y >= MIN (search->wanted.y, 0) && at.y <= MAX (search->wanted.y, ground->size.y)
         && lu_room_fits (search->room, &search->piece)
         && lu_ground_is_clear (ground, search->open, at)
         && (search->reach == NULL || isfinite (lu_reach_measure (search->reach, inside, NULL)));
}

/* Back towards the place that was wanted, so that a man who was set on an enemy ends in contact. */
static LuVec
close_up (Search *search, LuVec good, double step)
{
  for (int i = 0; i < BISECTIONS; i++)
    {
      LuVec nearer = lu_vec_step (good, lu_vec_unit (lu_vec_sub (search->wanted, good)), step /= 2);

      good = is_good (search, nearer) ? nearer : good;
    }
  return good;
}

gboolean
lu_room_find (LuRoom *self, LuPiece *piece, LuVec home, double range, const LuReach *reach)
{
  Search search = { self, reach, *piece, lu_piece_centre (piece),
                    lu_ground_step_out (self->ground, lu_piece_centre (piece)) };
  LuHeading back = lu_heading_from_vec (lu_vec_sub (home, search.wanted));
  double step = FIRST_RING * self->table->figures.infantry_width;

  for (int ring = 1; ring * step * (1 + ring / 10.0) <= range; ring++)
    for (int i = 0, n = MIN (4 + 4 * ring, MOST_ON_A_RING); i < n; i++)
      {
        int turn = (i % 2 == 0 ? -1 : 1) * ((i + 1) / 2) * (360 * LU_DEGREE / n);
        LuVec at = lu_vec_step (search.wanted, lu_vec_from_heading (back + turn),
                                ring * step * (1 + ring / 10.0));

        self->effort += COST_OF_A_TRY + self->taken->len;
        if (self->effort > MOST_EFFORT)
          return FALSE;
        if (!is_good (&search, at))
          continue;

        /* A gun turns with its way, and needs the room to spare. */
        piece->at = lu_point_from_vec (
            lu_piece_is_gun (piece) ? at : close_up (&search, at, step * (1 + ring / 5.0)));
        return TRUE;
      }
  return FALSE;
}
