/* Pieces enter the mirror, leave it, or are mended in it. None of this is a move. */
#include "rules/lu-arrange.h"
#include "rules/lu-common.h"
#include "rules/lu-pick.h"

static gboolean
check_name (const LuTable *table, const char *name, GError **error)
{
  return !lu_table_has_name (table, name)
         || LU_FAIL (error, LU_ERROR_NAME, _ ("There is already a piece or body called “%s”"),
                     name);
}

/* The new pieces, not yet on any table. */
static GArray *
enlist (const LuTable *table, const LuOrder *order, GError **error)
{
  g_autoptr (GArray) recruits = lu_array_new (LuPiece);
  gboolean is_body = order->count != LU_NOT_GIVEN;

  for (int i = 1; i <= MAX (order->count, 1); i++)
    {
      g_autofree char *name =
          is_body ? g_strdup_printf ("%s%d", order->name, i) : g_strdup (order->name);
      LuPiece piece = {
        .name = g_intern_string (name),
        .body = is_body ? g_intern_string (order->name) : NULL,
        .side = order->side,
        .kind = order->arm,
        .at = LU_NOWHERE,
        .facing = lu_side_forward (order->side),
      };

      if (!check_name (table, name, error))
        return NULL;
      g_array_append_val (recruits, piece);
    }
  return g_steal_pointer (&recruits);
}

static gboolean
set_out (LuHearing *hearing, GArray *recruits, GError **error)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autoptr (GArray) steps = NULL;

  LU_FOREACH (const LuPiece, piece, recruits)
    lu_pieces_add (pieces, piece);
  steps = lu_hearing_arrange (hearing, pieces, error);
  if (steps == NULL)
    return FALSE;
  if (lu_order_is_rough (hearing->order))
    lu_hearing_settle (hearing, steps, TRUE);

  LU_FOREACH (const LuStep, step, steps)
    {
      LuPiece *recruit = (LuPiece *) step->piece;

      recruit->at = step->to;
      recruit->facing = step->facing;
      recruit->error = step->error;
    }
  return TRUE;
}

gboolean
lu_judge_put (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  g_autoptr (GArray) recruits = NULL;

  if (hearing->table->pieces->len + MAX (order->count, 1) > LU_MAX_PIECES)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A battle can have at most %d pieces"),
                    LU_MAX_PIECES);
  if (!check_name (hearing->table, order->name, error))
    return FALSE;

  recruits = enlist (hearing->table, order, error);
  if (recruits == NULL || (lu_order_has_place (order) && !set_out (hearing, recruits, error)))
    return FALSE;

  LU_FOREACH (const LuPiece, piece, recruits)
    lu_hearing_emit (hearing,
                     &(LuEvent){ LU_EVENT_PUT, piece->name, piece->body, piece->at, piece->facing,
                                 piece->side, piece->error, .kind = piece->kind });
  return TRUE;
}

static gboolean
relocate (LuHearing *hearing, GPtrArray *pieces, GError **error)
{
  g_autoptr (GArray) steps = lu_hearing_arrange (hearing, pieces, error);

  if (steps != NULL)
    lu_hearing_place (hearing, steps, lu_order_is_rough (hearing->order));
  return steps != NULL;
}

static gboolean
is_counted (const LuPiece *piece, gconstpointer data)
{
  return lu_piece_is_counted (piece);
}

gboolean
lu_judge_place (LuHearing *hearing, GError **error)
{
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ is_counted }, error);

  return pieces != NULL
         && lu_pieces_require (pieces, is_counted, NULL,
                               _ ("“{piece}” is already mirrored; “correct” it instead"), error)
         && relocate (hearing, pieces, error);
}

gboolean
lu_judge_lift (LuHearing *hearing, GError **error)
{
  g_autoptr (GPtrArray) pieces = lu_hearing_pick_mirrored (hearing, error);

  if (pieces == NULL)
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_PLACE, piece->name, .at = LU_NOWHERE,
                                          .facing = piece->facing });
  return TRUE;
}

static int
get_corrected_state (const LuOrder *order)
{
  return order->remove ? LU_STATE_REMOVED : order->state;
}

static gboolean
stays_possible (const LuPiece *piece, gconstpointer data)
{
  const LuOrder *order = data;
  int state = get_corrected_state (order) != LU_NOT_GIVEN ? get_corrected_state (order)
                                                          : (int) piece->state;
  int kind = order->arm != LU_NOT_GIVEN ? order->arm : (int) piece->kind;

  return lu_kind_admits (kind, state);
}

/* "correct 2 of r state armed" means two who are not armed now. */
static gboolean
needs_correcting (const LuPiece *piece, gconstpointer data)
{
  const LuOrder *order = data;

  if (lu_order_has_place (order))
    return lu_piece_is_mirrored (piece);
  return (int) piece->state != get_corrected_state (order) && piece->state != LU_STATE_REMOVED;
}

static void
set_arm (LuHearing *hearing, GPtrArray *pieces)
{
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_ARM, piece->name, .kind = hearing->order->arm });
}

/* In the order that never makes a gun a prisoner on the way. */
static void
correct (LuHearing *hearing, GPtrArray *pieces)
{
  const LuOrder *order = hearing->order;
  int state = get_corrected_state (order);

  if (order->arm != LU_NOT_GIVEN && order->arm != LU_KIND_GUN)
    set_arm (hearing, pieces);
  for (guint i = 0; state != LU_NOT_GIVEN && i < pieces->len; i++)
    lu_hearing_set_state (hearing, pieces->pdata[i], state, LU_CAUSE_CORRECTION);
  for (guint i = 0; order->side != LU_NOT_GIVEN && i < pieces->len; i++)
    lu_hearing_set_holder (hearing, pieces->pdata[i], order->side, LU_CAUSE_CORRECTION);
  if (order->arm == LU_KIND_GUN)
    set_arm (hearing, pieces);
}

gboolean
lu_judge_correct (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  int state = get_corrected_state (order);
  g_autoptr (GPtrArray) pieces = lu_hearing_pick (
      hearing, order->who, &(LuPick){ needs_correcting, .data = order, .anywhere = TRUE }, error);

  if (pieces == NULL
      || !lu_pieces_require (pieces, stays_possible, order,
                             _ ("“{piece}” is a gun, which has a holder but is never a prisoner"),
                             error))
    return FALSE;
  if (!lu_order_has_place (order) && state == LU_NOT_GIVEN && order->arm == LU_NOT_GIVEN
      && order->side == LU_NOT_GIVEN)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The order does not say what to correct"));
  if (lu_order_has_place (order) && !relocate (hearing, pieces, error))
    return FALSE;
  correct (hearing, pieces);
  return TRUE;
}
