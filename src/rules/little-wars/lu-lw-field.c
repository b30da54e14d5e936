/* The measurements and checks that several clauses share. */
#include "rules/little-wars/lu-lw.h"

/* LW-36 */
static void
lengthen_moves (LwNumbers *numbers)
{
  numbers->infantry_move *= numbers->long_move;
  numbers->cavalry_move *= numbers->long_move;
  numbers->gun_move *= numbers->long_move;
  numbers->horse_gun_move *= numbers->long_move;
}

static double
find_doubt (const LuTable *table)
{
  LuLength worst = 0;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->error > worst && lu_piece_is_mirrored (piece))
      worst = piece->error;
  return G_SQRT2 * lu_inches (worst);
}

static double
get_leg_allowance (const LuGoing *going, GArray *legs, const LuMarch *leg)
{
  return lw_get_leg_allowance (going->data, legs, leg);
}

LwField *
lw_field_new (const LuTable *table)
{
  LwField *self = g_new (LwField, 1);

  *self = (LwField){ table, lu_ground_get (table), lw_read_numbers (table), lu_crowd_new (table),
                     find_doubt (table) };
  if (self->numbers.long_move > 1 && lw_are_armies_apart (table, self->numbers.long_move_until))
    lengthen_moves (&self->numbers);
  self->going = (LuGoing){ table,
                           self->ground,
                           self->crowd,
                           self->numbers.clearance,
                           (self->numbers.clearance + self->numbers.contact) / 2,
                           TRUE,
                           lw_get_origin,
                           get_leg_allowance,
                           self };
  return self;
}

void
lw_field_free (LwField *self)
{
  lu_crowd_free (self->crowd);
  g_free (self);
}

void
lw_field_refresh (LwField *self)
{
  lu_crowd_free (self->crowd);
  self->going.crowd = self->crowd = lu_crowd_new (self->table);
  self->doubt = find_doubt (self->table);
}

double
lw_get_allowance (const LwNumbers *numbers, LuKind kind)
{
  double allowances[LU_N_KINDS] = { numbers->infantry_move, numbers->cavalry_move,
                                    numbers->gun_move };

  return allowances[kind];
}

/* LW-11: from where he began the move. LW-6: in move 1, from his back line, but see LW-32. */
LuVec
lw_get_origin (const LuTable *table, const LuPiece *piece)
{
  LuVec origin =
      lu_vec_from_point (lu_point_exists (piece->turn.from) ? piece->turn.from : piece->at);

  if (table->move == 1 && piece->state == LU_STATE_ARMED && lw_get_game (table) != LW_GAME_DEFENCE)
    origin.y = lu_table_get_back_line (table, piece->side);
  return origin;
}

/* The armed men (LW-3) who could be anywhere, leaving out those that @busy marks by id. */
int
lw_count_unknown (const LuTable *table, LuSide side, const guint8 *busy)
{
  int count = 0;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    count += piece->side == side && lu_piece_is_armed_man (piece) && !lu_piece_is_fresh (piece)
             && (busy == NULL || !busy[piece->id]);
  return count;
}

gboolean
lw_check_in_play (LuHearing *hearing)
{
  if (!lu_table_is_in_play (hearing->table) && hearing->ruling->faults->len == 0)
    lu_hearing_fault (hearing,
                      hearing->table->result != LU_RESULT_NONE ? LW_FAULT_OVER : LW_FAULT_NOT_BEGUN,
                      NULL, NULL);
  return lu_table_is_in_play (hearing->table);
}

/* LW-7; a prisoner moves in his captor's move (LW-23). */
void
lw_check_turn (LuHearing *hearing, const LuPiece *piece)
{
  if (lw_check_in_play (hearing) && !piece->stale
      && lu_piece_master (piece) != hearing->table->to_move)
    lu_hearing_fault (hearing, LW_FAULT_NOT_YOUR_MOVE, piece, NULL);
  if (piece->turn.freed)
    lu_hearing_fault (hearing, LW_FAULT_JUST_FREED, piece, NULL);
}

/* LW-4 and LW-12. */
void
lw_check_standing (LuHearing *hearing, const LwField *field, const LuPiece *piece)
{
  static const LwFault faults[] = { [LU_STANDING_OFF_FIELD] = LW_FAULT_OFF_FIELD,
                                    [LU_STANDING_IN_BARRIER] = LW_FAULT_IN_BARRIER,
                                    [LU_STANDING_TOO_CLOSE] = LW_FAULT_TOO_CLOSE };
  LuFault facts;
  LuStanding standing = lu_going_check_standing (&field->going, piece, &facts);

  if (standing != LU_STANDING_CLEAR)
    lu_hearing_fault (hearing, faults[standing], piece, &facts);
}
