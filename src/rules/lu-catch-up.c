/* The players have gone on without the mirror. */
#include "rules/lu-common.h"
#include "rules/lu-pick.h"

static void
make_stale (LuHearing *hearing, const LuPiece *piece)
{
  if (lu_piece_is_fresh (piece))
    lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_STALE, piece->name });
}

gboolean
lu_judge_stale (LuHearing *hearing, GError **error)
{
  g_autoptr (GPtrArray) pieces = lu_hearing_pick_mirrored (hearing, error);

  if (pieces == NULL)
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    make_stale (hearing, piece);
  return TRUE;
}

/* With no number, it is that side's next move. The moves passed over are not settled: a roll call
 * books what came of them. */
gboolean
lu_judge_catch_up (LuHearing *hearing, GError **error)
{
  const LuTable *table = hearing->table;
  const LuOrder *order = hearing->order;
  g_autoptr (GPtrArray) kept = lu_hearing_pick (hearing, order->except, &(LuPick){ NULL }, error);
  int now = lu_table_number_turn (table, table->move, table->to_move);
  int move = order->move != LU_NOT_GIVEN
                 ? order->move
                 : table->move + (lu_table_number_turn (table, table->move, order->side) <= now);
  int then = lu_table_number_turn (table, move, order->side);

  if (kept == NULL)
    return FALSE;
  if (!lu_table_is_in_play (table))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("Only a battle that is in play can be caught up with"));
  if (then < now)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The log is already past that move; undo or amend it instead"));

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (!lu_pieces_have (kept, piece))
      make_stale (hearing, piece);
  if (then > now)
    lu_hearing_emit (
        hearing, &(LuEvent){ LU_EVENT_TURN, .side = order->side, .turn = { move, table->first } });
  return TRUE;
}
