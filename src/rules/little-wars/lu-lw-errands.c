/* Men whose places the program chooses: a gun's crew, and prisoners with their escort. */
#include "rules/little-wars/lu-lw.h"

static gboolean
can_serve (const LuPiece *man, gconstpointer side)
{
  return lu_piece_is_armed_man (man) && (int) man->side == GPOINTER_TO_INT (side) && !man->boxed;
}

/* Those whom the order names "with"; else the @count of @side's armed men nearest to @point. */
static GPtrArray *
pick_hands (LuHearing *hearing, LuSide side, LuVec point, guint count, GError **error)
{
  g_autoptr (GPtrArray) men = lu_hearing_pick (
      hearing, hearing->order->with, &(LuPick){ can_serve, .data = GINT_TO_POINTER (side) }, error);

  if (men == NULL
      || !lu_pieces_require (men, can_serve, GINT_TO_POINTER (side),
                             _ ("“{piece}” is not an armed man of that side"), error))
    return NULL;
  if (hearing->order->with != NULL)
    return g_steal_pointer (&men);
  LU_FOREACH (const LuPiece, man, hearing->table->pieces)
    if (can_serve (man, GINT_TO_POINTER (side)) && lu_piece_is_mirrored (man))
      lu_pieces_add (men, man);
  lu_pieces_sort (men, lu_rank_by_distance, &point);
  g_ptr_array_set_size (men, (int) MIN (men->len, count));
  return g_steal_pointer (&men);
}

/* LW-16: the first two at the end of the trail; the others in pairs, out from the wheels. */
static GArray *
list_posts (const LuFigures *figures, const LuPiece *gun, GPtrArray *men)
{
  GArray *spots = lu_array_new (LuPost);
  LuVec spacing = lu_formation_get_spacing_of (figures, men);
  LuVec forward = lu_vec_from_heading (gun->facing);

  for (guint i = 0; i < men->len; i++)
    {
      int file = ((int) i - 2) / 4;
      int rank = ((int) i - 2) / 2 % 2;
      LuVec offset = i < 2 ? (LuVec){ (figures->wheels_width - figures->infantry_width) / 2,
                                      figures->gun_length / -2 }
                           : (LuVec){ figures->wheels_width / 2 + spacing.x * (file + 0.6),
                                      -spacing.y * rank };
      LuPost spot = { lu_vec_step (lu_piece_centre (gun), forward, offset.y), gun->facing };

      spot.at = lu_vec_step (spot.at, lu_vec_right (forward), i % 2 == 0 ? -offset.x : offset.x);
      g_array_append_val (spots, spot);
    }
  return spots;
}

static GArray *
post_crew (const LuHearing *hearing, const LuPiece *gun, GPtrArray *men)
{
  g_autoptr (GArray) spots = list_posts (&hearing->table->figures, gun, men);
  g_autofree LuVec *origins = g_new (LuVec, men->len);
  GArray *steps = lu_array_new (LuStep);

  for (guint i = 0; i < men->len; i++)
    origins[i] = lu_piece_centre (lu_piece_is_mirrored (men->pdata[i]) ? men->pdata[i] : gun);
  lu_formation_match (spots, origins);
  for (guint i = 0; i < men->len; i++)
    {
      LuStep step = { men->pdata[i], lu_point_from_vec (g_array_index (spots, LuPost, i).at),
                      gun->facing, MAX (gun->error, hearing->order->within) };

      g_array_append_val (steps, step);
    }
  return steps;
}

/* LW-10: those who already serve it move as part of the gun's order. */
static void
march_to_posts (LuHearing *hearing, const LuPiece *gun, GArray *steps)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GArray) legs = lu_array_new (LuMarch);
  g_autoptr (LuRoom) room = NULL;

  LU_FOREACH (const LuStep, step, steps)
    {
      gboolean serves =
          lu_within (lu_pieces_gap (field->table, gun, step->piece), field->numbers.gun_zone);

      g_array_append_vals (legs, &(LuMarch){ *step, serves ? gun : NULL }, 1);
      lw_check_turn (hearing, step->piece);
    }
  room = lu_going_make_room (&field->going, legs);
  lu_going_settle (&field->going, room, legs, 0, TRUE);
  lw_march (hearing, field, legs, FALSE);
}

static void
remind_of_crew (LuHearing *hearing, const LuPiece *gun)
{
  LuGunStatus status = lw_get_gun_status (hearing->table, gun);

  if (!status.in_action)
    lu_hearing_note (hearing, _ ("%s still has only %d of the %d men that it needs (LW-14)."),
                     gun->name, status.men, status.needed);
}

