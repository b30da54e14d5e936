/* Pieces go where an order sends them: the string, where they end, and what comes of it. */
#include "rules/little-wars/lu-lw.h"

static gboolean
serves (const LuMarch *leg, const LuPiece *gun)
{
  return leg->gun == gun && leg->part == LW_PART_CREW;
}

static int
count_horsemen (GArray *legs, const LuPiece *gun)
{
  int count = 0;

  LU_FOREACH (const LuMarch, leg, legs)
    count += serves (leg, gun) && leg->step.piece->kind == LU_KIND_CAVALRY;
  return count;
}

/* LW-17 */
static double
get_gun_allowance (const LwField *field, GArray *legs, const LuPiece *gun)
{
  int horsemen = count_horsemen (legs, gun);

  if (lw_has_unmirrored_crew (field, gun))
    LU_FOREACH (const LuPiece, man, field->table->pieces)
      horsemen += man->side == gun->side && man->kind == LU_KIND_CAVALRY
                  && man->state == LU_STATE_ARMED && lu_piece_is_counted (man);
  return horsemen >= MAX (field->numbers.gun_crew, 1) ? field->numbers.horse_gun_move
                                                      : field->numbers.gun_move;
}

double
lw_get_leg_allowance (const LwField *field, GArray *legs, const LuMarch *leg)
{
  const LuPiece *piece = leg->step.piece;

  if (piece->stale)
    return HUGE_VAL;
  if (piece->boxed)
    return lw_get_box_allowance (field, piece);
  return lu_piece_is_gun (piece) ? get_gun_allowance (field, legs, piece)
                                 : lw_get_allowance (&field->numbers, piece->kind);
}

/* LW-25: a man who has rearmed in this move and goes on has been by way of his back line. */
static double
measure_by_back_line (const LwField *field, const LuStep *step)
{
  const LuPiece *man = step->piece;
  double line = lu_table_get_back_line (field->table, man->side);
  double extent = lu_figures_extent (&field->table->figures, man->kind);
  LuVec from = lw_get_origin (field->table, man);
  LuVec to = lu_vec_from_point (step->to);

  if (!man->turn.rearmed)
    return 0;
  return hypot (to.x - from.x,
                MAX (fabs (from.y - line) - extent, 0) + MAX (fabs (to.y - line) - extent, 0));
}

static void
walk (LuHearing *hearing, const LwField *field, GArray *legs, const LuMarch *leg)
{
  const LuPiece *piece = leg->step.piece;
  gboolean is_gun = lu_piece_is_gun (piece) && !piece->boxed;
  g_autoptr (GArray) path = lu_array_new (LuVec);
  double length = fmax (lu_going_measure (&field->going, &leg->step, path),
                        measure_by_back_line (field, &leg->step));
  double allowance = lw_get_leg_allowance (field, legs, leg);
  LuEvent event = lu_march_to_event (leg);

  if (!isinf (length) && !piece->stale)
    event.string = MIN (lu_length_from_inches (length), LU_LENGTH_MAX);
  if (isinf (length) && !piece->stale)
    lu_hearing_fault (hearing, LW_FAULT_NO_WAY, piece, NULL);
  else if (!lu_within (length, allowance))
    lu_hearing_fault (
        hearing, is_gun ? LW_FAULT_GUN_TOO_FAR : LW_FAULT_MAN_TOO_FAR, piece,
        &(LuFault){ .measured = event.string, .limit = lu_length_from_inches (allowance) });

  if (!piece->stale)
    lu_ruling_keep_tightest (hearing->ruling, path, length, allowance);
  if (is_gun)
    event.facing = lu_gun_face_back (piece, path, lw_get_origin (field->table, piece),
                                     lu_vec_from_point (leg->step.to));
  lu_hearing_emit (hearing, &event);
}

