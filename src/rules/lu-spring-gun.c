/* A shot from a spring gun, real or simulated. */
#include "rules/lu-common.h"
#include "rules/lu-pick.h"

gboolean
lu_suits_gunner (const LuPiece *piece, gconstpointer gun)
{
  return piece->side == ((const LuPiece *) gun)->side && lu_piece_is_armed_man (piece)
         && lu_piece_is_mirrored (piece);
}

static GPtrArray *
simulate (LuHearing *hearing,
          const LuPiece *gun,
          LuVec target,
          gboolean drops,
          LuEvent *event,
          GError **error)
{
  g_autoptr (GPtrArray) lying = lu_hearing_pick (hearing, hearing->order->over,
                                                 &(LuPick){ lu_suits_gunner, .data = gun }, error);
  g_autoptr (LuGunnery) gunnery = NULL;
  LuDice dice = lu_dice_for (lu_hearing_get_dice (hearing, gun->name), gun->turn.shots);
  const LuBoltPoint *last;
  GPtrArray *fallen;
  LuShot *shot;

  if (lying == NULL
      || !lu_pieces_require (lying, lu_suits_gunner, gun,
                             _ ("“{piece}” is not an armed man of the gun’s side"), error))
    return NULL;
  if (!lu_piece_is_mirrored (gun))
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE,
                    _ ("“%s” is not mirrored, so its shot cannot be simulated; say who fell"),
                    gun->name);
      return NULL;
    }

  g_ptr_array_extend_and_steal (lying, hearing->book->list_lying (hearing->table, gun));
  gunnery = lu_gunnery_new (hearing->table, gun, lying);
  if (drops && !event->by_hand)
    {
      event->by_hand = TRUE;
      event->elevation = lu_gunnery_find_drop (gunnery, target);
    }
  shot = hearing->ruling->shot =
      lu_gunnery_shoot (gunnery, (LuAim){ target, event->by_hand, event->elevation }, &dice);
  last = &g_array_index (shot->path, LuBoltPoint, shot->path->len - 1);
  event->rest = lu_point_from_vec ((LuVec){ last->x, last->y });
  event->rest = (LuPoint){ CLAMP (event->rest.x, -LU_LENGTH_MAX, LU_LENGTH_MAX),
                           CLAMP (event->rest.y, -LU_LENGTH_MAX, LU_LENGTH_MAX) };

  fallen = g_ptr_array_new ();
  LU_FOREACH (const LuCasualty, casualty, shot->dead)
    lu_pieces_add (fallen, lu_table_get (hearing->table, casualty->piece));
  return fallen;
}

LuEvent
lu_shot_event_new (const LuPiece *gun, LuPoint at)
{
  gboolean swings =
      lu_piece_is_mirrored (gun) && lu_point_exists (at) && !lu_point_equal (at, gun->at);

  return (LuEvent){ LU_EVENT_SHOT, gun->name, .at = at, .rest = LU_NOWHERE,
                    .facing = swings ? lu_heading_from_vec (
                                  lu_vec_sub (lu_vec_from_point (at), lu_piece_centre (gun)))
                                     : gun->facing };
}

GPtrArray *
lu_hearing_shoot (LuHearing *hearing,
                  const LuPiece *gun,
                  gboolean drops,
                  LuEvent *event,
                  GError **error)
{
  const LuOrder *order = hearing->order;
  g_autoptr (GPtrArray) fallen = NULL;
  LuPoint at;
  LuVec target;

  if (!lu_hearing_locate (hearing, &order->at, &at, error))
    return NULL;
  *event = lu_shot_event_new (gun, at);
  event->by_hand = order->value != NULL;
  if (event->by_hand
      && !(lu_read_number (order->value, LU_NUMBER_REAL, hearing->table->unit, &event->elevation,
                           error)
           && lu_event_check (event, error)))
    return NULL;
  target = lu_vec_from_point (at);
  fallen = order->fell != NULL ? lu_hearing_pick (
               hearing, order->fell, &(LuPick){ lu_suits_man, lu_rank_by_distance, &target }, error)
                               : simulate (hearing, gun, target, drops, event, error);
  return fallen != NULL
                 && lu_pieces_require (fallen, lu_suits_man, NULL,
                                       _ ("“{piece}” is a gun, not a man"), error)
             ? g_steal_pointer (&fallen)
             : NULL;
}
