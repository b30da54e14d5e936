#include "ballistics/lu-gunnery-private.h"
#include "ballistics/lu-laying.h"

/* @men lists LuPiece, and @guns is an array of LuOutline. */
static LuGunnery *
build (const LuNumbers *numbers,
       const LuGround *ground,
       const LuPiece *gun,
       GPtrArray *men,
       GArray *guns)
{
  LuGunnery *self = g_new0 (LuGunnery, 1);

  lu_numbers_read (numbers, lu_gunnery_numbers, &self->physics);
  lu_numbers_read (numbers, lu_figure_numbers, &self->figures);
  self->axle = lu_piece_centre (gun);
  self->facing = lu_vec_from_heading (gun->facing);
  self->terrain = lu_terrain_new (ground, guns, &self->physics);
  self->troops = lu_troops_new (men, &self->figures, &self->physics, self->terrain);
  return self;
}

LuGunnery *
lu_gunnery_new (const LuTable *table, const LuPiece *gun, GPtrArray *lying)
{
  g_autofree gboolean *absent = g_new0 (gboolean, table->pieces->len);
  g_autoptr (GPtrArray) men = g_ptr_array_new ();
  g_autoptr (GArray) guns = lu_array_new (LuOutline);
  LuGunnery *self;

  g_return_val_if_fail (lu_point_exists (gun->at), NULL);

  if (lying != NULL)
    LU_FOREACH_PTR (const LuPiece, piece, lying)
      absent[piece->id] = TRUE;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      if (piece->id == gun->id || absent[piece->id] || !lu_piece_is_mirrored (piece))
        continue;
      if (lu_piece_is_gun (piece))
        {
          LuOutline outline = lu_piece_outline (piece, &table->figures);

          g_array_append_val (guns, outline);
        }
      else
        lu_pieces_add (men, piece);
    }

  self = build (table->numbers, lu_ground_get (table), gun, men, guns);
  self->n_pieces = table->pieces->len;
  return self;
}

void
lu_gunnery_free (LuGunnery *self)
{
  lu_terrain_free (self->terrain);
  lu_troops_free (self->troops);
  g_free (self);
}

LuShot *
lu_gunnery_fire (const LuGunnery *self, LuVec target, LuDice *dice)
{
  g_autoptr (LuToll) toll = lu_toll_new (self);
  LuLaying laying = lu_laying_new (self, target);
  LuShot *shot = g_new (LuShot, 1);

  shot->path = lu_array_new (LuBoltPoint);
  lu_bolt_follow (lu_laying_release (&laying, &self->physics, dice), toll, shot->path);
  shot->dead = lu_toll_list_dead (toll);
  return shot;
}

void
lu_shot_free (LuShot *self)
{
  g_array_unref (self->path);
  g_array_unref (self->dead);
  g_free (self);
}

/* Adds one to a piece's place in @deaths for each shot that kills him. */
static void
count_deaths (const LuGunnery *self, LuVec target, guint n_shots, guint64 seed, GArray *deaths)
{
  g_autoptr (LuToll) toll = lu_toll_new (self);
  LuLaying laying = lu_laying_new (self, target);

  for (guint shot = 0; shot < n_shots; shot++)
    {
      LuDice dice = lu_dice_for (lu_dice_new (seed), shot);

      lu_bolt_follow (lu_laying_release (&laying, &self->physics, &dice), toll, NULL);
      for (guint i = 0; i < toll->n_dead; i++)
        {
          const LuStander *man = &g_array_index (self->troops->men, LuStander, toll->dead[i]);

          g_array_index (deaths, double, man->piece) += 1;
        }
      lu_toll_reset (toll);
    }
}

LuPrediction *
lu_gunnery_predict (const LuGunnery *self, LuVec target, guint n_shots, guint64 seed)
{
  LuPrediction *prediction = g_new0 (LuPrediction, 1);

  prediction->chances = g_array_set_size (lu_array_new (double), self->n_pieces);
  count_deaths (self, target, n_shots, seed, prediction->chances);
  LU_FOREACH (double, chance, prediction->chances)
    {
      *chance /= MAX (n_shots, 1);
      prediction->mean_down += *chance;
    }
  return prediction;
}

void
lu_prediction_free (LuPrediction *self)
{
  g_array_unref (self->chances);
  g_free (self);
}

double
lu_gunnery_measure_hit (const LuNumbers *numbers, double range, guint n_shots, guint64 seed)
{
  const LuPiece gun = { .kind = LU_KIND_GUN };
  LuPiece man = { .kind = LU_KIND_INFANTRY };
  g_autoptr (GPtrArray) men = g_ptr_array_new ();
  g_autoptr (GArray) guns = lu_array_new (LuOutline);
  g_autoptr (LuGunnery) gunnery = NULL;
  g_autoptr (LuPrediction) prediction = NULL;
  LuFigures figures;

  lu_numbers_read (numbers, lu_figure_numbers, &figures);
  man.at.y = lu_length_from_inches (figures.gun_length / 2 + range);
  lu_pieces_add (men, &man);
  gunnery = build (numbers, NULL, &gun, men, guns);
  gunnery->n_pieces = 1;

  /* A lone man dies of any touch (LW-18). */
  prediction = lu_gunnery_predict (gunnery, lu_piece_centre (&man), n_shots, seed);
  return prediction->mean_down;
}
