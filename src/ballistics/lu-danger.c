#include "ballistics/lu-danger.h"

#include "ballistics/lu-job-private.h"
#include "ballistics/lu-laying.h"

/* Cells of two inches on a floor of 10 by 8 feet. */
#define USUAL_CELLS 2880
#define MOST_CELLS 250000
#define BATCH_CELLS 32

/* The shots fired at a cell by the end of each pass over the floor. */
#define N_SHOTS 127
static const guint pass_ends[] = { 7, 31, 63, 95, N_SHOTS };

typedef struct
{
  guint8 n_shots, n_hits;
} Tally;

struct LuDanger
{
  LuJob job;
  GPtrArray *gunneries;
  LuDangerMap shape; /* with no chances */
  guint batches_per_pass;
  LuScatter scatters[N_SHOTS]; /* the same at every cell, so the map has no speckle */
  Tally *tallies;              /* for each cell, one for each gun */
};

static guint
count_cells (const LuDanger *self)
{
  return self->shape.columns * self->shape.rows;
}

static LuVec
get_middle (const LuDanger *self, guint cell)
{
  guint row = cell / self->shape.columns;

  return (LuVec){ (cell % self->shape.columns + 0.5) * self->shape.cell,
                  (row + 0.5) * self->shape.cell };
}

static gboolean
can_stand (const LuDanger *self, guint cell)
{
  const LuGunnery *gunnery = self->gunneries->pdata[0];
  LuSpot spot = lu_terrain_probe (gunnery->terrain, get_middle (self, cell));

  return spot.level == spot.ground && !spot.water;
}

static gboolean
touches (const LuGunnery *gunnery, const LuLaying *laying, const LuTroops *man, LuScatter scatter)
{
  LuBolt bolt = lu_laying_release (laying, &gunnery->physics, scatter);

  return lu_bolt_find_touch (&bolt, gunnery, man) != NULL;
}

/* A gunner who cannot reach a man's chest tries for his head. */
static LuLaying
lay (const LuGunnery *gunnery, const LuTroops *man, LuVec at)
{
  LuLaying usual = lu_laying_new (gunnery, lu_aim_at (at));
  LuLaying high;

  if (touches (gunnery, &usual, man, LU_NO_SCATTER))
    return usual;
  high = lu_laying_new_at_height (gunnery, at, gunnery->figures.infantry_height);
  return touches (gunnery, &high, man, LU_NO_SCATTER) ? high : usual;
}

static Tally
fire_at (const LuDanger *self, const LuGunnery *gunnery, const LuTroops *man, LuVec at, guint pass)
{
  LuLaying laying = lay (gunnery, man, at);
  Tally tally = { 0 };

  for (guint shot = pass > 0 ? pass_ends[pass - 1] : 0; shot < pass_ends[pass]; shot++)
    {
      tally.n_shots++;
      tally.n_hits += touches (gunnery, &laying, man, self->scatters[shot]) ? 1 : 0;
    }
  return tally;
}

static void
fire_at_cell (LuDanger *self, guint cell, guint pass)
{
  const LuGunnery *first = self->gunneries->pdata[0];
  LuVec at = get_middle (self, cell);
  LuTroops *man = lu_troops_new_lone (at, &first->figures, &first->physics, first->terrain);

  for (guint i = 0; i < self->gunneries->len; i++)
    {
      Tally tally = fire_at (self, self->gunneries->pdata[i], man, at, pass);
      Tally *sum = &self->tallies[cell * self->gunneries->len + i];

      g_mutex_lock (&self->job.mutex);
      sum->n_shots += tally.n_shots;
      sum->n_hits += tally.n_hits;
      g_mutex_unlock (&self->job.mutex);
    }
  lu_troops_free (man);
}

static void
fire_batch (LuJob *job, guint batch)
{
  LuDanger *self = (LuDanger *) job;
  guint first = batch % self->batches_per_pass * BATCH_CELLS;

  for (guint cell = first; cell < MIN (first + BATCH_CELLS, count_cells (self)); cell++)
    if (can_stand (self, cell))
      fire_at_cell (self, cell, batch / self->batches_per_pass);
}

static void
clear_danger (LuJob *job)
{
  LuDanger *self = (LuDanger *) job;

  g_ptr_array_unref (self->gunneries);
  g_free (self->tallies);
}

static LuDangerMap
choose_shape (LuVec size, double cell)
{
  /* The second term is for a floor that is all length. */
  if (!(cell > 0 && ceil (size.x / cell) * ceil (size.y / cell) <= MOST_CELLS))
    cell = fmax (sqrt (size.x * size.y / USUAL_CELLS), fmax (size.x, size.y) / USUAL_CELLS);
  return (LuDangerMap){ (guint) ceil (size.x / cell), (guint) ceil (size.y / cell), cell };
}

LuDanger *
lu_danger_new (GPtrArray *gunneries, LuVec size, double cell)
{
  static const LuJobKind kind = { sizeof (LuDanger), fire_batch, clear_danger };
  LuDangerMap shape;
  LuDanger *self;
  guint per_pass;

  g_return_val_if_fail (size.x > 0 && size.y > 0, NULL);

  shape = choose_shape (size, cell);
  per_pass = gunneries->len > 0 ? (shape.columns * shape.rows + BATCH_CELLS - 1) / BATCH_CELLS : 0;
  self = lu_job_new (&kind, per_pass * G_N_ELEMENTS (pass_ends));
  self->shape = shape;
  self->batches_per_pass = per_pass;
  self->gunneries = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_gunnery_free);
  LU_FOREACH_PTR (const LuGunnery, gunnery, gunneries)
    g_ptr_array_add (self->gunneries, lu_gunnery_ref (gunnery));
  for (guint shot = 0; shot < N_SHOTS; shot++)
    self->scatters[shot] = lu_scatter_evenly (shot);
  self->tallies = g_new0 (Tally, count_cells (self) * gunneries->len);
  return self;
}

void
lu_danger_free (LuDanger *self)
{
  lu_job_abandon (&self->job);
}

LuJob *
lu_danger_get_job (LuDanger *self)
{
  return &self->job;
}

/* Lowers @n_shots to the fewest that the chance rests on. */
static double
find_worst (const LuDanger *self, guint cell, guint *n_shots)
{
  const Tally *tallies = &self->tallies[cell * self->gunneries->len];
  double worst = NAN;

  for (guint i = 0; i < self->gunneries->len; i++)
    {
      *n_shots = MIN (*n_shots, tallies[i].n_shots);
      if (tallies[i].n_shots == 0)
        return NAN;
      worst = fmax (worst, (double) tallies[i].n_hits / tallies[i].n_shots);
    }
  return worst;
}

LuDangerMap *
lu_danger_dup_map (LuDanger *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->job.mutex);
  LuDangerMap *map = g_memdup2 (&self->shape, sizeof self->shape);

  map->n_shots = N_SHOTS;
  map->chances = g_new0 (double, count_cells (self));
  for (guint cell = 0; cell < count_cells (self) && self->gunneries->len > 0; cell++)
    map->chances[cell] =
        can_stand (self, cell) ? find_worst (self, cell, &map->n_shots) : (double) NAN;
  return map;
}

void
lu_danger_map_free (LuDangerMap *self)
{
  g_free (self->chances);
  g_free (self);
}

double
lu_danger_map_get (const LuDangerMap *self, LuVec point)
{
  double column = floor (point.x / self->cell);
  double row = floor (point.y / self->cell);

  if (!(column >= 0 && column < self->columns && row >= 0 && row < self->rows))
    return NAN;
  return self->chances[(guint) row * self->columns + (guint) column];
}
