/* A shot, and the two men at the trail afterwards (LW-15, LW-16, LW-18). */
#include "rules/little-wars/lu-lw.h"
#include "rules/lu-common.h"

/* A taken place at the trail is given up for the next clear one behind it. */
#define TRAIL_STEP 0.25
#define TRAIL_TRIES 12

/* LW-18: the gun's own men lie down to be fired over. */
GPtrArray *
lw_list_lying (const LuTable *table, const LuPiece *gun)
{
  g_autoptr (LwField) field = lw_field_new (table);
  g_autoptr (GArray) crew = lw_find_crew (field, gun);
  GPtrArray *lying = g_ptr_array_new ();

  LU_FOREACH (const LuNeighbour, man, crew)
    lu_pieces_add (lying, man->piece);
  return lying;
}

/* In a line behind the wheel on @hand (-1 left, 1 right), or as near as there is room.
 * He goes to LU_NOWHERE if there is none. */
static LuStep
step_to_trail (const LwField *field, const LuPiece *gun, GPtrArray *pair, guint index, int hand)
{
  const LuFigures *figures = &field->table->figures;
  LuVec forward = lu_vec_from_heading (gun->facing);
  LuVec end = lu_vec_step (lu_piece_centre (gun), forward, figures->gun_length / -2);
  LuVec place = lu_vec_step (end, lu_vec_right (forward),
                             hand * (figures->wheels_width - figures->infantry_width) / 2);
  LuPiece man = *(const LuPiece *) pair->pdata[index];

  /* The trail may overhang the back line, and he with it, like a man who has yet to move. */
  man.turn.moved = FALSE;
  man.facing = gun->facing;
  for (int i = 0; i <= 2 * TRAIL_TRIES; i++)
    {
      /* Behind it first; then in front. */
      man.at = lu_point_from_vec (
          lu_vec_step (place, forward, TRAIL_STEP * (i <= TRAIL_TRIES ? -i : i - TRAIL_TRIES)));
      if (lu_going_has_room (&field->going, &man, 2 * field->numbers.clearance, pair))
        return (LuStep){ pair->pdata[index], man.at, man.facing, gun->error };
    }
  return (LuStep){ pair->pdata[index], LU_NOWHERE, man.facing };
}

static double
rank_across (const LuPiece *man, gconstpointer gun)
{
  return lu_vec_dot (lu_piece_centre (man),
                     lu_vec_right (lu_vec_from_heading (((const LuPiece *) gun)->facing)));
}

static double
rank_for_trail (const LuPiece *man, gconstpointer data)
{
  const LuPiece *gun = data;
  LuVec behind = lu_vec_step (lu_piece_centre (gun), lu_vec_from_heading (gun->facing), -4);

  return lu_rank_by_distance (man, &behind);
}

static GPtrArray *
find_nearest_pair (const LwField *field, const LuPiece *gun)
{
  g_autoptr (GArray) crew = lw_find_crew (field, gun);
  GPtrArray *pair = g_ptr_array_new ();

  LU_FOREACH (const LuNeighbour, man, crew)
    lu_pieces_add (pair, man->piece);
  lu_pieces_sort (pair, rank_for_trail, gun);
  g_ptr_array_set_size (pair, MIN ((int) pair->len, 2));
  return pair;
}

/* With NULL @who, the two nearest. */
static gboolean
man_trail (LuHearing *hearing, const LuPiece *gun, GArray *who, GError **error)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GArray) legs = lu_array_new (LuMarch);
  g_autoptr (GPtrArray) pair = NULL;

  if (!lu_piece_is_mirrored (gun))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is not mirrored"), gun->name);
  pair = who != NULL ? lu_hearing_pick (hearing, who,
                                        &(LuPick){ lu_suits_gunner, rank_for_trail, gun }, error)
                     : find_nearest_pair (field, gun);
  if (pair == NULL
      || !lu_pieces_require (pair, lu_suits_gunner, gun,
                             _ ("“{piece}” is not an armed man of the gun’s side"), error))
    return FALSE;
  if (pair->len == 0 || pair->len > 2)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The trail of “%s” takes two men, not %u"),
                    gun->name, pair->len);

  lu_pieces_sort (pair, rank_across, gun);
  for (guint i = 0; i < pair->len; i++)
    {
      LuMarch leg = { step_to_trail (field, gun, pair, i, i == 0 ? -1 : 1), gun, LW_PART_TRAIL };

      if (!lu_point_exists (leg.step.to))
        {
          lu_hearing_note (hearing, _ ("The mirror has no room at the trail of %s (LW-16)."),
                           gun->name);
          return TRUE;
        }
      g_array_append_val (legs, leg);
    }
  lw_march (hearing, field, legs, FALSE);
  return TRUE;
}

gboolean
lw_judge_fire (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  const LuPiece *gun = lu_hearing_find_gun (hearing, error);
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GPtrArray) fallen = NULL;
  LuEvent event;

  fallen = gun != NULL ? lu_hearing_shoot (hearing, gun, FALSE, &event, error) : NULL;
  if (fallen == NULL)
    return FALSE;

  lw_check_gun (hearing, field, gun, TRUE);
  lu_hearing_emit (hearing, &event);
  lw_take_out (hearing, fallen, LU_STATE_DEAD, LU_CAUSE_SHOT);

  if (order->trail != NULL && order->trail->len > 0)
    return man_trail (hearing, gun, order->trail, error);
  if (lw_field_get_gun_status (field, gun).wants_trail)
    lu_hearing_note (hearing,
                     _ ("When %s has done firing, two men stand at the end of its trail (LW-16)."),
                     gun->name);
  return TRUE;
}

gboolean
lw_judge_trail (LuHearing *hearing, GError **error)
{
  const LuPiece *gun = lu_hearing_find_gun (hearing, error);

  if (gun == NULL)
    return FALSE;
  lw_check_turn (hearing, gun);
  return man_trail (hearing, gun, hearing->order->with, error);
}
