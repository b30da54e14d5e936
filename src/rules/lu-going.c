/* Going as far as the string allows (LW-11), and finding room there (LW-12). */
#include "rules/little-wars/lu-lw.h"

/* A rough place that is past the end of the string, or of the field, by this many times its error
 * is taken to be at the end. */
#define BENEFIT_OF_DOUBT 2

/* Where there is no room close by, it is sought this many times as far off. */
#define WIDER 3

/* LW-13: by the shortest string to the back line. */
LuStep
lw_step_to_back_line (const LwField *field, const LuPiece *piece)
{
  LuVec origin = lw_get_origin (field->table, piece);
  g_autoptr (LuReach) reach = lu_reach_new (field->ground, &origin, 1, HUGE_VAL);
  LuVec end = { origin.x, lu_table_get_back_line (field->table, lu_piece_master (piece)) };

  lu_reach_measure_to_line (reach, end.y, &end);
  return (LuStep){ piece, lu_point_from_vec (end), piece->facing, piece->error };
}

/* Along the string to the step's place, as far as @allowance. He stays if there is no way. */
void
lw_cut_short (const LwField *field, LuStep *step, double allowance)
{
  g_autoptr (GArray) path = lu_array_new (LuVec);
  double length = lw_measure_step (field, step, path);
  LuVec at = lw_get_origin (field->table, step->piece);

  if (step->piece->stale)
    return;
  if (isinf (length))
    {
      step->to = step->piece->at;
      return;
    }
  LU_FOREACH (const LuVec, bend, path)
    {
      double leg = lu_vec_distance (at, *bend);

      at = leg > allowance ? lu_vec_mix (at, *bend, allowance / leg) : *bend;
      allowance = MAX (allowance - leg, 0);
    }
  step->to = lu_point_from_vec (at);
}

/* With the pieces of @legs out of their places. */
LuRoom *
lw_room_new (const LwField *field, GArray *legs)
{
  LuRoom *room = lu_room_new (field->table, field->crowd, field->numbers.clearance);

  LU_FOREACH (const LwLeg, leg, legs)
    lu_room_vacate (room, leg->step.piece);
  return room;
}

/* Returns the string that he is now held to, which is infinite if he is plainly past it. */
static double
draw_in (const LwField *field, GArray *legs, LwLeg *leg, gboolean tethered)
{
  double allowance = lw_get_leg_allowance (field, legs, leg);
  double slack = tethered ? HUGE_VAL : BENEFIT_OF_DOUBT * lu_inches (leg->step.error);
  LuVec to = lu_vec_from_point (leg->step.to);
  LuVec inside = { CLAMP (to.x, 0, field->ground->size.x), CLAMP (to.y, 0, field->ground->size.y) };
  double length;

  if (lu_vec_distance (to, inside) <= slack && lu_vec_distance (to, inside) > 0)
    leg->step.to = lu_point_from_vec (inside);
  length = lw_measure_step (field, &leg->step, NULL);
  if (!tethered && length > allowance + slack)
    return HUGE_VAL;
  if (!lu_within (length, allowance))
    lw_cut_short (field, &leg->step, allowance);
  return allowance;
}

static LuPiece
get_standing (const LwField *field, const LwLeg *leg)
{
  LuPiece piece = lu_step_get_piece (&leg->step);

  if (lu_piece_is_gun (&piece) && !piece.boxed)
    piece.facing = lw_get_gun_facing (field, &leg->step);
  return piece;
}

static void
shift (const LwField *field, LuRoom *room, LwLeg *leg, double allowance)
{
  LuPiece piece = get_standing (field, leg);
  LuVec origin = lw_get_origin (field->table, leg->step.piece);
  g_autoptr (LuReach) reach =
      isfinite (allowance) ? lu_reach_new (field->ground, &origin, 1, allowance) : NULL;

  if (lu_room_find (room, &piece, origin, LU_SETTLING_RANGE, reach)
      || lu_room_find (room, &piece, origin, WIDER * LU_SETTLING_RANGE, reach))
    leg->step.to = piece.at;
  piece = get_standing (field, leg);
  lu_room_take (room, &piece);
}

/* Those who have room keep it, so that only the crowded are shifted. */
static void
settle_arm (const LwField *field,
            LuRoom *room,
            GArray *legs,
            guint first,
            gboolean tethered,
            gboolean guns)
{
  g_autofree double *allowances = g_new (double, legs->len);
  g_autoptr (GArray) crowded = lu_array_new (guint);

  for (guint i = first; i < legs->len; i++)
    {
      LwLeg *leg = &g_array_index (legs, LwLeg, i);
      LuPiece piece;

      if (lu_piece_is_gun (leg->step.piece) != guns)
        continue;
      allowances[i] = leg->step.piece->boxed ? 0 : draw_in (field, legs, leg, tethered);
      piece = get_standing (field, leg);
      if (piece.boxed || lu_room_fits (room, &piece))
        lu_room_take (room, &piece);
      else
        g_array_append_val (crowded, i);
    }
  LU_FOREACH (const guint, i, crowded)
    shift (field, room, &g_array_index (legs, LwLeg, *i), allowances[*i]);
}

/* Finds room for the legs from @first on. If @tethered, nobody goes farther than he may; otherwise
 * a man who is plainly past his string is left there, to be told so. */
void
lw_settle_legs (const LwField *field, LuRoom *room, GArray *legs, guint first, gboolean tethered)
{
  settle_arm (field, room, legs, first, tethered, TRUE);
  settle_arm (field, room, legs, first, tethered, FALSE);
}
