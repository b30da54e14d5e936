#include "ballistics/lu-response.h"

#include "ballistics/lu-laying.h"

/* The errors are cut into bands that widen away from the aim, so that a tight scatter and a wild
 * one are both finely covered. Degrees. */
#define N_ACROSS 256
#define N_UP 64
#define NARROWEST 0.1
#define WIDEST 80.0

struct LuResponse
{
  guint8 hits[N_ACROSS][N_UP];
};

/* The error at @place, which runs from 0 to @n_bands. */
static double
get_error (double place, int n_bands)
{
  return NARROWEST * sinh (asinh (WIDEST / NARROWEST) * (2 * place / n_bands - 1));
}

/* Multiples of the golden ratio spread a band's shots evenly over it. */
static double
stagger (int index)
{
  return fmod (0.5 + index * 0.6180339887498949, 1);
}

LuResponse *
lu_response_new (const LuGunnery *gunnery, LuAim aim)
{
  LuResponse *self = g_new (LuResponse, 1);
  g_auto (LuLaying) laying = lu_laying_new (gunnery, aim);

  lu_laying_survey (&laying, gunnery);
  for (int i = 0; i < N_ACROSS; i++)
    for (int j = 0; j < N_UP; j++)
      {
        LuBolt bolt = lu_laying_release_off (
            &laying, &gunnery->physics,
            get_error (i + stagger (j), N_ACROSS) * LU_RADIANS_PER_DEGREE,
            get_error (j + stagger (i), N_UP) * LU_RADIANS_PER_DEGREE,
            lu_scatter_for_shot (0, i * N_UP + j).speed * gunnery->physics.scatter_speed);

        self->hits[i][j] = lu_bolt_find_touch (&bolt, gunnery, gunnery->troops) != NULL;
      }
  return self;
}

void
lu_response_free (LuResponse *self)
{
  g_free (self);
}

/* The share of shots that falls in each band. The outermost take all that lies beyond. */
static void
share_out (double deviation, int n_bands, double *shares)
{
  double below = 0;

  for (int i = 0; i < n_bands; i++)
    {
      double next = i + 1 < n_bands
                        ? lu_normal_share (get_error (i + 1, n_bands) / fmax (deviation, 1e-9))
                        : 1;

      shares[i] = next - below;
      below = next;
    }
}

void
lu_response_weigh (const LuResponse *self,
                   const double *across,
                   guint n_across,
                   const double *up,
                   guint n_up,
                   double *chances)
{
  g_autofree double *by_band = g_new0 (double, (gsize) n_up *N_ACROSS);
  double shares[N_ACROSS];

  for (guint u = 0; u < n_up; u++)
    {
      share_out (up[u], N_UP, shares);
      for (int i = 0; i < N_ACROSS; i++)
        for (int j = 0; j < N_UP; j++)
          by_band[u * N_ACROSS + i] += self->hits[i][j] * shares[j];
    }
  for (guint a = 0; a < n_across; a++)
    {
      share_out (across[a], N_ACROSS, shares);
      for (guint u = 0; u < n_up; u++)
        {
          double chance = 0;

          for (int i = 0; i < N_ACROSS; i++)
            chance += by_band[u * N_ACROSS + i] * shares[i];
          chances[a * n_up + u] = MIN (chance, 1);
        }
    }
}
