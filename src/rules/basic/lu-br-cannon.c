/* Burst, canister and round shot, measured on the mirror or from counts (BR-20 to BR-23). */
#include "rules/basic/lu-br.h"

static const char *const methods[] = { [BR_SHOT_BURST] = "burst",
                                       [BR_SHOT_CANISTER] = "canister",
                                       [BR_SHOT_ROUND] = "round-shot" };

/* BR-12 */
void
br_check_melees (BrCase *self, GPtrArray *men)
{
  LU_FOREACH_PTR (const LuPiece, man, men)
    if (br_is_engaged (man, self->field))
      br_fault (self, BR_FAULT_INTO_MELEE, man, NULL);
}

static int
count_kills (BrCase *self, int covered, int worth, gboolean throws)
{
  g_autoptr (GArray) shares = g_array_append_vals (lu_array_new (double), (double[]){ 1 }, 1);
  g_autofree char *odds = br_dup_toll_odds (shares, covered, worth);
  int face = throws ? br_throw (self, g_strdup (_ ("The gun’s die"))) : covered;

  if (throws)
    self->ruling->odds = g_strdup_printf (
        ngettext ("It covers %d man. %s", "It covers %d men. %s", covered), covered, odds);
  return MIN (face, covered) * worth / BR_WHOLE;
}

/* Kills as many of @men as a die says if it @throws, and otherwise all; BR-19 halves that. */
gboolean
br_strike (BrCase *self, GPtrArray *men, LuReckoning reckoning, gboolean throws, GError **error)
{
  g_autoptr (GPtrArray) dead = g_ptr_array_new ();

  if (!br_take_tolls (self,
                      &(BrToll){ men, count_kills (self, (int) men->len, reckoning.worth, throws) },
                      1, dead, error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      reckoning.strength[man->side]++;
      reckoning.lost[man->side] += lu_pieces_have (dead, man);
      br_cast (self->ruling->parts, man, LU_ROLE_EXPOSED);
    }
  reckoning.object = men->len > 0 ? lu_piece_get_group (br_first (men)) : NULL;
  if (!throws)
    self->ruling->odds = br_explain_reckoning (&reckoning, self->table);
  br_reckon (self, reckoning);
  br_kill (self, dead, LU_CAUSE_SHOT);
  return TRUE;
}

/* BR-25: an enemy gun stands for the two men at it. */
static GPtrArray *
pick_targets (BrCase *self, const LuPiece *gun, GError **error)
{
  g_autoptr (GPtrArray) named = lu_hearing_pick (self->hearing, self->order->against,
                                                 &(LuPick){ .rank = br_rank_for_count }, error);
  g_autoptr (GPtrArray) men = g_ptr_array_new ();

  if (named == NULL || !br_require_enemies (named, gun, error))
    return NULL;
  LU_FOREACH_PTR (const LuPiece, piece, named)
    {
      g_autoptr (GPtrArray) pair =
          lu_piece_is_gun (piece) ? br_list_pair (self->field, piece) : g_ptr_array_new ();

      if (!lu_piece_is_gun (piece))
        lu_pieces_add (pair, piece);
      LU_FOREACH_PTR (const LuPiece, man, pair)
        if (!lu_pieces_have (men, man))
          lu_pieces_add (men, man);
    }
  if (men->len > 0)
    return g_steal_pointer (&men);
  lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” has no gunners at it"),
                br_first (named)->name);
  return NULL;
}

/* BR-21: whether the circle at the guessed range covers the target. If so, it is laid there. */
static gboolean
guess_range (BrCase *self, const LuPiece *gun, BrLaying *laying, LuReckoning *sum)
{
  double guess = lu_inches (self->order->guess);
  double range = lu_vec_distance (laying->muzzle, laying->at);
  LuVec place = lu_vec_step (laying->muzzle, laying->way, guess);
  gboolean covers = lu_within (fabs (guess - range), self->numbers->burst / 2)
                    && lu_within (guess, laying->range);

  sum->method = g_intern_static_string (covers ? "guess-hit" : "guess-miss");
  sum->length = self->order->guess;
  if (!covers)
    {
      lu_traces_add_circle (self->ruling->traces, LU_TRACE_SPENT, place, self->numbers->burst / 2,
                            lu_length_format (guess, self->table->unit));
      return FALSE;
    }
  br_laying_clear (laying);
  *laying = br_lay (self->field, gun, BR_SHOT_BURST, place);
  return TRUE;
}

static void
check_laying (BrCase *self, const LuPiece *gun, const BrLaying *laying)
{
  double range = lu_vec_distance (laying->muzzle, laying->at);

  if (self->numbers->cannon != BR_CANNON_GUESS && self->order->guess != LU_NOT_GIVEN)
    br_fault (self, BR_FAULT_NO_GUESSING, gun, NULL);
  if (laying->shot == BR_SHOT_BURST && self->numbers->cannon == BR_CANNON_GUESS
      && self->order->guess == LU_NOT_GIVEN)
    br_fault (self, BR_FAULT_NO_GUESS, gun, NULL);
  else if (!lu_within (range, laying->range)
           && (laying->shot == BR_SHOT_BURST || laying->covered->len == 0))
    br_fault_length (self, BR_FAULT_GUN_RANGE, gun, range, laying->range);
  else if (laying->is_blind)
    br_fault (self, BR_FAULT_TARGET_HIDDEN, gun, NULL);
  LU_FOREACH_PTR (const LuPiece, man, laying->hidden)
    br_cast (self->ruling->parts, man, LU_ROLE_HIDDEN);
}

