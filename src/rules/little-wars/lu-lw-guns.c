/* What a gun may do (LW-9, LW-10, LW-14 to LW-16). */
#include "rules/little-wars/lu-lw.h"

/* Inches from the trail's end within which a man is taken to stand at it. */
#define TRAIL_REACH 1.5
#define TRAIL_MEN 2

/* LW-14: the LuNeighbour who serve it. */
GArray *
lw_find_crew (const LwField *field, const LuPiece *gun)
{
  if (!lu_piece_is_mirrored (gun))
    return lu_array_new (LuNeighbour);
  return lu_crowd_find_armed (field->crowd, gun, field->numbers.gun_zone, gun->side);
}

/* The men who might stand by @gun, for all that the mirror knows. */
static int
count_possible_crew (const LwField *field, const LuPiece *gun)
{
  g_autoptr (GArray) crew = lw_find_crew (field, gun);
  LuCensus census = lu_table_count (field->table, gun->side);

  return lu_piece_is_mirrored (gun)
             ? (int) crew->len + lw_count_unmirrored (field->table, gun->side)
             : lu_census_men (&census, LU_STATE_ARMED);
}

gboolean
lw_has_unmirrored_crew (const LwField *field, const LuPiece *gun)
{
  const LuAnswer *answer = lu_answer_find (field->table, "crew", gun->name);

  return answer != NULL && answer->yes
         && count_possible_crew (field, gun) >= field->numbers.gun_crew;
}

/* LW-10 */
gboolean
lw_has_marched (const LuTable *table, LuSide side)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->turn.marched && lu_piece_master (piece) == side)
      return TRUE;
  return FALSE;
}

static void
check_in_action (LuHearing *hearing, const LwField *field, const LuPiece *gun)
{
  g_autoptr (GArray) crew = lw_find_crew (field, gun);
  g_autofree char *zone = lu_length_format (field->numbers.gun_zone, field->table->unit);
  int needed = (int) field->numbers.gun_crew;

  if ((int) crew->len >= needed)
    return;
  if (count_possible_crew (field, gun) >= needed
      && lu_hearing_ask (
          hearing, "crew", gun->name,
          /* Translators: "Are 4 Red within 6 in of g1?" */
          ngettext ("Is %d %s within %s of %s?", "Are %d %s within %s of %s?", needed), needed,
          lu_table_get_side_name (field->table, gun->side), zone, gun->name))
    return;
  lu_hearing_fault (hearing, LW_FAULT_OUT_OF_ACTION, gun,
                    &(LuFault){ .count = (int) crew->len,
                                .needed = needed,
                                .limit = lu_length_from_inches (field->numbers.gun_zone) });
}

void
lw_check_gun (LuHearing *hearing, const LwField *field, const LuPiece *gun, gboolean firing)
{
  const LwNumbers *numbers = &field->numbers;

  lw_check_turn (hearing, gun);
  if (firing && field->table->move < numbers->first_shot_move)
    lu_hearing_fault (hearing, LW_FAULT_TOO_EARLY, gun,
                      &(LuFault){ .needed = (int) numbers->first_shot_move });
  if (lw_has_marched (field->table, gun->side))
    lu_hearing_fault (hearing, LW_FAULT_GUNS_FIRST, gun, NULL);
  check_in_action (hearing, field, gun);
  if (firing && gun->turn.moved)
    lu_hearing_fault (hearing, LW_FAULT_HAS_MOVED, gun, NULL);
  if (!firing && gun->turn.shots > 0)
    lu_hearing_fault (hearing, LW_FAULT_HAS_FIRED, gun, NULL);
  if (firing && gun->turn.shots >= numbers->gun_shots)
    lu_hearing_fault (
        hearing, LW_FAULT_NO_SHOTS, gun,
        &(LuFault){ .count = (int) gun->turn.shots + 1, .needed = (int) numbers->gun_shots });
}

/* LW-16 */
gboolean
lw_is_trail_manned (const LwField *field, const LuPiece *gun)
{
  LuOutline end =
      lu_outline_of_point (lu_vec_step (lu_piece_centre (gun), lu_vec_from_heading (gun->facing),
                                        field->table->figures.gun_length / -2));
  g_autoptr (GArray) near = lu_crowd_find (field->crowd, &end, TRAIL_REACH, gun);
  int count = 0;

  LU_FOREACH (const LuNeighbour, man, near)
    count += man->piece->side == gun->side && lu_piece_is_armed_man (man->piece);
  return count >= TRAIL_MEN;
}

static char *
summarise (const LwField *field, const LuPiece *gun, const LuGunStatus *status)
{
  int left = (int) field->numbers.gun_shots - (int) gun->turn.shots;
  g_autoptr (GArray) enemies = NULL;

  if (!lu_piece_is_on_field (gun))
    return g_strdup (gun->state == LU_STATE_RETIRED ? _ ("Taken off the field") : _ ("Lost"));
  if (!status->in_action && !lu_piece_is_mirrored (gun))
    return g_strdup (_ ("Not mirrored"));
  if (!status->in_action)
    {
      enemies = lu_crowd_find_armed (field->crowd, gun, field->numbers.gun_zone,
                                     lu_side_other (gun->side));
      return g_strdup_printf (enemies->len > 0 && status->men > 0
                                  ? _ ("In dispute: %d of %d men")
                                  : _ ("Out of action: %d of %d men"),
                              status->men, status->needed);
    }
  if (gun->turn.moved)
    return g_strdup (_ ("Moved"));
  if (gun->turn.shots > 0 && status->may_fire)
    return g_strdup_printf (ngettext ("%d shot left", "%d shots left", left), left);
  if (gun->turn.shots > 0)
    return g_strdup (status->wants_trail ? _ ("Fired; two men to the trail") : _ ("Fired"));
  if (status->may_fire)
    return g_strdup (_ ("May fire or move"));
  if (status->may_move)
    return g_strdup (_ ("May move"));
  return g_strdup (_ ("In action"));
}

LuGunStatus
lw_field_get_gun_status (const LwField *field, const LuPiece *gun)
{
  const LuTable *table = field->table;
  g_autoptr (GArray) crew = lw_find_crew (field, gun);
  g_autofree char *summary = NULL;
  LuGunStatus status = { (int) crew->len, (int) field->numbers.gun_crew, field->numbers.gun_zone };
  gboolean ready;

  status.in_action = lu_piece_is_on_field (gun)
                     && (status.men >= status.needed || lw_has_unmirrored_crew (field, gun));
  ready = status.in_action && lu_table_is_in_play (table) && table->to_move == gun->side
          && !lw_has_marched (table, gun->side);
  status.may_move = ready && gun->turn.shots == 0 && !gun->turn.moved;
  status.may_fire = ready && !gun->turn.moved && gun->turn.shots < field->numbers.gun_shots
                    && table->move >= field->numbers.first_shot_move;
  status.wants_trail = gun->turn.shots > 0 && lu_piece_is_mirrored (gun) && status.men >= TRAIL_MEN
                       && !lw_is_trail_manned (field, gun);

  summary = summarise (field, gun, &status);
  g_strlcpy (status.summary, summary, sizeof status.summary);
  return status;
}

LuGunStatus
lw_get_gun_status (const LuTable *table, const LuPiece *gun)
{
  g_autoptr (LwField) field = lw_field_new (table);

  return lw_field_get_gun_status (field, gun);
}
