/* The session in a game against the computer, which is strict. */
#include "app/lu-session-private.h"

#include "base/lu-time.h"
#include "battle/lu-preview.h"
#include "opponent/lu-solo.h"

static LuOutcome *
give (LuSession *self, const char *order)
{
  return lu_battle_give (self->battle, order, LU_MODE_STRICT, lu_time_now (), NULL);
}

void
lu_session_forget_refusal (LuSession *self)
{
  g_clear_pointer (&self->refused, g_strfreev);
  g_clear_pointer (&self->refusal, g_free);
}

/* Takes @reason. */
static gboolean
refuse (LuSession *self, const char *const *orders, char *reason, GError **error)
{
  self->refused = g_strdupv ((GStrv) orders);
  self->refusal = reason;
  lu_set_error (error, LU_ERROR_IMPOSSIBLE, "%s", reason);
  lu_session_set_notice (self, NULL);
  return FALSE;
}

static gboolean
is_amid_turn (LuSession *self, LuOrderType way)
{
  return way == LU_ORDER_UNDO ? lu_solo_is_amid_turn (self->battle)
                              : lu_battle_can_redo (self->battle)
                                    && (lu_solo_is_generals_move (self->battle->table)
                                        || lu_solo_is_amid_turn (self->battle));
}

/* Takes the @outcome of an "undo" or a "redo", and goes on that way through the computer's turn. */
static void
cross_turn (LuSession *self, LuOutcome *outcome)
{
  LuOrderType way = outcome->type;
  gboolean crosses = is_amid_turn (self, way);

  while (is_amid_turn (self, way))
    {
      lu_outcome_free (outcome);
      outcome = give (self, way == LU_ORDER_UNDO ? "undo" : "redo");
    }
  lu_session_announce (self, outcome);
  if (crosses && way == LU_ORDER_UNDO)
    lu_session_set_notice (self, _ ("The computer’s turn is taken back."));
}

void
lu_session_take_back (LuSession *self)
{
  LuOutcome *outcome = give (self, "undo");

  g_clear_pointer (&self->opening, g_free);
  if (outcome == NULL)
    return;
  while (!lu_solo_is_amid_turn (self->battle) && self->battle->table->move > 0
         && lu_battle_can_undo (self->battle)
         && lu_events_find (outcome->entry->events, LU_EVENT_TURN) == NULL)
    {
      lu_outcome_free (outcome);
      outcome = give (self, "undo");
    }
  cross_turn (self, outcome);
}

static LuOrderType
get_type (LuSession *self, const char *line)
{
  g_autoptr (LuOrder) order = lu_order_parse (line, self->battle->table->unit, NULL);

  return order != NULL ? order->kind->type : LU_ORDER_NOTE;
}

/* Returns whether @order is one to begin, and has to wait. */
static gboolean
hold_opening (LuSession *self, const char *order)
{
  LuOrderType type = get_type (self, order);

  if ((type != LU_ORDER_BEGIN && type != LU_ORDER_TOSS) || self->battle->table->move > 0
      || !lu_solo_find_general (self->battle, NULL))
    return FALSE;
  g_free (self->opening);
  self->opening = g_strdup (order);
  lu_session_set_notice (self, NULL);
  return TRUE;
}

/* Takes @outcome. Beside a floor, undo goes a step at a time, since one may have been misentered.
 */
static void
accept (LuSession *self, LuOutcome *outcome)
{
  gboolean steps = outcome->type == LU_ORDER_UNDO || outcome->type == LU_ORDER_REDO;
  gboolean on_screen = lu_solo_is_on_screen (self->battle->table);

  if (steps && (on_screen || !lu_solo_is_amid_turn (self->battle)))
    g_clear_pointer (&self->opening, g_free);
  if (steps && on_screen)
    cross_turn (self, outcome);
  else
    lu_session_announce (self, outcome);
}

gboolean
lu_session_try_solo (LuSession *self, const char *const *orders, guint *failed, GError **error)
{
  gint64 time = lu_time_now ();
  gboolean is_alone = orders[1] == NULL;
  char *objection = is_alone ? lu_solo_dup_objection (self->battle, orders[0]) : NULL;
  g_autoptr (LuOutcome) outcome = NULL;

  lu_session_forget_refusal (self);
  if (objection != NULL)
    return refuse (self, orders, objection, error);
  if (is_alone && hold_opening (self, orders[0]))
    return TRUE;
  outcome = is_alone
                ? lu_battle_give (self->battle, orders[0], LU_MODE_STRICT, time, error)
                : lu_battle_give_all (self->battle, orders, LU_MODE_STRICT, time, failed, error);
  if (outcome == NULL)
    return FALSE;
  if (outcome->refused)
    return refuse (self, orders, lu_account_of_faults (self->battle->book, outcome->ruling), error);
  accept (self, g_steal_pointer (&outcome));
  return TRUE;
}

const char *
lu_session_get_refusal (LuSession *self)
{
  return self->refusal;
}

void
lu_session_overrule (LuSession *self)
{
  g_autoptr (GPtrArray) orders = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; self->refused != NULL && self->refused[i] != NULL; i++)
    g_ptr_array_add (orders, g_strconcat ("allow ", self->refused[i], NULL));
  if (orders->len > 0
      && !lu_session_try_solo (self, (const char *const *) orders->pdata, NULL, &error))
    lu_session_set_notice (self, error->message);
}

gboolean
lu_session_is_opening (LuSession *self)
{
  return self->opening != NULL && self->battle->table->move == 0
         && self->battle->table->result == LU_RESULT_NONE;
}

void
lu_session_open (LuSession *self)
{
  g_autofree char *order = g_steal_pointer (&self->opening);

  if (order != NULL)
    lu_session_relay (self, order);
}
