/* What a gun may do (LW-9, LW-10, LW-14 to LW-16). */
#include "rules/little-wars/lu-lw.h"

/* Inches from the trail's end within which a man is taken to stand at it. */
#define TRAIL_REACH 1.5
#define TRAIL_MEN 2

LwCall
lw_call_zone (const LwField *field, const LuPiece *gun, const LuNeighbour *man)
{
  LuOutline outline = lu_piece_outline (gun, &field->table->figures);
  LwCall call = { LW_TOPIC_NEAR,
                  man->piece,
                  gun,
                  field->numbers.gun_zone,
                  field->numbers.gun_zone - man->gap,
                  lu_outline_nearest (&outline, lu_piece_centre (man->piece)) };

  return lw_call (field, call, lw_get_error (man->piece, gun));
}

static GArray *
find_near (const LwField *field, const LuPiece *gun)
{
  if (!lu_piece_is_mirrored (gun))
    return lu_array_new (LuNeighbour);
  return lu_crowd_find_armed (field->crowd, gun, field->numbers.gun_zone + field->doubt, gun->side);
}

/* LW-14: the LuNeighbour who serve it. */
GArray *
lw_find_crew (const LwField *field, const LuPiece *gun)
{
  GArray *crew = find_near (field, gun);

  for (guint i = crew->len; i-- > 0;)
    if (!lw_call_zone (field, gun, &g_array_index (crew, LuNeighbour, i)).yes)
      g_array_remove_index (crew, i);
  return crew;
}

LwTally
lw_tally_crew (const LwField *field, const LuPiece *gun)
{
  g_autoptr (GArray) near = find_near (field, gun);
  LwTally tally = { 0 };

  LU_FOREACH (const LuNeighbour, man, near)
    {
      LwCall call = lw_call_zone (field, gun, man);

      lw_tally_add (&tally, &call);
    }
  return tally;
}

/* The men of @side who might stand by @gun, for all that the mirror knows. */
int
lw_count_might_stand_by (const LuTable *table, const LuPiece *gun, LuSide side)
{
  LuCensus census = lu_table_count (table, side);

  return lu_piece_is_fresh (gun) ? lw_count_unknown (table, side, NULL)
                                 : lu_census_men (&census, LU_STATE_ARMED);
}

gboolean
lw_has_unmirrored_crew (const LwField *field, const LuPiece *gun)
{
  const LuAnswer *answer = lu_answer_find (field->table, "crew", gun->name);
  g_auto (LwTally) crew = { 0 };

  if (answer == NULL || !answer->yes)
    return FALSE;
  crew = lw_tally_crew (field, gun);
  return crew.count - crew.stale + lw_count_might_stand_by (field->table, gun, gun->side)
         >= field->numbers.gun_crew;
}

/* LW-10, and command by command (LW-35). */
gboolean
lw_has_marched (const LuTable *table, const LuPiece *gun)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->turn.marched && lu_piece_master (piece) == gun->side
        && (piece->side == gun->side ? piece->command : NULL) == gun->command)
      return TRUE;
  return FALSE;
}

/* LW-9; the defender of LW-32 may fire at once. */
gboolean
lw_is_too_early (const LwField *field, LuSide side)
{
  const LuTable *table = field->table;

  return table->move < field->numbers.first_shot_move
         && !(lw_get_game (table) == LW_GAME_DEFENCE && table->game.defender == side);
}

static void
check_in_action (LuHearing *hearing, const LwField *field, const LuPiece *gun)
{
  g_auto (LwTally) crew = lw_tally_crew (field, gun);
  g_autofree char *zone = lu_length_format (field->numbers.gun_zone, field->table->unit);
  int needed = (int) field->numbers.gun_crew;

  if (lw_is_enough (hearing, &crew, needed, lw_count_might_stand_by (field->table, gun, gun->side),
                    (LwQuery){ "crew", gun->name, gun->side },
                    /* Translators: "Are 4 Red within 6 in of g1?" */
                    ngettext ("Is %d %s within %s of %s?", "Are %d %s within %s of %s?", needed),
                    needed, lu_table_get_side_name (field->table, gun->side), zone, gun->name))
    return;
  lu_hearing_fault (hearing, LW_FAULT_OUT_OF_ACTION, gun,
                    &(LuFault){ .count = crew.count < needed ? crew.count : crew.count - crew.stale,
                                .needed = needed,
                                .limit = lu_length_from_inches (field->numbers.gun_zone) });
}

void
lw_check_gun (LuHearing *hearing, const LwField *field, const LuPiece *gun, gboolean firing)
{
  const LwNumbers *numbers = &field->numbers;

  lw_check_turn (hearing, gun);
  if (firing && lw_is_too_early (field, gun->side))
    lu_hearing_fault (hearing, LW_FAULT_TOO_EARLY, gun,
                      &(LuFault){ .needed = (int) numbers->first_shot_move });
  if (lw_has_marched (field->table, gun))
    lu_hearing_fault (hearing, LW_FAULT_GUNS_FIRST, gun, NULL);
  if (gun->boxed)
    lu_hearing_fault (hearing, LW_FAULT_BOXED, gun, NULL);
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
static gboolean
is_trail_manned (const LwField *field, const LuPiece *gun)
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
  if (gun->boxed)
    return g_strdup (_ ("In a box"));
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
          && !gun->boxed && !lw_has_marched (table, gun);
  status.may_move = ready && gun->turn.shots == 0 && !gun->turn.moved;
  status.may_fire = ready && !gun->turn.moved && gun->turn.shots < field->numbers.gun_shots
                    && !lw_is_too_early (field, gun->side);
  status.wants_trail = gun->turn.shots > 0 && lu_piece_is_mirrored (gun) && status.men >= TRAIL_MEN
                       && !is_trail_manned (field, gun);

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
