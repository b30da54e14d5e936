#include "model/lu-piece.h"

const char *const lu_deed_words[] = { "fought", "held-ground", "locked",   "fired",
                                      "dared",  "balked",      "silenced", NULL };
const char *const lu_side_words[] = { "red", "blue", NULL };
const char *const lu_kind_words[] = { "infantry", "cavalry", "gun", NULL };
const char *const lu_state_words[] = { "armed", "freed",   "prisoner", "retired",
                                       "dead",  "removed", NULL };

#define SIZE(name, field, standard, label)                                                         \
  {                                                                                                \
    name, LU_NUMBER_LENGTH, G_STRUCT_OFFSET (LuFigures, field), standard, 0.02, 48, label          \
  }

const LuNumberSpec lu_figure_numbers[] = {
  SIZE ("infantry-width", infantry_width, 0.75, N_ ("Width of a foot soldier")),
  SIZE ("infantry-height", infantry_height, 2.125, N_ ("Height of a foot soldier")),
  SIZE ("cavalry-length", cavalry_length, 2.25, N_ ("Length of a horseman")),
  SIZE ("cavalry-width", cavalry_width, 0.75, N_ ("Width of a horseman")),
  SIZE ("cavalry-height", cavalry_height, 2.75, N_ ("Height of a horseman")),
  SIZE ("gun-length", gun_length, 8, N_ ("Length of a gun")),
  SIZE ("gun-width", gun_width, 0.75, N_ ("Width of a gun’s barrel and trail")),
  SIZE ("wheels-length", wheels_length, 2, N_ ("Length of a gun’s wheels")),
  SIZE ("wheels-width", wheels_width, 3, N_ ("Width across a gun’s wheels")),
  { NULL },
};

/* LW-2: other scales keep the proportions of the standard figures. */
double
lu_figure_number_scale (const LuNumberSpec *spec, int millimetres)
{
  return round (1000 * spec->standard * millimetres / LU_STANDARD_FIGURE_MM) / 1000;
}

double
lu_figures_extent (const LuFigures *figures, LuKind kind)
{
  if (kind == LU_KIND_INFANTRY)
    return figures->infantry_width / 2;
  if (kind == LU_KIND_CAVALRY)
    return MAX (figures->cavalry_length, figures->cavalry_width) / 2;
  return MAX (hypot (figures->gun_length, figures->gun_width),
              hypot (figures->wheels_length, figures->wheels_width))
         / 2;
}

LuOutline
lu_piece_outline (const LuPiece *self, const LuFigures *figures)
{
  LuVec centre = lu_piece_centre (self);
  LuOutline outline = { .n_parts = 1,
                        .centre = centre,
                        .extent = lu_figures_extent (figures, self->kind) };
  LuVec forward;

  if (self->kind == LU_KIND_INFANTRY)
    {
      outline.parts[0] = lu_shape_disc (centre, figures->infantry_width / 2);
      return outline;
    }

  forward = lu_vec_from_heading (self->facing);
  if (self->kind == LU_KIND_CAVALRY)
    {
      outline.parts[0] =
          lu_shape_oblong (centre, forward, figures->cavalry_length, figures->cavalry_width);
      return outline;
    }

  outline.parts[0] = lu_shape_box (centre, forward, figures->gun_length, figures->gun_width);
  outline.parts[1] = lu_shape_box (centre, forward, figures->wheels_length, figures->wheels_width);
  outline.n_parts = 2;
  return outline;
}

LuPoint
lu_pieces_middle (GPtrArray *pieces)
{
  LuPoint sum = { 0, 0 };
  LuLength count = MAX (pieces->len, 1);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    sum = lu_point_add (sum, piece->at);
  return (LuPoint){ sum.x / count, sum.y / count };
}

LuVec
lu_pieces_get_forward (GPtrArray *pieces)
{
  LuVec sum = { 0, 0 };

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    sum = lu_vec_step (sum, lu_vec_from_heading (piece->facing), 1.0 / pieces->len);
  return lu_vec_length (sum) > 0.5
             ? lu_vec_unit (sum)
             : lu_vec_from_heading (lu_side_forward (((const LuPiece *) pieces->pdata[0])->side));
}

typedef struct
{
  gpointer piece;
  double rank;
} Ranked;

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const Ranked *) a)->rank, ((const Ranked *) b)->rank);
}

void
lu_pieces_sort (GPtrArray *pieces, LuRankFunc rank, gconstpointer data)
{
  g_autoptr (GArray) ranked = g_array_sized_new (FALSE, FALSE, sizeof (Ranked), pieces->len);

  LU_FOREACH_PTR (LuPiece, piece, pieces)
    {
      Ranked item = { piece, rank (piece, data) };

      g_array_append_val (ranked, item);
    }
  g_array_sort (ranked, compare_ranks);
  for (guint i = 0; i < pieces->len; i++)
    pieces->pdata[i] = g_array_index (ranked, Ranked, i).piece;
}

double
lu_rank_by_distance (const LuPiece *piece, gconstpointer data)
{
  return lu_point_exists (piece->at)
             ? lu_vec_distance (lu_piece_centre (piece), *(const LuVec *) data)
             : G_MAXINT;
}