/* LW-17 */
static void
check_crew (LuHearing *hearing,
            const LwField *field,
            GArray *legs,
            const LuPiece *gun,
            gboolean leaving)
{
  int count = 0;

  LU_FOREACH (const LuMarch, leg, legs)
    count += serves (leg, gun)
             && (leaving
                 || lu_within (lu_pieces_gap (field->table, gun, leg->step.piece),
                               field->numbers.gun_zone));
  if (count >= field->numbers.gun_crew || lw_has_unmirrored_crew (field, gun))
    return;

  /* A gun that had too few men to begin with has been told so. */
  LU_FOREACH (const LuFault, fault, hearing->ruling->faults)
    if (g_str_equal (fault->reason, hearing->book->faults[LW_FAULT_OUT_OF_ACTION].reason))
      return;
  lu_hearing_fault (hearing, LW_FAULT_CREW_LEFT, gun,
                    &(LuFault){ .count = count,
                                .needed = (int) field->numbers.gun_crew,
                                .limit = lu_length_from_inches (field->numbers.gun_zone) });
}

/* LW-27: his direction of attack is that of the move which brings him within the gun's zone. */
static void
record_approaches (LuHearing *hearing, const LwField *field, const LuPiece *man)
{
  LuOutline outline = lu_piece_outline (man, &field->table->figures);
  g_autoptr (GArray) guns = lu_crowd_find_guns (field->crowd, &outline, field->numbers.gun_zone);
  LuPiece began = *man;

  began.at = man->turn.from;
  began.facing = man->turn.from_facing;
  LU_FOREACH (const LuNeighbour, gun, guns)
    if (gun->piece->side != man->side
        && !lu_within (lu_pieces_gap (field->table, &began, gun->piece), field->numbers.gun_zone))
      lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_APPROACH, man->name, gun->piece->name,
                                            .facing = lu_heading_from_vec (lu_vec_from_point (
                                                lu_point_sub (man->at, began.at))) });
}

static gboolean
is_in_contact (const LwField *field, const LuPiece *man)
{
  g_autoptr (GArray) enemies =
      lu_crowd_find_armed (field->crowd, man, field->numbers.contact, lu_side_other (man->side));

  return lu_piece_is_armed_man (man) && enemies->len > 0;
}

/* LW-19 leaves men in contact until the move ends. The umpire may be mending a rough drag rather
 * than recording a retreat, so this is a reminder and no fault. */
static const LuPiece *
find_charger (const LwField *field, GArray *legs)
{
  LU_FOREACH (const LuMarch, leg, legs)
    if (leg->step.piece->turn.moved && is_in_contact (field, leg->step.piece))
      return leg->step.piece;
  return NULL;
}

static void
arrive (LuHearing *hearing, const LwField *field, const LuMarch *leg)
{
  const LuPiece *piece = leg->step.piece;

  /* LW-16: a place at the trail is found for him, and is no fault. */
  if (leg->part != LW_PART_TRAIL)
    lw_check_standing (hearing, field, piece);
  if (lu_piece_is_armed_man (piece))
    record_approaches (hearing, field, piece);
}

/* Judges and makes each LuMarch. Pieces that are @leaving the field need not find room to stand. */
void
lw_march (LuHearing *hearing, LwField *field, GArray *legs, gboolean leaving)
{
  const LuPiece *charger = find_charger (field, legs);

  LU_FOREACH (const LuMarch, leg, legs)
    walk (hearing, field, legs, leg);
  lw_field_refresh (field);

  LU_FOREACH (const LuMarch, leg, legs)
    {
      if (lu_piece_is_gun (leg->step.piece) && !leg->step.piece->boxed)
        check_crew (hearing, field, legs, leg->step.piece, leaving);
      if (!leaving)
        arrive (hearing, field, leg);
    }

  /* LW-25 */
  LU_FOREACH (const LuMarch, leg, legs)
    if (!leaving && leg->step.piece->state == LU_STATE_FREED
        && lu_piece_touches_back_line (field->table, leg->step.piece, leg->step.piece->side))
      lu_hearing_set_state (hearing, leg->step.piece, LU_STATE_ARMED, LU_CAUSE_BACK_LINE);

  lw_disclose (hearing, field);
  if (charger != NULL && !is_in_contact (field, charger))
    lu_hearing_note (hearing,
                     _ ("%s was in contact, and should be left so until the move ends (LW-19)."),
                     charger->name);
}
