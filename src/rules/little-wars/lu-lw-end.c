/* The end of a move: melees, then escorts, then guns (LW-27), then the other side's turn. */
#include "rules/little-wars/lu-lw.h"

static LwCall
call_axle (const LwField *field, const LuPiece *man, const LuPiece *gun)
{
  LuHeading attack = lu_side_forward (man->side);
  LwCall call = { LW_TOPIC_PAST, man, gun, .goal = lu_piece_centre (gun) };

  LU_FOREACH (const LuApproach, approach, field->table->approaches)
    if (approach->man == man->id && approach->gun == gun->id)
      attack = approach->heading;

  /* A man who is level with the axle has not passed it. */
  call.margin =
      lu_vec_dot (lu_vec_from_point (lu_point_sub (man->at, gun->at)), lu_vec_from_heading (attack))
      - 2 * LU_TOLERANCE - 2e-9;
  return lw_call (field, call, lw_get_error (man, gun));
}

/* Each must be both within the zone and past the axle; of two doubts, the zone's is asked first. */
static LwTally
count_captors (const LwField *field, const LuPiece *gun, GArray *near)
{
  LwTally tally = { 0 };

  LU_FOREACH (const LuNeighbour, man, near)
    {
      LwCall zone = lw_call_zone (field, gun, man);
      LwCall axle = call_axle (field, man->piece, gun);
      gboolean is_zone_open = zone.close && !zone.answered;
      LwCall call = is_zone_open || !zone.yes ? zone : axle;

      if (!axle.yes && !(axle.close && !axle.answered))
        call = axle;
      call.yes = zone.yes && axle.yes;
      lw_tally_add (&tally, &call);
      if (zone.answered && call.topic != LW_TOPIC_NEAR)
        lw_tally_keep (&tally, &zone);
    }
  return tally;
}

gboolean
lw_is_defended (LuHearing *hearing, const LuPiece *gun, const LwTally *defenders)
{
  g_autofree char *zone =
      lu_length_format (lw_read_numbers (hearing->table).gun_zone, hearing->table->unit);

  return lw_is_enough (
      hearing, defenders, 1, lw_count_might_stand_by (hearing->table, gun, gun->side),
      (LwQuery){ "defender", gun->name, gun->side }, _ ("Is any man of %s within %s of %s?"),
      lu_table_get_side_name (hearing->table, gun->side), zone, gun->name);
}

/* LW-27 */
static gboolean
is_captured (LuHearing *hearing, const LwField *field, const LuPiece *gun)
{
  LuSide enemy = lu_side_other (gun->side);
  int needed = (int) field->numbers.gun_captors;
  g_autoptr (GArray) attackers =
      lu_crowd_find_armed (field->crowd, gun, field->numbers.gun_zone + field->doubt, enemy);
  g_auto (LwTally) defenders = { 0 };
  g_auto (LwTally) captors = { 0 };
  gboolean are_enough;

  if (attackers->len == 0)
    return FALSE;
  defenders = lw_tally_crew (field, gun);
  if (defenders.sure > 0)
    {
      lw_tally_ask (&defenders, hearing, FALSE);
      return FALSE;
    }

  captors = count_captors (field, gun, attackers);
  are_enough = lw_is_enough (
      hearing, &captors, needed, lw_count_might_stand_by (field->table, gun, enemy),
      (LwQuery){ "captors", gun->name, enemy },
      /* Translators: "Have 4 Red passed the axle of g1?" */
      ngettext ("Has %d %s passed the axle of %s?", "Have %d %s passed the axle of %s?", needed),
      needed, lu_table_get_side_name (field->table, enemy), gun->name);
  return (are_enough || lw_tally_hangs (&captors, needed))
         && !lw_is_defended (hearing, gun, &defenders) && are_enough;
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
  lw_disclose (hearing, field);
  lw_weigh_melees (hearing, field);
  if (!lw_book_fates (hearing, field, error))
    return FALSE;
  lw_release_unescorted (hearing, field, table->to_move);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (is_mirrored_gun (piece) && is_captured (hearing, field, piece))
      lu_hearing_set_holder (hearing, piece, lu_side_other (piece->side), LU_CAUSE_CAPTURE);

  /* LW-25: a man freed on his own back line need not walk to it. */
  LU_FOREACH (const LuPiece, man, table->pieces)
    if (man->state == LU_STATE_FREED && man->side == table->to_move && !man->turn.freed
        && lu_piece_is_fresh (man) && lu_piece_touches_back_line (table, man, man->side))
      lu_hearing_set_state (hearing, man, LU_STATE_ARMED, LU_CAUSE_BACK_LINE);

  lw_end_game_move (hearing, field);
  lw_insist (hearing);
  lu_hearing_emit (hearing,
                   &(LuEvent){ LU_EVENT_TURN, .side = next,
                               .turn = { table->move + (next == table->first), table->first } });
  return TRUE;
}