/* Men whose places are not known, or who are being put down, are simply stood there. */
gboolean
lw_judge_crew (LuHearing *hearing, GError **error)
{
  const LuPiece *gun = lu_hearing_find_gun (hearing, error);
  gboolean is_move = hearing->table->move > 0;
  g_autoptr (GPtrArray) men = NULL;
  g_autoptr (GArray) steps = NULL;

  if (gun == NULL)
    return FALSE;
  if (!lu_piece_is_mirrored (gun))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is not mirrored"), gun->name);
  men = pick_hands (hearing, gun->side, lu_piece_centre (gun),
                    (guint) lw_read_numbers (hearing->table).gun_crew, error);
  if (men == NULL)
    return FALSE;
  if (men->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("There is nobody to serve “%s”"), gun->name);

  steps = post_crew (hearing, gun, men);
  LU_FOREACH_PTR (const LuPiece, man, men)
    is_move &= lu_piece_is_mirrored (man);
  if (is_move)
    march_to_posts (hearing, gun, steps);
  else
    lu_hearing_place (hearing, steps, TRUE);
  remind_of_crew (hearing, gun);
  return TRUE;
}

static gboolean
is_prisoner_of (const LuPiece *piece, gconstpointer first)
{
  return piece->state == LU_STATE_PRISONER
         && (first == NULL || piece->side == ((const LuPiece *) first)->side);
}

/* They keep together, at the pace of the slowest. */
static double
get_pace (const LwField *field, GPtrArray *men, double pace)
{
  LU_FOREACH_PTR (const LuPiece, man, men)
    pace = MIN (pace, lw_get_allowance (&field->numbers, man->kind));
  return pace;
}

static GArray *
plan_convoy (const LuHearing *hearing,
             const LwField *field,
             GPtrArray *prisoners,
             GPtrArray *escort)
{
  double pace = get_pace (field, prisoners, get_pace (field, escort, HUGE_VAL));
  GArray *legs = lu_array_new (LuMarch);

  LU_FOREACH_PTR (const LuPiece, man, prisoners)
    {
      LuMarch leg = { lu_going_step_to_back_line (&field->going, man) };

      lu_going_cut_short (&field->going, &leg.step, pace);
      leg.step.facing = lu_side_forward (man->side);
      g_array_append_val (legs, leg);
    }

  /* Each of the escort falls in beside a share of them. */
  for (guint i = 0; i < escort->len; i++)
    {
      LuMarch leg = g_array_index (legs, LuMarch, (2 * i + 1) * prisoners->len / (2 * escort->len));

      leg.step.piece = escort->pdata[i];
      g_array_append_val (legs, leg);
    }
  LU_FOREACH (LuMarch, leg, legs)
    leg->step.error = MAX (leg->step.error, hearing->order->within);
  return legs;
}

/* LW-23: those who reach the line are past rescue. */
static void
end_convoy (LuHearing *hearing, const LwField *field, GPtrArray *prisoners)
{
  gboolean are_kept = TRUE;

  LU_FOREACH_PTR (const LuPiece, man, prisoners)
    {
      g_autoptr (GArray) near = lu_crowd_find_armed (field->crowd, man, field->numbers.escort_zone,
                                                     lu_piece_master (man));

      if (lu_piece_touches_back_line (field->table, man, lu_piece_master (man)))
        lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_LED_OFF, man->name });
      else
        are_kept &= near->len > 0;
    }
  if (!are_kept)
    lu_hearing_note (hearing, "%s", _ ("The escort has not kept up with the prisoners (LW-23)."));
}

gboolean
lw_judge_rear (LuHearing *hearing, GError **error)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GPtrArray) prisoners =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ is_prisoner_of }, error);
  g_autoptr (GPtrArray) escort = NULL;
  g_autoptr (GArray) legs = NULL;
  g_autoptr (LuRoom) room = NULL;

  if (prisoners == NULL || !lu_pieces_require_mirrored (prisoners, error)
      || !lu_pieces_require (
          prisoners, is_prisoner_of, prisoners->pdata[0],
          _ ("Only one side’s prisoners go to the rear together, and “{piece}” is not one"), error))
    return FALSE;
  escort = pick_hands (hearing, lu_piece_master (prisoners->pdata[0]),
                       lu_vec_from_point (lu_pieces_middle (prisoners)),
                       (guint) ceil (prisoners->len / field->numbers.escort_load), error);
  if (escort == NULL || !lu_pieces_require_mirrored (escort, error))
    return FALSE;

  legs = plan_convoy (hearing, field, prisoners, escort);
  room = lu_going_make_room (&field->going, legs);
  lu_going_settle (&field->going, room, legs, 0, TRUE);
  LU_FOREACH (const LuMarch, leg, legs)
    lw_check_turn (hearing, leg->step.piece);
  lw_march (hearing, field, legs, FALSE);
  end_convoy (hearing, field, prisoners);
  return TRUE;
}