static gboolean
fire_measured (BrCase *self,
               const LuPiece *gun,
               BrShot shot,
               LuPoint at,
               LuReckoning sum,
               GError **error)
{
  g_auto (BrLaying) laying = br_lay (self->field, gun, shot, lu_vec_from_point (at));
  LuEvent event = lu_shot_event_new (gun, at);
  gboolean kills_all = shot == BR_SHOT_ROUND;

  check_laying (self, gun, &laying);
  sum.from = lu_point_from_vec (laying.muzzle);
  sum.at = at;
  sum.radius = shot == BR_SHOT_BURST ? lu_length_from_inches (self->numbers->burst / 2) : 0;
  sum.rate = laying.section;
  if (self->order->guess != LU_NOT_GIVEN)
    kills_all = guess_range (self, gun, &laying, &sum);

  br_trace_laying (self->ruling->traces, self->field, &laying);
  br_check_melees (self, laying.covered);
  lu_hearing_emit (self->hearing, &event);
  return br_strike (self, laying.covered, sum, !kills_all && laying.covered->len > 0, error);
}

/* The men who are named are those that the pattern covers on the table. */
static gboolean
fire_counted (BrCase *self,
              const LuPiece *gun,
              BrShot shot,
              GPtrArray *men,
              LuReckoning sum,
              GError **error)
{
  LuEvent event = lu_shot_event_new (gun, LU_NOWHERE);

  if (self->order->guess != LU_NOT_GIVEN)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The mirror cannot measure that guess; if it was right, book those under "
                       "the burst with “fell”"));
  br_check_melees (self, men);
  lu_hearing_emit (self->hearing, &event);
  return br_strike (self, men, sum, shot != BR_SHOT_ROUND, error);
}

/* Two gunners are both under a burst on their middle. @at is nowhere if the mirror cannot aim. */
static gboolean
find_aim (BrCase *self,
          const LuPiece *gun,
          BrShot shot,
          GPtrArray *men,
          LuPoint *at,
          GError **error)
{
  g_autoptr (GPtrArray) known = men != NULL ? br_filter (men, br_is_known, NULL) : NULL;
  LuVec best = { 0, 0 };

  *at = LU_NOWHERE;
  if (men == NULL && !(self->order->at.given && lu_piece_is_mirrored (gun)))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    lu_piece_is_mirrored (gun)
                        ? _ ("“%s” needs “at” and a point, or “against” and its target")
                        : _ ("“%s” is not mirrored; give the men whom it covers, with “against”"),
                    gun->name);
  if (self->order->at.given && lu_piece_is_mirrored (gun))
    return lu_hearing_locate (self->hearing, &self->order->at, at, error);
  if (men == NULL || !lu_piece_is_fresh (gun) || known->len < men->len)
    return TRUE;
  if ((men->len > BR_GUN_PAIR || shot != BR_SHOT_BURST)
      && br_propose_aim (self->field, gun, shot, men, &best))
    *at = lu_point_from_vec (best);
  else
    *at = lu_pieces_middle (men);
  return TRUE;
}

gboolean
br_judge_shot (BrCase *self, GError **error)
{
  BrShot shot = self->order->kind->type == LU_ORDER_BURST      ? BR_SHOT_BURST
                : self->order->kind->type == LU_ORDER_CANISTER ? BR_SHOT_CANISTER
                                                               : BR_SHOT_ROUND;
  const LuPiece *gun = lu_hearing_find_gun (self->hearing, error);
  g_autoptr (GPtrArray) men =
      gun != NULL && self->order->against != NULL ? pick_targets (self, gun, error) : NULL;
  LuReckoning sum;
  LuPoint at;
  gboolean fired;

  if (gun == NULL || (self->order->against != NULL && men == NULL)
      || !find_aim (self, gun, shot, men, &at, error))
    return FALSE;
  br_check_gun (self, gun);
  if (shot != BR_SHOT_BURST && br_is_howitzer (gun))
    br_fault (self, BR_FAULT_HOWITZER, gun, NULL);

  sum = br_reckoning_new (methods[shot], gun->side, gun->name, NULL);
  sum.worth = br_get_crew (self->field, gun).worth;
  fired = men == NULL || lu_point_exists (at) ? fire_measured (self, gun, shot, at, sum, error)
                                              : fire_counted (self, gun, shot, men, sum, error);

  /* BR-22, BR-23: the nearest fall. */
  self->ruling->has_choice &= shot == BR_SHOT_BURST;
  return fired;
}
