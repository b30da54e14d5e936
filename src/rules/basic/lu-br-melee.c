/* Settling a melee (BR-9 to BR-11). */
#include "rules/basic/lu-br.h"

/* A body is in square if its men face all four ways. */
static gboolean
stands_in_square (const LuTable *table, const LuPiece *man)
{
  g_autoptr (GPtrArray) body = br_list_unit (table, lu_piece_get_group (man));
  guint ways = 0;

  LU_FOREACH_PTR (const LuPiece, other, body)
    if (lu_piece_is_mirrored (other))
      ways |=
          1U << (lu_heading_add (other->facing, 45 * LU_DEGREE - man->facing) / (90 * LU_DEGREE));
  return ways == 0xf;
}

/* BR-10: most of them must be. */
static gboolean
are_in_square (const BrCase *self, GPtrArray *men)
{
  guint count = 0;

  LU_FOREACH_PTR (const LuPiece, man, men)
    count += !br_is_mounted (man)
             && (self->order->side == (int) man->side || stands_in_square (self->table, man));
  return 2 * count > men->len;
}

static int
weigh (const BrCase *self, GPtrArray *men, GPtrArray *enemy, int *worth)
{
  gboolean is_even = self->numbers->melee_rule == BR_MELEE_SACHS || are_in_square (self, enemy);
  int strength = 0;

  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      int own = (int) br_get_troop (self->field, man).melee;

      worth[man->id] = own > 0                           ? own
                       : br_is_mounted (man) && !is_even ? (int) self->numbers->cavalry_worth
                                                         : 1;
      strength += worth[man->id];
    }
  return strength;
}

/* BR-9: the side that alone has brought men up to a drawn melee, or else a draw. */
static LuResult
find_reinforced (GPtrArray *men)
{
  gboolean locked[LU_N_SIDES] = { FALSE, FALSE };
  gboolean fresh[LU_N_SIDES] = { FALSE, FALSE };

  LU_FOREACH_PTR (const LuPiece, man, men)
    (man->locked ? locked : fresh)[man->side] = TRUE;
  if (!locked[LU_SIDE_RED] || !locked[LU_SIDE_BLUE] || fresh[LU_SIDE_RED] == fresh[LU_SIDE_BLUE])
    return LU_RESULT_DRAW;
  return fresh[LU_SIDE_RED] ? LU_RESULT_RED : LU_RESULT_BLUE;
}

static void
decide (BrCase *self, const BrMelee *melee, gboolean on_points, LuReckoning *sum)
{
  const char *names[] = { lu_table_get_side_name (self->table, LU_SIDE_RED),
                          lu_table_get_side_name (self->table, LU_SIDE_BLUE) };

  sum->winner = find_reinforced (melee->men);
  sum->length = lu_length_from_inches (self->numbers->infantry_move);
  if (sum->winner != LU_RESULT_DRAW)
    sum->method = g_intern_static_string ("reinforced");
  else if (self->numbers->melee_rule != BR_MELEE_DELABAR)
    {
      sum->method = g_intern_static_string (on_points ? "sachs-points" : "sachs");
      br_settle_sachs (sum);
    }
  else
    {
      self->ruling->odds = br_dup_throw_off_odds (sum->strength, names);
      sum->winner = (LuResult) br_throw_off (self, sum->strength);
      sum->length = lu_length_from_inches (self->numbers->cavalry_move);
      br_settle_delabar (sum);
      return;
    }
  self->ruling->odds = br_explain_reckoning (sum, self->table);
}

static void
conclude (BrCase *self, GPtrArray *sides[LU_N_SIDES], const LuReckoning *sum)
{
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    LU_FOREACH_PTR (const LuPiece, man, sides[side])
      if (lu_piece_is_on_field (man))
        {
          br_do (self, man, LU_DEED_FOUGHT, LU_NOWHERE);
          if (lu_point_exists (sum->at) && lu_piece_is_fresh (man)
              && sum->winner != (LuResult) lu_side_other (side))
            br_do (self, man, sum->winner == LU_RESULT_DRAW ? LU_DEED_LOCKED : LU_DEED_HELD_GROUND,
                   sum->at);
        }
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (sum->winner == (LuResult) side)
      br_beat (self, sides[lu_side_other (side)], sides[side], lu_inches (sum->length));
}

static gboolean
settle (BrCase *self, const BrMelee *melee, GError **error)
{
  g_autoptr (GPtrArray) red = br_list_side (melee->men, LU_SIDE_RED);
  g_autoptr (GPtrArray) blue = br_list_side (melee->men, LU_SIDE_BLUE);
  g_autoptr (GPtrArray) dead = g_ptr_array_new ();
  g_autofree int *worth = g_new0 (int, self->table->pieces->len + 1);
  LuReckoning sum =
      br_reckoning_new ("delabar", self->table->to_move, lu_piece_get_group (br_first (red)),
                        lu_piece_get_group (br_first (blue)));

  sum.strength[LU_SIDE_RED] = weigh (self, red, blue, worth);
  sum.strength[LU_SIDE_BLUE] = weigh (self, blue, red, worth);
  if (melee->man != NULL)
    {
      sum.at = lu_point_from_vec (melee->at);
      sum.radius = lu_length_from_inches (self->numbers->infantry_move / 2);
    }
  decide (self, melee,
          sum.strength[LU_SIDE_RED] + sum.strength[LU_SIDE_BLUE] != (int) melee->men->len, &sum);
  if (!br_take_tolls (self,
                      (BrToll[]){ { red, sum.lost[LU_SIDE_RED], worth },
                                  { blue, sum.lost[LU_SIDE_BLUE], worth } },
                      LU_N_SIDES, dead, error))
    return FALSE;

  br_reckon (self, sum);
  br_kill (self, dead, LU_CAUSE_MELEE);
  conclude (self, (GPtrArray *[]){ red, blue }, &sum);
  return TRUE;
}

gboolean
br_judge_melee (BrCase *self, GError **error)
{
  g_autoptr (GPtrArray) men = lu_hearing_pick (
      self->hearing, self->order->who, &(LuPick){ lu_suits_armed, br_rank_for_count }, error);
  g_auto (BrMelee) melee = { 0 };

  if (men == NULL
      || !lu_pieces_require (men, lu_suits_armed, NULL, _ ("“{piece}” is not an armed man"), error))
    return FALSE;
  if (self->order->support != LU_NOT_GIVEN || self->order->prisoners != NULL)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("These rules have no supports and no prisoners"));
  br_check_phase (self, LU_PHASE_MELEE, NULL);
  melee = br_find_melee (self, men);
  if (melee.men->len == 0)
    return LU_FAIL (
        error, LU_ERROR_IMPOSSIBLE,
        _ ("“%s” is in no melee that is still to be fought; or name the men of both sides"),
        lu_piece_get_group (br_first (men)));
  if (melee.waits)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("That melee was drawn, and waits until one side brings men up"));

  if (melee.man != NULL)
    lu_pieces_sort (melee.men, lu_rank_by_distance, &melee.at);
  br_trace_melee (self->ruling->traces, self->field, &melee);
  LU_FOREACH_PTR (const LuPiece, man, melee.men)
    {
      br_cast (self->ruling->parts, man, LU_ROLE_EXPOSED);
      if (lu_piece_has_done (man, LU_DEED_FOUGHT))
        br_fault (self, BR_FAULT_HAS_FOUGHT, man, NULL);
    }
  return settle (self, &melee, error);
}
