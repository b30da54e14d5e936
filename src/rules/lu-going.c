#include "rules/lu-going.h"

/* A rough place that is past the end of the string, or of the field, by this many times its error
 * is taken to be at the end. */
#define BENEFIT_OF_DOUBT 2

/* Where there is no room close by, it is sought this many times as far off. */
#define WIDER 3

double
lu_going_measure (const LuGoing *self, const LuStep *step, GArray *path)
{
  LuVec to = lu_vec_from_point (step->to);
  LuVec open = lu_ground_step_out (self->ground, to);

  return lu_string_measure (self->ground, self->get_origin (self->table, step->piece), open, path)
         + lu_vec_distance (open, to);
}

LuHeading
lu_gun_face_back (const LuPiece *gun, GArray *path, LuVec origin, LuVec to)
{
  LuVec back =
      lu_vec_sub (path->len >= 2 ? g_array_index (path, LuVec, path->len - 2) : origin, to);

  return lu_vec_length (back) > LU_TOLERANCE ? lu_heading_from_vec (back) : gun->facing;
}

static LuHeading
get_gun_facing (const LuGoing *self, const LuStep *step)
{
  g_autoptr (GArray) path = lu_array_new (LuVec);

  lu_going_measure (self, step, path);
  return lu_gun_face_back (step->piece, path, self->get_origin (self->table, step->piece),
                           lu_vec_from_point (step->to));
}

LuStep
lu_going_step_to_back_line (const LuGoing *self, const LuPiece *piece)
{
  LuVec origin = self->get_origin (self->table, piece);
  g_autoptr (LuReach) reach = lu_reach_new (self->ground, &origin, 1, HUGE_VAL);
  LuVec end = { origin.x, lu_table_get_back_line (self->table, lu_piece_master (piece)) };

  lu_reach_measure_to_line (reach, end.y, &end);
  return (LuStep){ piece, lu_point_from_vec (end), piece->facing, piece->error };
}

void
lu_going_cut_short (const LuGoing *self, LuStep *step, double allowance)
{
  g_autoptr (GArray) path = lu_array_new (LuVec);
  double length = lu_going_measure (self, step, path);
  LuVec at = self->get_origin (self->table, step->piece);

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

LuRoom *
lu_going_make_room (const LuGoing *self, GArray *legs)
{
  LuRoom *room = lu_room_new (self->table, self->crowd, self->clearance);

  LU_FOREACH (const LuMarch, leg, legs)
    lu_room_vacate (room, leg->step.piece);
  return room;
}

/* Returns the string that he is now held to, which is infinite if he is plainly past it. */
static double
draw_in (const LuGoing *self, GArray *legs, LuMarch *leg, gboolean tethered)
{
  double allowance = self->get_allowance (self, legs, leg);
  double slack = tethered ? HUGE_VAL : BENEFIT_OF_DOUBT * lu_inches (leg->step.error);
  LuVec to = lu_vec_from_point (leg->step.to);
  LuVec inside = { CLAMP (to.x, 0, self->ground->size.x), CLAMP (to.y, 0, self->ground->size.y) };
  double length;

  if (lu_vec_distance (to, inside) <= slack && lu_vec_distance (to, inside) > 0)
    leg->step.to = lu_point_from_vec (inside);
  length = lu_going_measure (self, &leg->step, NULL);
  if (!tethered && length > allowance + slack)
    return HUGE_VAL;
  if (!lu_within (length, allowance))
    lu_going_cut_short (self, &leg->step, allowance);
  return allowance;
}

static LuPiece
get_standing (const LuGoing *self, const LuMarch *leg)
{
  LuPiece piece = lu_step_get_piece (&leg->step);

  if (self->guns_trail && lu_piece_is_gun (&piece) && !piece.boxed)
    piece.facing = get_gun_facing (self, &leg->step);
  return piece;
}

static void
shift (const LuGoing *self, LuRoom *room, LuMarch *leg, double allowance)
{
  LuPiece piece = get_standing (self, leg);
  LuVec origin = self->get_origin (self->table, leg->step.piece);
  g_autoptr (LuReach) reach =
      isfinite (allowance) ? lu_reach_new (self->ground, &origin, 1, allowance) : NULL;

  if (lu_room_find (room, &piece, origin, LU_SETTLING_RANGE, reach)
      || lu_room_find (room, &piece, origin, WIDER * LU_SETTLING_RANGE, reach))
    leg->step.to = piece.at;
  piece = get_standing (self, leg);
  lu_room_take (room, &piece);
}

/* Those who have room keep it, so that only the crowded are shifted. */
static void
settle_arm (const LuGoing *self,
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
      LuMarch *leg = &g_array_index (legs, LuMarch, i);
      LuPiece piece;

      if (lu_piece_is_gun (leg->step.piece) != guns)
        continue;
      allowances[i] = leg->step.piece->boxed ? 0 : draw_in (self, legs, leg, tethered);
      piece = get_standing (self, leg);
      if (piece.boxed || lu_room_fits (room, &piece))
        lu_room_take (room, &piece);
      else
        g_array_append_val (crowded, i);
    }
  LU_FOREACH (const guint, i, crowded)
    shift (self, room, &g_array_index (legs, LuMarch, *i), allowances[*i]);
}

void
lu_going_settle (const LuGoing *self, LuRoom *room, GArray *legs, guint first, gboolean tethered)
{
  settle_arm (self, room, legs, first, tethered, TRUE);
  settle_arm (self, room, legs, first, tethered, FALSE);
}

LuEvent
lu_march_to_event (const LuMarch *self)
{
  return (LuEvent){ LU_EVENT_MOVE,
                    self->step.piece->name,
                    self->gun != NULL ? self->gun->name : NULL,
                    self->step.to,
                    self->step.facing,
                    .error = self->step.error,
                    .charged = self->step.charged };
}
