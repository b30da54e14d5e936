/* Applying an event to the piece that it names. */
#include "model/lu-event.h"

/* Of one man to @gun, or of all if @man is NULL. */
static void
forget_approaches (LuTable *table, const LuPiece *gun, const LuPiece *man)
{
  for (guint i = table->approaches->len; i-- > 0;)
    {
      const LuApproach *approach = &g_array_index (table->approaches, LuApproach, i);

      if (approach->gun == gun->id && (man == NULL || approach->man == man->id))
        g_array_remove_index_fast (table->approaches, i);
    }
}

static gboolean
approach (LuTable *table, const LuPiece *man, const LuEvent *event)
{
  const LuPiece *gun = lu_table_find (table, event->text);

  if (gun == NULL)
    return FALSE;
  forget_approaches (table, gun, man);
  g_array_append_vals (table->approaches, &(LuApproach){ man->id, gun->id, event->facing }, 1);
  return TRUE;
}

static void
stand (LuPiece *piece, const LuEvent *event)
{
  piece->at = event->at;
  piece->facing = event->facing;
  piece->error = event->error;
  piece->stale = FALSE;
  piece->turn.charged = event->type == LU_EVENT_MOVE && event->charged;
}

static void
move (LuTable *table, LuPiece *piece, const LuEvent *event)
{
  /* Where a stale piece began is not known. */
  if (!lu_point_exists (piece->turn.from) || piece->stale)
    {
      piece->turn.from = piece->stale ? event->at : piece->at;
      piece->turn.from_facing = piece->facing;
    }
  stand (piece, event);
  piece->turn.moved = TRUE;
  piece->turn.deeds &= ~(1U << LU_DEED_BEATEN);
  piece->locked = FALSE;
  if (lu_piece_is_gun (piece))
    forget_approaches (table, piece, NULL);
  else if (event->text == NULL)
    piece->turn.marched = TRUE;
}

/* The mirror was out by as much where the piece began its move, so the string used stays the same.
 */
static void
place (LuPiece *piece, const LuEvent *event)
{
  gboolean shifted = lu_point_exists (piece->turn.from) && lu_point_exists (piece->at)
                     && lu_point_exists (event->at) && !piece->stale;

  piece->turn.from =
      shifted ? lu_point_add (piece->turn.from, lu_point_sub (event->at, piece->at)) : LU_NOWHERE;
  stand (piece, event);
}

static gboolean
may_become (const LuPiece *piece, LuState state)
{
  if (!lu_piece_is_on_field (piece) || piece->state == state)
    return FALSE;
  if (state == LU_STATE_FREED)
    return piece->state == LU_STATE_PRISONER;
  if (state == LU_STATE_ARMED)
    return piece->state == LU_STATE_FREED;
  return state != LU_STATE_RETIRED || piece->state != LU_STATE_PRISONER;
}

static gboolean
change_arm (LuPiece *piece, const LuEvent *event)
{
  if (!lu_kind_admits (event->kind, piece->state))
    return FALSE;
  piece->kind = event->kind;
  return TRUE;
}

static gboolean
change_holder (LuPiece *piece, const LuEvent *event)
{
  if (event->change.cause != LU_CAUSE_CORRECTION
      && !(lu_piece_is_gun (piece) && lu_piece_is_on_field (piece)))
    return FALSE;
  piece->prize ^= event->change.cause != LU_CAUSE_CORRECTION && piece->side != event->side;
  piece->side = event->side;
  piece->command = NULL;
  if (event->change.cause != LU_CAUSE_CORRECTION)
    piece->turn.deeds |= 1U << LU_DEED_CAPTURED;
  return TRUE;
}

static gboolean
change_state (LuPiece *piece, const LuEvent *event)
{
  gboolean corrected = event->change.cause == LU_CAUSE_CORRECTION;

  if (!lu_kind_admits (piece->kind, event->change.state)
      || (!corrected && !may_become (piece, event->change.state)))
    return FALSE;
  piece->state = event->change.state;
  piece->led_off = piece->boxed = piece->locked = FALSE;
  if (event->change.cause == LU_CAUSE_VOLLEY)
    piece->turn.deeds |= 1U << LU_DEED_SHOT_DOWN;
  piece->turn.rearmed = piece->state == LU_STATE_ARMED && event->change.cause == LU_CAUSE_BACK_LINE;
  piece->turn.taken = piece->state == LU_STATE_PRISONER;
  piece->turn.freed = piece->state == LU_STATE_FREED && !corrected;
  return TRUE;
}

/* The string of a man who re-forms or retreats runs from where the combat left him. */
static void
do_deed (LuPiece *piece, LuDeed deed, LuPoint at)
{
  piece->turn.deeds |= 1U << deed;
  if (deed > LU_DEED_LOCKED && deed != LU_DEED_BEATEN)
    return;
  piece->locked = deed == LU_DEED_LOCKED && lu_point_exists (at);
  piece->melee = at;
  if (deed == LU_DEED_HELD_GROUND || deed == LU_DEED_BEATEN)
    piece->turn.from = piece->at;
}

static gboolean
befall_on_field (LuTable *table, LuPiece *piece, const LuEvent *event)
{
  switch (event->type)
    {
    case LU_EVENT_MOVE:
      move (table, piece, event);
      return TRUE;
    case LU_EVENT_APPROACH:
      return approach (table, piece, event);
    case LU_EVENT_SHOT:
      if (!lu_piece_is_gun (piece))
        return FALSE;
      piece->facing = event->facing;
      piece->turn.shots++;
      return TRUE;
    case LU_EVENT_RETREAT:
      do_deed (piece, LU_DEED_BEATEN, LU_NOWHERE);
      piece->turn.way_back = event->facing;
      piece->turn.retreat = event->string;
      return TRUE;
    case LU_EVENT_SADDLE:
      piece->dismounted = event->yes;
      return TRUE;
    case LU_EVENT_BOX:
      piece->boxed = event->yes;
      return TRUE;
    case LU_EVENT_STALE:
      piece->stale = lu_point_exists (piece->at);
      return TRUE;
    case LU_EVENT_LED_OFF:
      piece->led_off = piece->state == LU_STATE_PRISONER;
      return piece->led_off;
    default:
      g_return_val_if_reached (FALSE);
    }
}

gboolean
lu_event_apply_to_piece (const LuEvent *event, LuTable *table)
{
  LuPiece *piece = (LuPiece *) lu_table_find (table, event->piece);

  if (piece == NULL)
    return FALSE;

  switch (event->type)
    {
    case LU_EVENT_PLACE:
      place (piece, event);
      return TRUE;
    case LU_EVENT_STATE:
      return change_state (piece, event);
    case LU_EVENT_HOLDER:
      return change_holder (piece, event);
    case LU_EVENT_BODY:
      piece->body = event->text;
      lu_table_add_body (table, event->text);
      return TRUE;
    case LU_EVENT_COMMAND:
      piece->command = event->text;
      return TRUE;
    case LU_EVENT_ENROL:
      piece->troop = event->text;
      return TRUE;
    case LU_EVENT_GUNNER:
      piece->serves = event->text;
      return TRUE;
    case LU_EVENT_DEED:
      do_deed (piece, event->deed, event->at);
      return TRUE;
    case LU_EVENT_ARM:
      return change_arm (piece, event);
    default:
      return lu_piece_is_on_field (piece) && befall_on_field (table, piece, event);
    }
}
