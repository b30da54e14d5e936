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
  LuGunnery *self = g_atomic_rc_box_new0 (LuGunnery);

  lu_numbers_read (numbers, lu_gunnery_numbers, &self->physics);
  lu_numbers_read (numbers, lu_figure_numbers, &self->figures);
  self->axle = lu_piece_centre (gun);
  self->facing = lu_vec_from_heading (gun->facing);
  self->terrain = lu_terrain_new (ground, guns, &self->physics);
  self->troops = lu_troops_new (men, &self->figures, &self->physics, self->terrain);
  self->bounds =
      lu_grid_box_join (lu_terrain_get_bounds (self->terrain), self->troops->grid.bounds);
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

LuGunnery *
lu_gunnery_new_butts (const LuNumbers *numbers, double range, LuVec *target)
{
  const LuPiece gun = { .kind = LU_KIND_GUN };
  LuPiece man = { .kind = LU_KIND_INFANTRY };
  g_autoptr (GPtrArray) men = g_ptr_array_new ();
  g_autoptr (GArray) guns = lu_array_new (LuOutline);
  LuFigures figures;
  LuGunnery *self;

  lu_numbers_read (numbers, lu_figure_numbers, &figures);
  man.at.y = lu_length_from_inches (figures.gun_length / 2 + range);
  lu_pieces_add (men, &man);
  self = build (numbers, NULL, &gun, men, guns);
  self->n_pieces = 1;
  *target = lu_piece_centre (&man);
  return self;
}

LuGunnery *
lu_gunnery_ref (const LuGunnery *self)
{
  return g_atomic_rc_box_acquire ((LuGunnery *) self);
}

static void
clear_gunnery (gpointer data)
{
  LuGunnery *self = data;

  lu_terrain_free (self->terrain);
  lu_troops_free (self->troops);
}

void
lu_gunnery_free (LuGunnery *self)
{
  g_atomic_rc_box_release_full (self, clear_gunnery);
}

static LuShot *
trace_shot (const LuLaying *laying, LuToll *toll, LuScatter scatter)
{
  LuBolt bolt = lu_laying_release (laying, &toll->gunnery->physics, scatter);
  LuShot *shot = g_new (LuShot, 1);

  shot->path = lu_array_new (LuBoltPoint);
  lu_bolt_follow (&bolt, toll, shot->path);
  shot->dead = lu_toll_list_dead (toll);
  lu_toll_reset (toll);
  return shot;
}

LuShot *
lu_gunnery_shoot (const LuGunnery *self, LuAim aim, LuDice *dice)
{
  g_autoptr (LuToll) toll = lu_toll_new (self);
  LuLaying laying = lu_laying_new (self, aim);

  return trace_shot (&laying, toll, dice != NULL ? lu_scatter_roll (dice) : LU_NO_SCATTER);
}

LuShot *
lu_gunnery_fire (const LuGunnery *self, LuVec target, LuDice *dice)
{
  return lu_gunnery_shoot (self, lu_aim_at (target), dice);
}

void
lu_shot_free (LuShot *self)
{
  g_array_unref (self->path);
  g_array_unref (self->dead);
  g_free (self);
}

GPtrArray *
lu_gunnery_sample (const LuGunnery *self, LuAim aim, guint n_shots, guint64 seed)
{
  GPtrArray *shots = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_shot_free);
  g_autoptr (LuToll) toll = lu_toll_new (self);
  LuLaying laying = lu_laying_new (self, aim);

  for (guint shot = 0; shot < n_shots; shot++)
    g_ptr_array_add (shots, trace_shot (&laying, toll, lu_scatter_for_shot (seed, shot)));
  return shots;
}

double
lu_gunnery_measure_hit (const LuNumbers *numbers, double range, guint n_shots, guint64 seed)
{
  LuVec target;
  g_autoptr (LuGunnery) gunnery = lu_gunnery_new_butts (numbers, range, &target);
  g_autoptr (LuPrediction) prediction = lu_gunnery_predict (gunnery, target, n_shots, seed);

  /* A lone man dies of any touch (LW-18). */
  return prediction->any_down;
}
