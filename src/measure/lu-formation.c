#include "measure/lu-formation.h"

#define COLUMN_FILES 4
#define FEWEST_IN_SQUARE 4
#define MATCHING_PASSES 8

/* The cosine of the angle by which a short front may be drawn askew and not turn its men. */
#define NEARLY_SQUARE 0.85

/* Loose order stands at this many times the close spacing. */
#define LOOSENESS 2.5

const char *const lu_array_words[] = { "line", "file", "column", "square", "loose", NULL };

LuVec
lu_formation_get_spacing (const LuFigures *figures, LuKind kind)
{
  LuVec sizes[LU_N_KINDS] = {
    [LU_KIND_INFANTRY] = { figures->infantry_width, figures->infantry_width },
    [LU_KIND_CAVALRY] = { figures->cavalry_width, figures->cavalry_length },
    [LU_KIND_GUN] = { figures->wheels_width, figures->gun_length },
  };

  return lu_vec_add (sizes[kind], (LuVec){ LU_ELBOW_ROOM, LU_ELBOW_ROOM });
}

LuVec
lu_formation_get_spacing_of (const LuFigures *figures, GPtrArray *pieces)
{
  LuVec spacing = { 0, 0 };

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      LuVec own = lu_formation_get_spacing (figures, piece->kind);

      spacing = (LuVec){ MAX (spacing.x, own.x), MAX (spacing.y, own.y) };
    }
  return spacing;
}

GArray *
lu_formation_line (LuVec from, LuVec to, guint count, guint ranks, LuVec forward, double rank_depth)
{
  GArray *places = lu_array_new (LuPoint);
  guint files = MAX ((count + ranks - 1) / MAX (ranks, 1), 1);
  LuVec rear = lu_vec_right (lu_vec_unit (lu_vec_sub (to, from)));

  if (lu_vec_length (rear) == 0)
    rear = forward;
  if (lu_vec_dot (rear, forward) > 0)
    rear = lu_vec_scale (rear, -1);

  for (guint i = 0; i < count; i++)
    {
      guint rank = i / files;
      LuVec front = lu_vec_mix (from, to, files > 1 ? (double) (i % files) / (files - 1) : 0.5);
      LuPoint place = lu_point_from_vec (lu_vec_step (front, rear, rank * rank_depth));

      g_array_append_val (places, place);
    }
  return places;
}

static guint
divide_up (guint count, guint parts)
{
  return (count + parts - 1) / parts;
}

/* Men on a line may stand closer than the program would set them. */
static guint
count_room (double length, double spacing)
{
  return (guint) MIN (length / (spacing - LU_ELBOW_ROOM / 2), LU_MAX_PIECES) + 1;
}

/* Ranks and files about the middle of the front rank. */
typedef struct
{
  LuVec front, forward;
  guint files;
  LuVec step; /* between files, and between ranks */
  gboolean staggered;
  double skew; /* inches that the front gains for each inch to the right */
} Block;

static void
add_block (GArray *spots, const Block *block, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      guint rank = i / block->files;
      guint abreast = MIN (block->files, count - rank * block->files);
      double across = i % block->files - (abreast - 1) / 2.0;
      LuPost spot = { lu_vec_step (block->front, block->forward, -block->step.y * rank),
                      lu_heading_from_vec (block->forward) };

      /* A rank that is an odd number short covers the gaps as it is. */
      if (block->staggered && rank % 2 != (block->files - abreast) % 2)
        across += 0.5;
      spot.at = lu_vec_step (spot.at, lu_vec_right (block->forward), across * block->step.x);
      spot.at = lu_vec_step (spot.at, block->forward, across * block->step.x * block->skew);
      g_array_append_val (spots, spot);
    }
}

static guint
choose_files (const LuParade *parade)
{
  if (parade->ranks > 0)
    return divide_up (parade->count, parade->ranks);
  if (parade->array == LU_ARRAY_FILE)
    return 1;
  if (parade->array == LU_ARRAY_COLUMN)
    return MIN ((guint) ceil (sqrt (parade->count / 2.0)), COLUMN_FILES);
  return divide_up (parade->count, parade->array == LU_ARRAY_LOOSE && parade->count > 4 ? 2 : 1);
}

static Block
make_block (const LuParade *parade)
{
  gboolean loose = parade->array == LU_ARRAY_LOOSE;
  double extra = loose ? (LOOSENESS - 1) * parade->spacing.x : 0;

  return (Block){ parade->to, parade->forward, choose_files (parade),
                  lu_vec_add (parade->spacing, (LuVec){ extra, extra }), loose };
}

