/* What each man can do, by his arm and his type (BR-7, BR-15, BR-20, BR-27). */
#include "rules/basic/lu-br.h"

#include "base/lu-text.h"

enum
{
  LIGHT_INFANTRY,
  VEHICLE,
  HOWITZER,
};

const char *const br_troop_names[] = { [LIGHT_INFANTRY] = "light-infantry",
                                       [VEHICLE] = "vehicle",
                                       [HOWITZER] = "howitzer",
                                       NULL };

static gboolean
is_of_type (const LuPiece *piece, int type)
{
  return g_strcmp0 (piece->troop, br_troop_names[type]) == 0;
}

gboolean
br_is_mounted (const LuPiece *man)
{
  return man->kind == LU_KIND_CAVALRY && !man->dismounted;
}

gboolean
br_is_howitzer (const LuPiece *gun)
{
  return is_of_type (gun, HOWITZER);
}

/* With its move and range filled in. A dismounted man goes on foot, whatever his type. */
LuTroopType
br_get_troop (const BrField *field, const LuPiece *piece)
{
  const BrNumbers *numbers = &field->numbers;
  LuTroopType troop = { .fire = 1 };
  gboolean is_quick =
      br_is_mounted (piece) || is_of_type (piece, LIGHT_INFANTRY) || is_of_type (piece, VEHICLE);

  LU_FOREACH (const LuTroopType, type, field->table->troops)
    if (type->name == piece->troop)
      troop = *type;
  if (troop.move == 0 || piece->dismounted)
    troop.move = is_quick ? numbers->cavalry_move : numbers->infantry_move;
  if (troop.range == 0)
    troop.range = !lu_piece_is_gun (piece) ? br_get_rifle_range (numbers)
                  : br_is_howitzer (piece) ? numbers->howitzer_range
                                           : numbers->cannon_range;
  return troop;
}

/* As the table or the book spells it, or NULL. */
static const char *
find_type (const LuTable *table, const char *name)
{
  const LuTroopType *type = lu_kit_find (table->troops, name);
  int standard = lu_word_find (br_troop_names, name);

  return type != NULL    ? type->name
         : standard >= 0 ? g_intern_static_string (br_troop_names[standard])
                         : NULL;
}

/* The fallen count, since they are never replaced. */
static void
check_limit (BrCase *self, const char *name)
{
  const LuTroopType *type = lu_kit_find (self->table->troops, name);
  int counts[LU_N_SIDES] = { 0, 0 };

  LU_FOREACH (const LuPiece, piece, self->table->pieces)
    counts[piece->side] += piece->troop == name && piece->state != LU_STATE_REMOVED;
  if (type != NULL && type->limit > 0 && MAX (counts[0], counts[1]) > type->limit)
    br_fault (self, BR_FAULT_OVER_LIMIT, NULL,
              &(LuFault){ .other = name,
                          .count = MAX (counts[0], counts[1]),
                          .needed = (int) type->limit });
}

static gboolean
set_number (LuTroopType *type, const LuSetting *setting, LuUnit unit, GError **error)
{
  const LuNumberSpec *spec = lu_number_spec_find (lu_troop_numbers, setting->name);

  if (spec == NULL)
    return LU_FAIL (error, LU_ERROR_NAME,
                    _ ("Troops have no “%s”; they have move, range, fire, melee and limit"),
                    setting->name);
  return lu_read_number (setting->value, spec->kind, unit, G_STRUCT_MEMBER_P (type, spec->offset),
                         error);
}

gboolean
br_judge_troop (BrCase *self, GError **error)
{
  const LuOrder *order = self->order;
  const LuTroopType *known = lu_kit_find (self->table->troops, order->name);
  const char *name = find_type (self->table, order->name);
  LuEvent event = {
    LU_EVENT_TROOP,
    .troop = known != NULL
                 ? *known
                 : (LuTroopType){ name != NULL ? name : g_intern_string (order->name), .fire = 1 }
  };

  if (order->remove && known == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("No type of troops called “%s” has been defined"),
                    order->name);
  if (lu_names_equal (order->name, "none"))
    return LU_FAIL (error, LU_ERROR_NAME, _ ("“none” cannot be the name of a type"));
  for (guint i = 0; order->settings != NULL && i < order->settings->len; i++)
    if (!set_number (&event.troop, &g_array_index (order->settings, LuSetting, i),
                     self->table->unit, error))
      return FALSE;
  if (!lu_hearing_emit_checked (
          self->hearing, order->remove ? &(LuEvent){ LU_EVENT_DISBAND, .text = name } : &event,
          error))
    return FALSE;
  check_limit (self, event.troop.name);
  return TRUE;
}

static gboolean
can_be_enrolled (const LuPiece *piece, gconstpointer name)
{
  int standard = name != NULL ? lu_word_find (br_troop_names, name) : -1;

  return standard < 0 || standard == VEHICLE || (standard == HOWITZER) == lu_piece_is_gun (piece);
}

static double
rank_for_enrolling (const LuPiece *piece, gconstpointer name)
{
  return (piece->troop != NULL) == (name != NULL);
}

gboolean
br_judge_enrol (BrCase *self, GError **error)
{
  const char *name = find_type (self->table, self->order->name);
  g_autoptr (GPtrArray) pieces = NULL;

  if (name == NULL && !lu_names_equal (self->order->name, "none"))
    return LU_FAIL (error, LU_ERROR_NAME, _ ("No type of troops called “%s” has been defined"),
                    self->order->name);
  pieces = lu_hearing_pick (self->hearing, self->order->who,
                            &(LuPick){ can_be_enrolled, rank_for_enrolling, name }, error);
  if (pieces == NULL
      || !lu_pieces_require (pieces, can_be_enrolled, name,
                             _ ("“{piece}” is of the wrong arm for that type"), error))
    return FALSE;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      if (self->table->move > 0 && name != NULL && piece->troop != name)
        br_fault (self, BR_FAULT_NEW_SPECIAL, piece, NULL);
      lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_ENROL, piece->name, name });
    }
  if (name != NULL)
    check_limit (self, name);
  return TRUE;
}
