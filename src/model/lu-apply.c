/* Applying one event to a table. */
#include "model/lu-event.h"

/* So that no log, however long, overflows a score. */
#define MAX_AWARDED_HALVES 1e8

static void
set_number (LuTable *table, const LuEvent *event)
{
  lu_numbers_set (&table->numbers, event->text, event->value);
  lu_numbers_read (table->numbers, lu_figure_numbers, &table->figures);
}

static void
take_country (LuTable *table, LuCountry *country)
{
  lu_country_unref (table->country);
  table->country = country;
}

static gboolean
change_feature (LuTable *table, const LuEvent *event)
{
  const LuFeature *feature = lu_country_find (table->country, event->text);

  if (feature == NULL)
    return FALSE;
  if (event->type == LU_EVENT_WORKS)
    take_country (table, lu_country_with_weight (table->country, feature, event->yes));
  else if (event->type == LU_EVENT_RUIN)
    take_country (table, lu_country_with_ruin (table->country, feature));
  else
    take_country (table, lu_country_without (table->country, feature));
  return TRUE;
}

static gboolean
disband (LuTable *table, const char *name)
{
  LU_FOREACH (LuPiece, piece, table->pieces)
    if (piece->troop == name)
      piece->troop = NULL;
  return lu_kit_remove (&table->troops, name);
}

static void
draw (LuTable *table, const LuEvent *event)
{
  const LuChance *known = lu_kit_find (table->deck, event->chance.card.name);
  LuChance card = known != NULL ? (LuChance){ known->name, known->text, TRUE } : (LuChance){ 0 };

  if (event->chance.shuffled)
    lu_deck_shuffle (&table->deck);
  if (card.name != NULL)
    lu_kit_put (&table->deck, &card);
}

static void
award (LuAwards *awards, double points)
{
  awards->count++;
  awards->halves =
      (int) CLAMP (awards->halves + 2 * points, -MAX_AWARDED_HALVES, MAX_AWARDED_HALVES);
}

static gboolean
put (LuTable *table, const LuEvent *event)
{
  LuPiece piece = {
    .name = event->piece,
    .body = event->text,
    .batch = event->text,
    .side = event->side,
    .kind = event->kind,
    .at = event->at,
    .facing = event->facing,
    .error = event->error,
    .turn.from = LU_NOWHERE,
  };

  if (lu_table_find (table, event->piece) != NULL)
    return FALSE;
  lu_table_add (table, &piece);
  return TRUE;
}

static void
start_turn (LuTable *table, const LuEvent *event)
{
  table->move = event->turn.move;
  table->first = event->turn.first;
  table->to_move = event->side;
  table->together = event->turn.together;
  table->phase = LU_PHASE_MOVE;
  table->both = FALSE;
  g_array_set_size (table->answers, 0);
  g_array_set_size (table->reckonings, 0);
  if (table->exercise->move_began != table->exercise->now)
    lu_exercise_own (&table->exercise)->move_began = table->exercise->now;
  LU_FOREACH (LuPiece, piece, table->pieces)
    {
      memset (&piece->turn, 0, sizeof piece->turn);
      piece->turn.from = LU_NOWHERE;
    }
}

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

static gboolean
befall (LuTable *table, const LuEvent *event)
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

gboolean
lu_event_check_room (const LuEvent *self, const LuTable *table, GError **error)
{
  if (self->type == LU_EVENT_PUT && table->pieces->len >= LU_MAX_PIECES)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A battle can have at most %d pieces"),
                    LU_MAX_PIECES);
  if (self->type == LU_EVENT_MUSTER && table->exercise->bodies->len >= LU_MOST_BODIES)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("An exercise can have at most %d bodies"),
                    LU_MOST_BODIES);
  if (self->type == LU_EVENT_FEATURE && table->country->features->len >= LU_MAX_FEATURES)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A country can have at most %d features"),
                    LU_MAX_FEATURES);
  return TRUE;
}

gboolean
lu_event_apply (const LuEvent *self, LuTable *table)
{
  if (!lu_event_check_room (self, table, NULL))
    return FALSE;

  switch (self->type)
    {
    case LU_EVENT_TITLE:
      table->title = self->text;
      break;
    case LU_EVENT_SIDE_NAME:
      table->side_names[self->side] = self->text;
      break;
    case LU_EVENT_UNIT:
      table->unit = self->unit;
      break;
    case LU_EVENT_NUMBER:
      set_number (table, self);
      break;
    case LU_EVENT_FLOOR:
      take_country (table, lu_country_resized (table->country, self->at.x, self->at.y));
      break;
    case LU_EVENT_FEATURE:
      take_country (table, lu_country_with (table->country, &self->feature));
      break;
    case LU_EVENT_CLEAR:
    case LU_EVENT_WORKS:
    case LU_EVENT_RUIN:
      return change_feature (table, self);
    case LU_EVENT_PHASE:
      table->phase = self->phase.name;
      table->first = self->phase.first;
      table->to_move = self->side;
      table->both = self->phase.both;
      break;
    case LU_EVENT_RECKONING:
      g_array_append_val (table->reckonings, self->reckoning);
      break;
    case LU_EVENT_TROOP:
      lu_kit_put (&table->troops, &self->troop);
      break;
    case LU_EVENT_DISBAND:
      return disband (table, self->text);
    case LU_EVENT_CHANCE:
      lu_kit_put (&table->deck, &self->chance.card);
      break;
    case LU_EVENT_DISCARD:
      return lu_kit_remove (&table->deck, self->text);
    case LU_EVENT_DRAW:
      draw (table, self);
      break;
    case LU_EVENT_GAME:
      table->game = (LuGame){ self->text, self->side, self->goal, LU_RESULT_NONE };
      break;
    case LU_EVENT_DECISION:
      table->game.decision = (LuResult) self->side;
      table->game.decided_in = table->move;
      table->game.decided_by = table->to_move;
      break;
    case LU_EVENT_TURN:
      start_turn (table, self);
      break;
    case LU_EVENT_ANSWER:
      g_array_prepend_vals (table->answers, &(LuAnswer){ self->text, self->yes }, 1);
      break;
    case LU_EVENT_SOLO:
      table->solo[self->side] = self->solo;
      break;
    case LU_EVENT_RESULT:
      table->result = self->result;
      break;
    case LU_EVENT_PLAYERS:
      table->players[self->side] = self->text;
      break;
    case LU_EVENT_PROFILE:
      if (!self->profile.is_floor)
        table->gun = (LuGunName){ self->text, self->profile.shots };
      break;
    case LU_EVENT_AWARD:
      award (&table->awards[self->side], self->value);
      break;
    case LU_EVENT_MELEE:
    case LU_EVENT_NOTE:
    case LU_EVENT_PHOTO:
    case LU_EVENT_UNDERLAY:
    case LU_EVENT_CARD:
      break;
    case LU_EVENT_TIME:
      lu_exercise_set_time (lu_exercise_own (&table->exercise), self->minute, table->move == 0);
      break;
    case LU_EVENT_PUT:
      return put (table, self);
    default:
      return self->type >= LU_EVENT_IDEA
                 ? lu_event_apply_to_exercise (self, lu_exercise_own (&table->exercise))
                 : befall (table, self);
    }
  return TRUE;
}
