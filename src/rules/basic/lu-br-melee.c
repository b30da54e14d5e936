/* Finding melees and settling them (BR-8 to BR-12). */
#include "rules/basic/lu-br.h"

typedef struct
{
  const BrField *field;
  guint8 *used; /* by id: he is in a melee already */
} Search;

static void
clear_melee (gpointer melee)
{
  g_clear_pointer (&((BrMelee *) melee)->men, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrMelee, clear_melee)

static gboolean
is_free (const Search *search, const LuPiece *man)
{
  return lu_piece_is_armed_man (man) && lu_piece_is_fresh (man)
         && !lu_piece_has_done (man, LU_DEED_FOUGHT) && !search->used[man->id];
}

static gboolean
shares_lock (const LuPiece *man, const LuPiece *other)
{
  return other->locked && lu_piece_is_fresh (other) && lu_point_equal (man->melee, other->melee);
}

/* A drawn melee lasts only while both sides have a man in it. */
gboolean
br_is_locked (const BrField *field, const LuPiece *man)
{
  if (man->locked)
    LU_FOREACH (const LuPiece, other, field->table->pieces)
      if (other->side != man->side && shares_lock (man, other))
        return TRUE;
  return FALSE;
}

static BrMelee
gather (const Search *search, const LuPiece *man, LuVec at)
{
  g_autoptr (GArray) ids = lu_crowd_list_near (
      search->field->crowd, at, search->field->numbers.infantry_move / 2 + LU_TOLERANCE);
  BrMelee melee = { man, at, g_ptr_array_new () };

  LU_FOREACH (const guint, id, ids)
    if (is_free (search, lu_table_get (search->field->table, *id)))
      lu_pieces_add (melee.men, lu_table_get (search->field->table, *id));
  return melee;
}

static void
include (BrMelee *melee, const LuPiece *man)
{
  if (!lu_pieces_have (melee->men, man))
    lu_pieces_add (melee->men, man);
}

/* Men who come up against its edge are in it, though they stand outside the circle. */
static void
include_assailants (const Search *search, BrMelee *melee, const LuPiece *man)
{
  g_autoptr (GArray) enemies = lu_crowd_find_armed (
      search->field->crowd, man, search->field->numbers.contact, lu_side_other (man->side));

  LU_FOREACH (const LuNeighbour, enemy, enemies)
    if (is_free (search, enemy->piece) && enemy->piece->turn.moved)
      include (melee, enemy->piece);
}

static BrMelee
gather_drawn (const Search *search, const LuPiece *man)
{
  BrMelee melee = gather (search, man, lu_vec_from_point (man->melee));

  melee.waits = TRUE;
  LU_FOREACH (const LuPiece, other, search->field->table->pieces)
    if (shares_lock (man, other) && is_free (search, other))
      {
        include (&melee, other);
        include_assailants (search, &melee, other);
      }
  LU_FOREACH_PTR (const LuPiece, other, melee.men)
    melee.waits &= other->locked;
  return melee;
}

/* The melee whose point of contact is between @man and his nearest enemy. It has no men if there is
 * none. */
static BrMelee
gather_at_contact (const Search *search, const LuPiece *man)
{
  const BrField *field = search->field;
  g_autoptr (GArray) enemies =
      lu_crowd_find_armed (field->crowd, man, field->numbers.contact, lu_side_other (man->side));

  LU_FOREACH (const LuNeighbour, enemy, enemies)
    if (is_free (search, enemy->piece))
      {
        BrMelee melee = gather (search, man, enemy->between);

        include (&melee, man);
        include (&melee, enemy->piece);
        return melee;
      }
  return (BrMelee){ .men = g_ptr_array_new () };
}

/* The mover declares the point, so the one proposed is that which takes in the most men. */
static BrMelee
gather_best (const Search *search, GPtrArray *men)
{
  BrMelee best = { .men = g_ptr_array_new () };

  LU_FOREACH_PTR (const LuPiece, man, men)
    if (is_free (search, man) && br_is_locked (search->field, man))
      {
        clear_melee (&best);
        return gather_drawn (search, man);
      }
  LU_FOREACH_PTR (const LuPiece, man, men)
    if (is_free (search, man))
      {
        g_auto (BrMelee) other = gather_at_contact (search, man);

        if (other.men->len <= best.men->len)
          continue;
        clear_melee (&best);
        best = (BrMelee){ other.man, other.at, g_ptr_array_ref (other.men) };
      }
  return best;
}

GArray *
br_list_melees (const BrField *field)
{
  GArray *melees = lu_array_new_clearing (sizeof (BrMelee), clear_melee);
  g_autofree guint8 *used = g_new0 (guint8, field->table->pieces->len + 1);
  g_autoptr (GPtrArray) front = g_ptr_array_new ();
  Search search = { field, used };

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (is_free (&search, man)
        && (man->locked
            || lu_crowd_may_meet (field->crowd, man, field->numbers.contact,
                                  lu_side_other (man->side))))
      lu_pieces_add (front, man);
  for (;;)
    {
      BrMelee melee = gather_best (&search, front);

      if (melee.men->len == 0)
        {
          clear_melee (&melee);
          return melees;
        }
      LU_FOREACH_PTR (const LuPiece, man, melee.men)
        used[man->id] = TRUE;
      g_array_append_val (melees, melee);
    }
}

static guint8 *
mark_engaged (const BrField *field)
{
  g_autoptr (GArray) melees = br_list_melees (field);
  guint8 *engaged = g_new0 (guint8, field->table->pieces->len + 1);

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    engaged[man->id] = lu_piece_has_done (man, LU_DEED_FOUGHT);
  LU_FOREACH (const BrMelee, melee, melees)
    LU_FOREACH_PTR (const LuPiece, man, melee->men)
      engaged[man->id] = TRUE;
  return engaged;
}

/* An LuSuitsFunc for BR-12: he has fought a melee in this move, or is yet to. */
gboolean
br_is_engaged (const LuPiece *man, gconstpointer field)
{
  BrField *self = (BrField *) field;

  if (self->engaged == NULL)
    self->engaged = mark_engaged (self);
  return self->engaged[man->id];
}

static gboolean
is_of_side (const LuPiece *man, gconstpointer side)
{
  return (int) man->side == GPOINTER_TO_INT (side);
}

static GPtrArray *
list_side (GPtrArray *men, LuSide side)
{
  return br_filter (men, is_of_side, GINT_TO_POINTER (side));
}

void
br_trace_melee (GArray *traces, const BrField *field, const BrMelee *melee)
{
  g_autoptr (GPtrArray) red = list_side (melee->men, LU_SIDE_RED);

  if (melee->man != NULL)
    lu_traces_add_circle (traces, LU_TRACE_MELEE, melee->at, field->numbers.infantry_move / 2,
                          g_strdup_printf (_ ("%u %s against %u %s"), red->len,
                                           lu_table_get_side_name (field->table, LU_SIDE_RED),
                                           melee->men->len - red->len,
                                           lu_table_get_side_name (field->table, LU_SIDE_BLUE)));
}

/* A body is in square if its men face all four ways. */
static gboolean
stands_in_square (const LuTable *table, const LuPiece *man)
{
  g_autoptr (GPtrArray) body = br_list_unit (table, br_get_unit (man));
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
  g_autoptr (GPtrArray) red = list_side (melee->men, LU_SIDE_RED);
  g_autoptr (GPtrArray) blue = list_side (melee->men, LU_SIDE_BLUE);
  g_autoptr (GPtrArray) dead = g_ptr_array_new ();
  g_autofree int *worth = g_new0 (int, self->table->pieces->len + 1);
  LuReckoning sum = br_reckoning_new ("delabar", self->table->to_move, br_get_unit (br_first (red)),
                                      br_get_unit (br_first (blue)));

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

/* Men of both sides are named, so they are the melee. Its point is where they are nearest. */
static BrMelee
take_as_named (BrCase *self, GPtrArray *men)
{
  BrMelee melee = { .men = g_ptr_array_ref (men) };
  double least = HUGE_VAL;
  gboolean goes_on = FALSE;

  LU_FOREACH_PTR (const LuPiece, man, men)
    if (!br_is_known (man, NULL))
      return melee;
  LU_FOREACH_PTR (const LuPiece, man, men)
    LU_FOREACH_PTR (const LuPiece, enemy, men)
      if (man->side < enemy->side && lu_pieces_gap (self->table, man, enemy) < least)
        {
          LuOutline outlines[] = { lu_piece_outline (man, &self->table->figures),
                                   lu_piece_outline (enemy, &self->table->figures) };

          least = lu_outline_gap (&outlines[0], &outlines[1], &melee.at);
          melee.man = man;
          goes_on |= man->locked && shares_lock (man, enemy);
        }
  if (melee.man != NULL && !goes_on && !lu_within (least, self->numbers->contact))
    br_fault_length (self, BR_FAULT_NO_CONTACT, melee.man, least, self->numbers->contact);
  return melee;
}

/* A man who has come up to a drawn melee stands for it, though he may touch nobody. */
static GPtrArray *
list_with_drawn (const BrField *field, GPtrArray *men)
{
  g_autoptr (GArray) melees = br_list_melees (field);
  GPtrArray *all = g_ptr_array_copy (men, NULL, NULL);

  LU_FOREACH (const BrMelee, melee, melees)
    LU_FOREACH_PTR (const LuPiece, man, melee->men)
      if (br_is_locked (field, melee->man) && lu_pieces_have (men, man))
        lu_pieces_add (all, melee->man);
  return all;
}

static BrMelee
find_melee (BrCase *self, GPtrArray *men)
{
  g_autoptr (GPtrArray) red = list_side (men, LU_SIDE_RED);
  g_autofree guint8 *used = g_new0 (guint8, self->table->pieces->len + 1);
  g_autoptr (GPtrArray) all = NULL;

  if (red->len > 0 && red->len < men->len)
    return take_as_named (self, men);
  all = list_with_drawn (self->field, men);
  return gather_best (&(Search){ self->field, used }, all);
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
  melee = find_melee (self, men);
  if (melee.men->len == 0)
    return LU_FAIL (
        error, LU_ERROR_IMPOSSIBLE,
        _ ("“%s” is in no melee that is still to be fought; or name the men of both sides"),
        br_get_unit (br_first (men)));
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
