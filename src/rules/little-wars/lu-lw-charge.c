/* The order "charge": the foremost come into contact (LW-19), and the rest close up behind. */
#include "rules/little-wars/lu-lw.h"

/* LW-27: in pairs, on either hand and well past the axle. */
static void
overrun (const LwField *field, GArray *legs, const LuPiece *gun, LuStep bearing)
{
  g_autoptr (LuRoom) room = lu_going_make_room (&field->going, legs);
  const LuFigures *figures = &field->table->figures;
  LuVec forward = lu_vec_from_heading (bearing.facing);
  LuVec beyond = lu_vec_step (lu_piece_centre (gun), forward, figures->wheels_length);

  for (guint i = 0; i < legs->len; i++)
    {
      LuStep *step = &g_array_index (legs, LuMarch, i).step;
      guint pair = i / 2;
      double aside = figures->wheels_width / 2
                     + lu_formation_get_spacing (figures, step->piece->kind).x * (pair + 0.5);

      *step = (LuStep){ step->piece,
                        lu_point_from_vec (lu_vec_step (beyond, lu_vec_right (forward),
                                                        i % 2 == 0 ? aside : -aside)),
                        bearing.facing, bearing.error };
    }
  lu_going_settle (&field->going, room, legs, 0, TRUE);
}

static gboolean
is_target (const LuPiece *piece, gconstpointer data)
{
  return piece->state == LU_STATE_ARMED && lu_piece_is_mirrored (piece);
}

static gboolean
is_armed_enemy (const LuPiece *piece, gconstpointer target)
{
  return lu_piece_is_armed_man (piece) && piece->side != ((const LuPiece *) target)->side;
}

/* A gun stands for its men, if it has any. */
static GPtrArray *
list_men (const LwField *field, GPtrArray *pieces)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      g_autoptr (GArray) crew = lu_piece_is_gun (piece) ? lw_find_crew (field, piece) : NULL;

      for (guint i = 0; crew != NULL && i < crew->len; i++)
        lu_pieces_add (men, g_array_index (crew, LuNeighbour, i).piece);
      if (crew == NULL)
        lu_pieces_add (men, piece);
    }
  return men;
}

static gboolean
charge_at (LuHearing *hearing, LwField *field, GPtrArray *men, GPtrArray *named, GError **error)
{
  g_autoptr (GPtrArray) targets = list_men (field, named);
  LuStep bearing;
  g_autoptr (GArray) legs =
      lu_marches_new_for_charge (men, named, hearing->order->within, &bearing);

  LU_FOREACH_PTR (const LuPiece, man, men)
    lw_check_turn (hearing, man);
  if (targets->len == 0)
    overrun (field, legs, named->pdata[0], bearing);
  else if (!lu_going_charge (&field->going, legs, targets, bearing, field->numbers.melee_zone / 2,
                             error))
    return FALSE;
  lw_march (hearing, field, legs, FALSE);
  return TRUE;
}

gboolean
lw_judge_charge (LuHearing *hearing, GError **error)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GPtrArray) named =
      lu_hearing_pick (hearing, hearing->order->against, &(LuPick){ is_target }, error);
  g_autoptr (GPtrArray) men = NULL;

  if (named == NULL || !lu_pieces_require_mirrored (named, error)
      || !lu_pieces_require (named, is_target, NULL,
                             _ ("“{piece}” is not armed, and cannot be charged"), error))
    return FALSE;
  if (named->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A charge needs an enemy"));

  men = lw_pick_movers (hearing, hearing->order->who, lu_vec_from_point (lu_pieces_middle (named)),
                        error);
  if (men == NULL || !lu_pieces_require_unboxed (men, error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, target, named)
    if (!lu_pieces_require (men, is_armed_enemy, target,
                            _ ("“{piece}” is not an armed man of the other side"), error))
      return FALSE;
  return charge_at (hearing, field, men, named, error);
}
