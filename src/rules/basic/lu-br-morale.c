/* Morale before a move (BR-16) and after a volley (BR-17). */
#include "rules/basic/lu-br.h"

/* BR-17: there is none after a volley in the alternate game. */
gboolean
br_tests_morale (const BrField *field, guint when)
{
  return ((guint) field->numbers.morale & when) != 0
         && (when != BR_MORALE_AFTER || !br_is_alternate (field->table));
}

/* Combat begins at his own rifle range, or at contact if he has no fire. */
static GArray *
find_enemies (const BrField *field, const LuPiece *man, double beyond)
{
  LuTroopType troop = br_get_troop (field, man);
  gboolean fires = troop.fire > 0 && !(br_is_mounted (man) && field->numbers.mounted_percent == 0);

  return lu_crowd_find_armed (field->crowd, man,
                              beyond + (fires ? troop.range : field->numbers.contact),
                              lu_side_other (man->side));
}

static gboolean
is_untested (const LuPiece *man)
{
  return lu_piece_is_armed_man (man) && man->serves == NULL
         && !lu_piece_has_done (man, LU_DEED_DARED) && !lu_piece_has_done (man, LU_DEED_BALKED);
}

/* An LuSuitsFunc: he has yet to move, and could come into combat. */
gboolean
br_needs_nerve (const LuPiece *man, gconstpointer field)
{
  g_autoptr (GArray) enemies = NULL;

  if (!is_untested (man) || man->turn.moved || br_is_locked (field, man) || !lu_piece_is_fresh (man)
      || !lu_table_is_turn_of (((const BrField *) field)->table, man->side))
    return FALSE;
  enemies = find_enemies (field, man, br_get_troop (field, man).move);
  return enemies->len > 0;
}

/* Of a man who has just moved. The source has a regiment that fails stay where it is. */
void
br_check_nerve (BrCase *self, const LuPiece *man)
{
  g_autoptr (GArray) enemies = NULL;
  LuVec nearest;

  if (lu_piece_has_done (man, LU_DEED_BALKED))
    br_fault (self, BR_FAULT_BALKED, man, NULL);
  if (!br_tests_morale (self->field, BR_MORALE_BEFORE) || !is_untested (man))
    return;
  enemies = find_enemies (self->field, man, 0);
  if (enemies->len == 0)
    return;
  nearest = lu_piece_centre (g_array_index (enemies, LuNeighbour, 0).piece);
  if (lu_vec_distance (lu_piece_centre (man), nearest) + self->numbers->contact
      < lu_vec_distance (lu_vec_from_point (man->turn.from), nearest))
    br_fault (self, BR_FAULT_UNTESTED, man, NULL);
}

static void
test_nerve (BrCase *self, GPtrArray *men)
{
  const LuPiece *first = br_first (men);
  LuReckoning sum = br_reckoning_new ("nerve", first->side, lu_piece_get_group (first), NULL);
  gboolean dares = br_throw (self, g_strdup (_ ("The die"))) > 1;

  br_check_phase (self, LU_PHASE_MOVE, first);
  if (!br_tests_morale (self->field, BR_MORALE_BEFORE))
    br_fault (self, BR_FAULT_NO_MORALE, NULL, NULL);
  if (lu_piece_has_done (first, LU_DEED_DARED) || lu_piece_has_done (first, LU_DEED_BALKED))
    br_fault (self, BR_FAULT_TESTED, first, NULL);

  self->ruling->odds = g_strdup (_ ("They go in, unless the die shows 1."));
  sum.strength[first->side] = (int) men->len;
  br_reckon (self, sum);
  LU_FOREACH_PTR (const LuPiece, man, men)
    br_do (self, man, dares ? LU_DEED_DARED : LU_DEED_BALKED, LU_NOWHERE);
}

/* An LuSuitsFunc: he is neither in a melee nor already beaten back. */
gboolean
br_is_steady (const LuPiece *man, gconstpointer unused)
{
  return lu_piece_is_armed_man (man) && man->turn.retreat == 0 && !man->locked
         && !lu_piece_has_done (man, LU_DEED_FOUGHT);
}

static void
test_fire_fight (BrCase *self, GPtrArray *men, GPtrArray *enemy)
{
  const char *names[] = { lu_table_get_side_name (self->table, LU_SIDE_RED),
                          lu_table_get_side_name (self->table, LU_SIDE_BLUE) };
  LuSide side = br_first (men)->side;
  LuReckoning sum = br_reckoning_new ("morale", side, lu_piece_get_group (br_first (men)),
                                      lu_piece_get_group (br_first (enemy)));
  gboolean holds;

  br_check_phase (self, LU_PHASE_VOLLEYS, NULL);
  if (!br_tests_morale (self->field, BR_MORALE_AFTER))
    br_fault (self, BR_FAULT_NO_MORALE, NULL, NULL);

  sum.strength[side] = (int) men->len;
  sum.strength[lu_side_other (side)] = (int) enemy->len;
  sum.length = lu_length_from_inches (self->numbers->cavalry_move);
  self->ruling->odds = br_dup_throw_off_odds (sum.strength, names);
  sum.winner = (LuResult) br_throw_off (self, sum.strength);
  holds = sum.winner == (LuResult) side;
  br_reckon (self, sum);
  br_beat (self, holds ? enemy : men, holds ? men : enemy, self->numbers->cavalry_move);
}

/* A count means men who have yet to throw, so that one regiment after another can. */
static double
rank_for_nerve (const LuPiece *man, gconstpointer unused)
{
  return !is_untested (man);
}

static GPtrArray *
pick (BrCase *self, GArray *who, GError **error)
{
  LuPick how = { br_is_steady, self->order->against != NULL ? br_rank_for_count : rank_for_nerve };
  g_autoptr (GPtrArray) men = lu_hearing_pick (self->hearing, who, &how, error);

  if (men == NULL || !br_require_force (men, error))
    return NULL;
  LU_FOREACH_PTR (const LuPiece, man, men)
    br_cast (self->ruling->parts, man, LU_ROLE_EXPOSED);
  return g_steal_pointer (&men);
}

gboolean
br_judge_morale (BrCase *self, GError **error)
{
  g_autoptr (GPtrArray) men = pick (self, self->order->who, error);
  g_autoptr (GPtrArray) enemy = NULL;

  if (men == NULL)
    return FALSE;
  if (self->order->against == NULL)
    {
      test_nerve (self, men);
      return TRUE;
    }
  enemy = pick (self, self->order->against, error);
  if (enemy == NULL || !br_require_enemies (enemy, br_first (men), error))
    return FALSE;
  test_fire_fight (self, men, enemy);
  return TRUE;
}
