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
                 : lu_event_apply_to_piece (self, table);
    }
  return TRUE;
}