/* Square to the line, on the side that is nearer their way. */
static LuVec
get_front (const LuParade *parade)
{
  LuVec square = lu_vec_right (lu_vec_unit (lu_vec_sub (parade->to, parade->from)));

  return lu_vec_scale (square, lu_vec_dot (square, parade->forward) < 0 ? -1 : 1);
}

static void
fit_across (Block *block, const LuParade *parade, double length)
{
  LuVec along = lu_vec_unit (lu_vec_sub (parade->to, parade->from));

  if (parade->ranks == 0)
    block->files = divide_up (
        parade->count, divide_up (parade->count, MAX (count_room (length, block->step.x), 2)));
  block->front = lu_vec_mix (parade->from, parade->to, 0.5);
  block->forward = get_front (parade);

  /* A short line tells little of which way a deep body lies behind it. */
  if ((divide_up (parade->count, block->files) - 1) * block->step.y > length
      && lu_vec_dot (block->forward, parade->forward) > NEARLY_SQUARE)
    {
      block->forward = parade->forward;
      block->skew =
          lu_vec_dot (along, block->forward) / lu_vec_dot (along, lu_vec_right (block->forward));
    }
  block->step.x = MAX (length / hypot (1, block->skew) / MAX (block->files - 1, 1),
                       parade->spacing.x - LU_ELBOW_ROOM / 2);
}

static void
fit_along (Block *block, const LuParade *parade, double length)
{
  guint nearest_ranks = (guint) MIN (round (length / block->step.y), LU_MAX_PIECES) + 1;

  if (parade->array == LU_ARRAY_COLUMN && parade->ranks == 0)
    block->files = MAX (divide_up (parade->count, nearest_ranks), 2);
  block->forward = lu_vec_unit (lu_vec_sub (parade->to, parade->from));
  block->step.y = MAX (length / MAX (divide_up (parade->count, block->files) - 1, 1),
                       parade->spacing.y - LU_ELBOW_ROOM / 2);
}

/* Hollow, and facing outwards. */
static void
add_square (GArray *spots, const LuParade *parade, double length)
{
  double front = divide_up (parade->count, 4) * parade->spacing.x;
  double half = MAX (length, front + parade->spacing.y) / 2;
  Block side = { .forward = length > 0 ? get_front (parade) : parade->forward };
  LuVec middle = lu_vec_step (lu_vec_mix (parade->from, parade->to, 0.5), side.forward,
                              length > 0 ? -half : 0);

  for (guint i = 0; i < 4; i++)
    {
      side.files = (parade->count + 3 - i) / 4;
      side.front = lu_vec_step (middle, side.forward, half);
      side.step.x = (2 * half - parade->spacing.y) / side.files;
      add_block (spots, &side, side.files);
      side.forward = lu_vec_right (side.forward);
    }
}

GArray *
lu_formation_lay_out (const LuParade *parade)
{
  GArray *spots = lu_array_new (LuPost);
  double length = lu_vec_distance (parade->from, parade->to);
  guint behind;
  Block block = make_block (parade);

  if (parade->array == LU_ARRAY_SQUARE && parade->count >= FEWEST_IN_SQUARE)
    {
      add_square (spots, parade, length);
      return spots;
    }

  behind = divide_up (parade->count, block.files) - 1;
  if (length == 0)
    block.front = lu_vec_step (block.front, block.forward, behind * block.step.y / 2);
  else if (parade->array == LU_ARRAY_FILE || parade->array == LU_ARRAY_COLUMN)
    fit_along (&block, parade, length);
  else
    fit_across (&block, parade, length);
  add_block (spots, &block, parade->count);
  return spots;
}

/* The fourth power makes one long way dearer than several short ones. */
static double
get_cost (LuVec origin, const LuPost *spot)
{
  LuVec way = lu_vec_sub (spot->at, origin);

  return lu_vec_dot (way, way) * lu_vec_dot (way, way);
}

void
lu_formation_match (GArray *spots, const LuVec *origins)
{
  LuPost *all = &g_array_index (spots, LuPost, 0);
  gboolean bettered = TRUE;

  for (int pass = 0; pass < MATCHING_PASSES && bettered; pass++)
    {
      bettered = FALSE;
      for (guint i = 0; i < spots->len; i++)
        for (guint j = i + 1; j < spots->len; j++)
          if (get_cost (origins[i], &all[j]) + get_cost (origins[j], &all[i])
              < get_cost (origins[i], &all[i]) + get_cost (origins[j], &all[j]) - 1e-9)
            {
              LuPost first = all[i];

              all[i] = all[j];
              all[j] = first;
              bettered = TRUE;
            }
    }
}
