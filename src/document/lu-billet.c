/* The places tried are a grid of files and ranks, spaced as the men will be. */
#include "document/lu-billet.h"

#include "measure/lu-crowd.h"
#include "measure/lu-formation.h"
#include "measure/lu-ground.h"
#include "orders/lu-phrase.h"

#define FILES_TRIED 600
#define RANKS_TRIED 80
#define USUAL_FILES 20

/* How much worse a step out of the line is than a step along it. */
#define BODY_RELUCTANCE 1000
#define COMRADE_RELUCTANCE 4

typedef struct
{
  const LuTable *table;
  LuPiece model; /* who stands at the grid's origin */
  int count;
  double gap;
  double reluctance; /* or 0 if they will not leave the line at all */
  double company;    /* how near one of the side's men must stand, or 0 */
  LuVec low, high;   /* the bounds of their centres */

  LuCrowd *crowd;
  LuVec along, forward; /* a file's step, and a rank's */
  int files, ranks;
} Search;

/* The left of a block's rear rank. */
typedef struct
{
  int file, rank;
} Corner;

static LuVec
locate (const Search *search, double file, double rank)
{
  return lu_vec_step (lu_vec_step (lu_piece_centre (&search->model), search->along, file),
                      search->forward, rank);
}

static gboolean
is_inside (const Search *search, LuVec at)
{
  return lu_within (search->low.x, at.x) && lu_within (at.x, search->high.x)
         && lu_within (search->low.y, at.y) && lu_within (at.y, search->high.y);
}

static gboolean
has_company (const Search *search, const LuOutline *outline)
{
  g_autoptr (GArray) near = lu_crowd_find (search->crowd, outline, search->company, NULL);

  LU_FOREACH (const LuNeighbour, other, near)
    if (other->piece->side == search->model.side && lu_piece_is_armed_man (other->piece))
      return TRUE;
  return FALSE;
}

static gboolean
is_clear (const Search *search, LuVec at)
{
  const LuGround *ground = lu_ground_get (search->table);
  LuPiece piece = search->model;
  g_autoptr (GArray) near = NULL;
  LuOutline outline;
  double gap = 0;

  piece.at = lu_point_from_vec (at);
  outline = lu_piece_outline (&piece, &search->table->figures);
  near = lu_crowd_find (search->crowd, &outline, search->gap, NULL);
  return near->len == 0 && (search->company == 0 || has_company (search, &outline))
         && lu_ground_find_barrier (ground, at) == NULL
         && lu_ground_find_solid (ground, &outline, LU_ELBOW_ROOM, &gap) == NULL;
}

static gboolean
fits (const Search *search, Corner corner)
{
  for (int i = 0; i < 4; i++)
    if (!is_inside (search, locate (search, corner.file + (i & 1) * (search->files - 1),
                                    corner.rank + (i >> 1) * (search->ranks - 1))))
      return FALSE;
  for (int rank = corner.rank; rank < corner.rank + search->ranks; rank++)
    for (int file = corner.file; file < corner.file + search->files; file++)
      if (!is_clear (search, locate (search, file, rank)))
        return FALSE;
  return TRUE;
}

/* 0, 1, -1, 2, -2 and so on. */
static int
alternate (int n)
{
  return n % 2 == 1 ? (n + 1) / 2 : -n / 2;
}

static gboolean
find_corner (const Search *search, Corner *best)
{
  double least = HUGE_VAL;

  for (int rank = 0; rank < (search->reluctance > 0 ? RANKS_TRIED : 1); rank++)
    for (int file = 0; file < FILES_TRIED; file++)
      {
        Corner corner = { alternate (file) - (search->files - 1) / 2, alternate (rank) };
        double cost = ABS (alternate (file)) + search->reluctance * ABS (corner.rank);

        if (cost < least && fits (search, corner))
          {
            least = cost;
            *best = corner;
          }
      }
  return isfinite (least);
}

static void
phrase (GString *order, const Search *search, Corner corner)
{
  int front = corner.rank + search->ranks - 1;
  LuVec left = locate (search, corner.file, front);
  LuVec right = locate (search, corner.file + search->files - 1, front);

  lu_phrase_add_word (order, search->files > 1 ? "from" : "at");
  lu_phrase_add_point (order, search->table, left);
  if (search->files > 1)
    {
      lu_phrase_add_word (order, "to");
      lu_phrase_add_point (order, search->table, right);
    }
  if (search->ranks > 1)
    g_string_append_printf (order, " ranks %d", search->ranks);
  if (search->model.facing != lu_side_forward (search->model.side))
    {
      lu_phrase_add_word (order, "facing");
      lu_phrase_add_point (order, search->table,
                           lu_vec_step (lu_vec_mix (left, right, 0.5), search->forward, 12));
    }
  lu_phrase_add_roughly (order, search->table);
}

static gboolean
find_room (GString *order, Search *search)
{
  g_autoptr (LuCrowd) crowd = lu_crowd_new (search->table);
  LuVec spacing = lu_formation_get_spacing (&search->table->figures, search->model.kind);
  double step =
      search->count > 1 ? spacing.x : search->table->figures.infantry_width + LU_ELBOW_ROOM;
  LuVec forward = lu_vec_from_heading (search->model.facing);
  double third = (search->high.x - search->low.x) / spacing.x / 3;
  double widest = MAX (MIN (USUAL_FILES, third), sqrt (4 * search->count));
  Corner corner = { 0 };

  search->crowd = crowd;
  search->along = lu_vec_scale (lu_vec_right (forward), step);
  search->forward = lu_vec_scale (forward, spacing.y);
  search->ranks = (int) ceil (search->count / widest);
  search->files = (search->count + search->ranks - 1) / search->ranks;
  if (!find_corner (search, &corner))
    return FALSE;
  phrase (order, search, corner);
  return TRUE;
}

/* While the line has room, bodies leave a gap for a gun, and a gun stands by men to work it. */
gboolean
lu_billet_on_back_line (GString *order, const LuTable *table, LuSide side, LuKind kind, int count)
{
  LuVec size = lu_country_size (table->country);
  double line = lu_table_get_back_line (table, side);
  double man = table->figures.infantry_width;
  double margin = lu_formation_get_spacing (&table->figures, kind).x / 2;
  Search search = {
    table,
    { .side = side,
      .kind = kind,
      .at = lu_point_from_vec ((LuVec){ size.x / 2, line }),
      .facing = lu_side_forward (side) },
    count,
    .gap = kind == LU_KIND_GUN ? man : table->figures.wheels_width + 4 * man,
    .company = kind == LU_KIND_GUN ? 3 * man : 0,
    .low = { margin, MIN (line, size.y / 2) },
    .high = { size.x - margin, MAX (line, size.y / 2) },
  };

  if (find_room (order, &search))
    return TRUE;
  search.gap = man;
  search.company = 0;
  search.reluctance = BODY_RELUCTANCE;
  return find_room (order, &search);
}

gboolean
lu_billet_beside (GString *order, const LuTable *table, const LuPiece *comrade, int count)
{
  Search search = { table,
                    *comrade,
                    count,
                    .gap = 0.8 * LU_ELBOW_ROOM,
                    .reluctance = COMRADE_RELUCTANCE,
                    .high = lu_country_size (table->country) };

  return find_room (order, &search);
}
