/* The beaten are ordered back, and a place is found for them (BR-9, BR-11, BR-17). */
#include "rules/basic/lu-br.h"

/* Straight away from the winners, or else towards their own edge. */
static LuHeading
find_way_back (GPtrArray *losers, GPtrArray *winners)
{
  LuPoint own = br_find_middle (losers);
  LuPoint enemy = br_find_middle (winners);

  if (!lu_point_exists (own) || !lu_point_exists (enemy) || lu_point_equal (own, enemy))
    return lu_side_forward (lu_side_other (br_first (losers)->side));
  return lu_heading_from_vec (lu_vec_from_point (lu_point_sub (own, enemy)));
}

/* Either list may hold men who have just fallen. */
void
br_beat (BrCase *self, GPtrArray *losers, GPtrArray *winners, double length)
{
  LuHeading way = find_way_back (losers, winners);

  LU_FOREACH_PTR (const LuPiece, man, losers)
    if (lu_piece_is_fresh (man) && length > 0)
      lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_RETREAT, man->name, .facing = way,
                                                  .string = lu_length_from_inches (length) });
}

gboolean
br_is_beaten (const LuPiece *man, gconstpointer unused)
{
  return lu_piece_is_fresh (man) && lu_piece_has_done (man, LU_DEED_BEATEN);
}

/* They halt at the table's edge as a body, and so keep their formation. */
static double
find_room_behind (const BrField *field, GPtrArray *men, LuHeading heading)
{
  LuVec way = lu_vec_from_heading (heading);
  LuVec size = field->ground->size;
  double room = HUGE_VAL;

  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      LuVec at = lu_piece_centre (man);

      if (man->turn.way_back != heading)
        continue;
      if (fabs (way.x) > 1e-9)
        room = MIN (room, ((way.x > 0 ? size.x : 0) - at.x) / way.x);
      if (fabs (way.y) > 1e-9)
        room = MIN (room, ((way.y > 0 ? size.y : 0) - at.y) / way.y);
    }
  return MAX (room, 0);
}

gboolean
br_judge_retreat (BrCase *self, GError **error)
{
  const LuGoing *going = &self->field->going;
  g_autoptr (GPtrArray) men =
      lu_hearing_pick (self->hearing, self->order->who, &(LuPick){ br_is_beaten }, error);
  g_autoptr (GArray) legs = lu_array_new (LuMarch);
  g_autoptr (LuRoom) room = NULL;

  if (men == NULL
      || !lu_pieces_require (men, br_is_beaten, NULL, _ ("“{piece}” has no retreat to make"),
                             error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      double length = fmin (lu_inches (man->turn.retreat),
                            find_room_behind (self->field, men, man->turn.way_back));
      LuVec to =
          lu_vec_step (lu_piece_centre (man), lu_vec_from_heading (man->turn.way_back), length);

      g_array_append_vals (
          legs,
          &(LuMarch){ { man, lu_point_from_vec (lu_ground_step_out (going->ground, to)),
                        man->facing, man->error } },
          1);
    }
  room = lu_going_make_room (going, legs);
  lu_going_settle (going, room, legs, 0, TRUE);
  br_march (self, legs, FALSE);

  /* The place is the program's own, so nothing about it is a player's fault. */
  g_array_set_size (self->ruling->faults, 0);
  g_array_set_size (self->ruling->at_fault, 0);
  br_check_in_play (self);
  return TRUE;
}
