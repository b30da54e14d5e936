/* Gaps between outlines and the search for neighbours, against brute force. */
#include "measure/lu-crowd.h"

#define SAMPLE_STEP 0.01

static LuPiece
random_piece (GRand *rand, double spread)
{
  LuPiece piece = { .kind = g_rand_int_range (rand, 0, LU_N_KINDS) };

  piece.at.x = lu_length_from_inches (g_rand_double_range (rand, -spread, spread));
  piece.at.y = lu_length_from_inches (g_rand_double_range (rand, -spread, spread));
  piece.facing = g_rand_boolean (rand) ? g_rand_int_range (rand, 0, 360 * LU_DEGREE)
                                       : g_rand_int_range (rand, 0, 4) * 90 * LU_DEGREE;
  return piece;
}

static double
distance_to_box (LuVec point, double half_width, double half_length)
{
  return hypot (MAX (fabs (point.x) - half_width, 0), MAX (fabs (point.y) - half_length, 0));
}

/* LW-2 once more, in the piece's own frame and with none of the code under test. */
static double
distance_to_piece (const LuPiece *piece, LuVec point)
{
  LuVec forward = lu_vec_from_heading (piece->facing);
  LuVec offset = lu_vec_sub (point, lu_piece_centre (piece));
  LuVec own = { lu_vec_cross (offset, forward), lu_vec_dot (offset, forward) };

  if (piece->kind == LU_KIND_GUN)
    return fmin (distance_to_box (own, 0.375, 4), distance_to_box (own, 1.5, 1));
  return fmax (distance_to_box (own, 0, piece->kind == LU_KIND_CAVALRY ? 0.75 : 0) - 0.375, 0);
}

static double
sample_segment (const LuPiece *piece, LuVec from, LuVec to, const LuPiece *other)
{
  LuVec forward = lu_vec_from_heading (piece->facing);
  int n_steps = (int) (lu_vec_distance (from, to) / SAMPLE_STEP) + 1;
  double least = HUGE_VAL;

  for (int i = 0; i <= n_steps; i++)
    {
      LuVec own = lu_vec_mix (from, to, (double) i / n_steps);
      LuVec ahead = lu_vec_step (lu_piece_centre (piece), forward, own.y);

      least = fmin (least,
                    distance_to_piece (other, lu_vec_step (ahead, lu_vec_right (forward), own.x)));
    }
  return least;
}

static double
sample_box (const LuPiece *piece, double x, double y, const LuPiece *other)
{
  LuVec corners[] = { { -x, -y }, { x, -y }, { x, y }, { -x, y }, { -x, -y } };
  double least = HUGE_VAL;

  for (int i = 0; i < 4; i++)
    least = fmin (least, sample_segment (piece, corners[i], corners[i + 1], other));
  return least;
}

static double
sample_gap (const LuPiece *a, const LuPiece *b)
{
  double half = a->kind == LU_KIND_CAVALRY ? 0.75 : 0;

  if (a->kind == LU_KIND_GUN && b->kind == LU_KIND_GUN)
    return fmin (sample_box (a, 0.375, 4, b), sample_box (a, 1.5, 1, b));
  return fmax (sample_segment (a, (LuVec){ 0, -half }, (LuVec){ 0, half }, b) - 0.375, 0);
}

static void
test_gaps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (LuTable) table = lu_table_new ();

  for (int i = 0; i < 3000; i++)
    {
      LuPiece a = random_piece (rand, 4);
      LuPiece b = random_piece (rand, 4);
      LuOutline first = lu_piece_outline (&a, &table->figures);
      LuOutline second = lu_piece_outline (&b, &table->figures);
      LuVec between = { 0, 0 };
      double gap = fmax (lu_outline_gap (&first, &second, &between), 0);
      double sampled = a.kind <= b.kind ? sample_gap (&a, &b) : sample_gap (&b, &a);

      g_assert_cmpfloat_with_epsilon (gap, sampled, SAMPLE_STEP);
      g_assert_cmpfloat_with_epsilon (gap, fmax (lu_outline_gap (&second, &first, NULL), 0), 1e-9);
      if (gap == 0)
        continue;
      g_assert_cmpfloat_with_epsilon (distance_to_piece (&a, between), gap / 2, 1e-6);
      g_assert_cmpfloat_with_epsilon (distance_to_piece (&b, between), gap / 2, 1e-6);
    }
}

/* The wider spread is far beyond the grid, which wraps round. */
static void
test_neighbours (gconstpointer spread)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (LuTable) table = lu_table_new ();
  g_autoptr (LuCrowd) crowd = NULL;

  for (int i = 0; i < 150; i++)
    {
      g_autofree char *name = g_strdup_printf ("p%d", i);
      LuPiece piece = random_piece (rand, GPOINTER_TO_INT (spread));

      piece.name = g_intern_string (name);
      lu_table_add (table, &piece);
    }
  crowd = lu_crowd_new (table);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      LuOutline outline = lu_piece_outline (piece, &table->figures);
      double distance = g_rand_double (rand) * GPOINTER_TO_INT (spread) / 2;
      g_autoptr (GArray) found = lu_crowd_find (crowd, &outline, distance, piece);
      guint count = 0;

      LU_FOREACH (const LuPiece, other, table->pieces)
        count += other != piece && lu_within (lu_pieces_gap (table, piece, other), distance);
      g_assert_cmpuint (found->len, ==, count);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shape/gaps", test_gaps);
  g_test_add_data_func ("/shape/neighbours-in-a-crush", GINT_TO_POINTER (15), test_neighbours);
  g_test_add_data_func ("/shape/neighbours-on-a-lawn", GINT_TO_POINTER (400), test_neighbours);
  return g_test_run ();
}
