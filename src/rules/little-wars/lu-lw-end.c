/* The end of a move: melees, then escorts, then guns (LW-27), then the other side's turn. */
#include "rules/little-wars/lu-lw.h"

static gboolean
settle_melees (LuHearing *hearing, const LwField *field, GError **error)
{
  g_ptr_array_unref (hearing->ruling->fights);
  hearing->ruling->fights = lw_find_melees (field);
  lw_weigh_melees (hearing, field);
  return lw_book_fates (hearing, field, error);
}

static gboolean
has_passed_axle (const LuTable *table, const LuPiece *man, const LuPiece *gun)
{
  LuHeading attack = lu_side_forward (man->side);

  LU_FOREACH (const LuApproach, approach, table->approaches)
    if (approach->man == man->id && approach->gun == gun->id)
      attack = approach->heading;
  return lu_vec_dot (lu_vec_from_point (lu_point_sub (man->at, gun->at)),
                     lu_vec_from_heading (attack))
         > LU_TOLERANCE;
}

/* Whether a man who is not mirrored stands by a gun that the mirror shows abandoned. */
gboolean
lw_is_defended (LuHearing *hearing, const LuPiece *gun)
{
  g_autofree char *zone =
      lu_length_format (lw_read_numbers (hearing->table).gun_zone, hearing->table->unit);

  return lw_count_unmirrored (hearing->table, gun->side) > 0
         && lu_hearing_ask (hearing, "defender", gun->name, _ ("Is any man of %s within %s of %s?"),
                            lu_table_get_side_name (hearing->table, gun->side), zone, gun->name);
}

/* LW-27 */
static gboolean
is_captured (LuHearing *hearing, const LwField *field, const LuPiece *gun)
{
  LuSide enemy = lu_side_other (gun->side);
  g_autoptr (GArray) defenders = lw_find_crew (field, gun);
  g_autoptr (GArray) attackers =
      lu_crowd_find_armed (field->crowd, gun, field->numbers.gun_zone, enemy);
  int needed = (int) field->numbers.gun_captors;
  int past = 0;

  if (defenders->len > 0 || attackers->len == 0)
    return FALSE;
  LU_FOREACH (const LuNeighbour, man, attackers)
    past += has_passed_axle (field->table, man->piece, gun);

  if (past < needed && past + lw_count_unmirrored (field->table, enemy) >= needed
      && lu_hearing_ask (hearing, "captors", gun->name,
                         /* Translators: "Have 4 Red passed the axle of g1?" */
                         ngettext ("Has %d %s passed the axle of %s?",
                                   "Have %d %s passed the axle of %s?", needed),
                         needed, lu_table_get_side_name (field->table, enemy), gun->name))
    past = needed;
  return past >= needed && !lw_is_defended (hearing, gun);
}

static void
remind (LuHearing *hearing, const LwField *field, const LuPiece *gun)
{
  LuGunStatus status = lw_field_get_gun_status (field, gun);

  if (status.wants_trail)
    lu_hearing_note (hearing,
                     _ ("%s fired, and should have two men at the end of its trail (LW-16)."),
                     gun->name);
  if (gun->turn.moved && !status.in_action)
    lu_hearing_note (hearing,
                     _ ("%s moved, and the men who went with it should have stayed by it (LW-17)."),
                     gun->name);
}

static gboolean
is_mirrored_gun (const LuPiece *piece)
{
  return lu_piece_is_gun (piece) && lu_piece_is_mirrored (piece);
}

gboolean
lw_judge_end (LuHearing *hearing, GError **error)
{
  const LuTable *table = hearing->table;
  g_autoptr (LwField) field = lw_field_new (table);
  LuSide next = lu_side_other (table->to_move);

  lw_check_in_play (hearing);
  if (table->move == 0)
    return TRUE;

  LU_FOREACH (const LuPiece, gun, table->pieces)
    if (is_mirrored_gun (gun) && (gun->turn.moved || gun->turn.shots > 0))
      remind (hearing, field, gun);
  if (!settle_melees (hearing, field, error))
    return FALSE;
  lw_release_unescorted (hearing, field, table->to_move);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (is_mirrored_gun (piece) && is_captured (hearing, field, piece))
      lu_hearing_set_holder (hearing, piece, lu_side_other (piece->side), LU_CAUSE_CAPTURE);

  /* LW-25: a man freed on his own back line need not walk to it. */
  LU_FOREACH (const LuPiece, man, table->pieces)
    if (man->state == LU_STATE_FREED && man->side == table->to_move && !man->turn.freed
        && lu_piece_is_mirrored (man) && lw_touches_back_line (table, man, man->side))
      lu_hearing_set_state (hearing, man, LU_STATE_ARMED, LU_CAUSE_BACK_LINE);

  lu_hearing_emit (hearing,
                   &(LuEvent){ LU_EVENT_TURN, .side = next,
                               .turn = { table->move + (next == table->first), table->first } });
  return TRUE;
}
