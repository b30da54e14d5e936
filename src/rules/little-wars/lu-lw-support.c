/* Who is within a move (LW-20, LW-26, LW-30). @busy, which may be NULL, marks by id those who do
 * not count. */
#include "rules/little-wars/lu-lw.h"

/* LW-20: with exactly half, a body is supported. */
int
lw_get_support_needed (const LwNumbers *numbers, int men)
{
  return (int) ceil (men * numbers->support_percent / 100);
}

static gboolean
can_support (const LuPiece *man, LuSide side, const guint8 *busy)
{
  return man->side == side && lu_piece_is_armed_man (man) && lu_piece_is_mirrored (man)
         && !man->boxed && (busy == NULL || !busy[man->id]);
}

/* The first of the men in contact, by whom a question knows the fight. */
static const LuPiece *
get_marker (const LwField *field, const LuFight *fight)
{
  guint first = G_MAXUINT;

  LU_FOREACH (const LuFighter, fighter, fight->fighters)
    if (fighter->in_contact)
      first = MIN (first, fighter->piece);
  return lu_table_get (field->table, first);
}

static GArray *
find_candidates (const LwField *field, const LuFight *fight, double farthest)
{
  LuOutline centre = lu_outline_of_point (lu_fight_get_centre (fight));
  double spread = 0;

  LU_FOREACH (const LuVec, contact, fight->contacts)
    spread = MAX (spread, lu_vec_distance (*contact, centre.centre));
  return lu_crowd_list_near (field->crowd, centre.centre, spread + farthest);
}

/* The armed men of @side who could each walk to a point of contact in his own move. Their ids are
 * appended to @ids. */
LwTally
lw_tally_support (const LwField *field,
                  LuSide side,
                  const LuFight *fight,
                  const guint8 *busy,
                  GArray *ids)
{
  double farthest = MAX (field->numbers.infantry_move, field->numbers.cavalry_move) + field->doubt;
  g_autoptr (LuReach) reach = lu_reach_new (
      field->ground, &g_array_index (fight->contacts, LuVec, 0), fight->contacts->len, farthest);
  g_autoptr (GArray) near = find_candidates (field, fight, farthest);
  g_autoptr (GArray) path = lu_array_new (LuVec);
  const LuPiece *marker = get_marker (field, fight);
  LwTally tally = { 0 };

  LU_FOREACH (const guint, id, near)
    {
      const LuPiece *man = lu_table_get (field->table, *id);
      LwCall call = { LW_TOPIC_HELPS, man, marker, lw_get_allowance (&field->numbers, man->kind) };
      double straight = HUGE_VAL;

      if (!can_support (man, side, busy))
        continue;
      LU_FOREACH (const LuVec, contact, fight->contacts)
        straight = MIN (straight, lu_vec_distance (*contact, lu_piece_centre (man)));
      if (!lu_within (straight, call.limit + field->doubt))
        continue;

      call.margin =
          call.limit
          - lu_reach_measure (reach, lu_ground_step_out (field->ground, lu_piece_centre (man)),
                              g_array_set_size (path, 0));
      call.goal = path->len > 0 ? g_array_index (path, LuVec, 0) : lu_piece_centre (marker);
      call = lw_call (field, call, lw_get_error (man, marker));
      lw_tally_add (&tally, &call);
      if (call.yes)
        g_array_append_val (ids, man->id);
    }
  return tally;
}

/* The string between their centres, less the two ends that lie within their outlines (LW-1). */
static double
measure_walk (const LwField *field, const LuPiece *man, const LuPiece *goal, double limit)
{
  double gap = lu_pieces_gap (field->table, man, goal);
  LuVec from = lu_piece_centre (man);
  LuVec to;

  if (!lu_within (gap, limit))
    return HUGE_VAL;
  to = lu_ground_step_out (field->ground, lu_piece_centre (goal));
  return gap + lu_string_measure (field->ground, from, to, NULL) - lu_vec_distance (from, to);
}

/* Likewise, those who could each walk up to one of the mirrored @pieces. */
LwTally
lw_tally_within_a_move (const LwField *field, LuSide side, GPtrArray *pieces, const guint8 *busy)
{
  LwTally tally = { 0 };

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    {
      LwCall call = { LW_TOPIC_HELPS, man, NULL, lw_get_allowance (&field->numbers, man->kind),
                      -HUGE_VAL };

      for (guint i = 0;
           i < pieces->len && call.margin < field->doubt && can_support (man, side, busy); i++)
        {
          const LuPiece *goal = pieces->pdata[i];
          double margin = call.limit - measure_walk (field, man, goal, call.limit + field->doubt);

          if (margin <= call.margin)
            continue;
          call.goal = lu_piece_centre (goal);
          call.other = goal;
          call.margin = margin;
        }
      if (call.other == NULL)
        continue;
      call = lw_call (field, call, lw_get_error (man, call.other));
      lw_tally_add (&tally, &call);
    }
  return tally;
}
