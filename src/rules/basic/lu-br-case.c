/* One order being judged, and its dice: typed in from the table, or rolled from the seed. */
#include "rules/basic/lu-br.h"

static guint
count_typed (const BrCase *self)
{
  return self->order->dice != NULL ? self->order->dice->len : 0;
}

static gboolean
is_face (int face)
{
  return face >= 1 && face <= LU_DIE_FACES;
}

/* Wrong dice decide nothing, even where a fault does not refuse the order. */
static void
check_dice (BrCase *self)
{
  guint faults = self->ruling->faults->len;

  LU_FOREACH (const int, face, self->order->dice)
    if (!is_face (*face) && self->ruling->faults->len == faults)
      br_fault (self, BR_FAULT_IMPOSSIBLE_DIE, NULL, &(LuFault){ .count = *face });
  if (self->ruling->faults->len == faults && self->thrown->len != count_typed (self))
    br_fault (self, self->tied ? BR_FAULT_TIE : BR_FAULT_WRONG_DICE, NULL,
              &(LuFault){ .count = (int) count_typed (self), .needed = (int) self->thrown->len });
  if (self->ruling->faults->len > faults)
    lu_hearing_void (self->hearing);
}

gboolean
br_case_hear (LuHearing *hearing, BrJudgeFunc judge, GError **error)
{
  g_autoptr (BrField) field = br_field_new (hearing->table);
  g_autoptr (GString) thrown = g_string_new (NULL);
  BrCase self = { hearing, hearing->order,  hearing->table, hearing->ruling,
                  field,   &field->numbers, thrown };

  if (!judge (&self, error))
    return FALSE;
  if (self.order->dice != NULL)
    check_dice (&self);
  return TRUE;
}

void
br_fault (BrCase *self, BrFault fault, const LuPiece *piece, const LuFault *facts)
{
  lu_hearing_fault (self->hearing, fault, piece, facts);
}

void
br_fault_length (BrCase *self, BrFault fault, const LuPiece *piece, double measured, double limit)
{
  br_fault (self, fault, piece,
            &(LuFault){ .measured = MIN (lu_length_from_inches (measured), LU_LENGTH_MAX),
                        .limit = lu_length_from_inches (limit) });
}

void
br_do (BrCase *self, const LuPiece *piece, LuDeed deed, LuPoint at)
{
  lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_DEED, piece->name, .at = at, .deed = deed });
}

/* Each reckoning of a move has dice of its own, so the same order twice over does not fall alike.
 */
static int
roll (const BrCase *self)
{
  LuDice dice = lu_hearing_get_dice (self->hearing, self->order->kind->verb);

  dice =
      lu_dice_for (lu_dice_for (dice, self->hearing->before->reckonings->len), self->thrown->len);
  return lu_dice_roll (&dice, LU_DIE_FACES);
}

int
br_throw (BrCase *self, char *purpose)
{
  g_autofree char *words = purpose;
  guint index = self->thrown->len;
  int face = index < count_typed (self) ? g_array_index (self->order->dice, int, index) : 0;

  if (index == count_typed (self))
    self->ruling->next_die = g_steal_pointer (&words);
  self->ruling->rolled |= self->order->dice == NULL;
  face = is_face (face) ? face : roll (self);
  g_string_append_c (self->thrown, (char) ('0' + face));
  return face;
}

/* BR-5, BR-11: a tie is thrown again. */
LuSide
br_throw_off (BrCase *self, const int strength[LU_N_SIDES])
{
  for (gboolean again = FALSE;; again = TRUE)
    {
      int totals[LU_N_SIDES];

      self->tied = again && self->thrown->len == count_typed (self);
      for (LuSide side = 0; side < LU_N_SIDES; side++)
        totals[side] =
            strength[side]
            * br_throw (self, g_strdup_printf (again ? _ ("A tie. %s’s die again") : _ ("%s’s die"),
                                               lu_table_get_side_name (self->table, side)));
      if (totals[LU_SIDE_RED] != totals[LU_SIDE_BLUE]
          || (self->order->dice != NULL && self->thrown->len > count_typed (self)))
        return totals[LU_SIDE_RED] > totals[LU_SIDE_BLUE] ? LU_SIDE_RED : LU_SIDE_BLUE;
    }
}

LuReckoning
br_reckoning_new (const char *method, LuSide side, const char *subject, const char *object)
{
  return (LuReckoning){
    g_intern_string (method), subject,         object, side, .winner = LU_RESULT_DRAW,
    .from = LU_NOWHERE,       .at = LU_NOWHERE
  };
}

void
br_reckon (BrCase *self, LuReckoning reckoning)
{
  reckoning.dice = self->thrown->len > 0 ? g_intern_string (self->thrown->str) : NULL;
  reckoning.rolled = reckoning.dice != NULL && self->order->dice == NULL;
  lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_RECKONING, .reckoning = reckoning });
}

static gboolean
is_comrade (const LuPiece *man, gconstpointer first)
{
  return !lu_piece_is_gun (man) && man->side == ((const LuPiece *) first)->side;
}

static gboolean
is_enemy (const LuPiece *piece, gconstpointer of)
{
  return piece->state == LU_STATE_ARMED && piece->side != ((const LuPiece *) of)->side;
}

gboolean
br_require_force (GPtrArray *men, GError **error)
{
  if (men->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The order needs men of both sides"));
  return lu_pieces_require (men, is_comrade, br_first (men),
                            _ ("Only men of one side act together, and “{piece}” is not one"),
                            error);
}

gboolean
br_require_enemies (GPtrArray *men, const LuPiece *of, GError **error)
{
  if (men->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The order needs an enemy"));
  return lu_pieces_require (men, is_enemy, of, _ ("“{piece}” is not an armed enemy"), error);
}
