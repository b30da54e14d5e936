#include "model/lu-event.h"

#define MAX_AWARD 10000

const char *const lu_cause_words[] = { "tally",      "shot",      "melee",   "surrender",
                                       "escort",     "back-line", "capture", "finish",
                                       "correction", "roll-call", "volley",  NULL };

const char *const lu_profile_words[] = { "gun", "floor", NULL };

#define AT(member) G_STRUCT_OFFSET (LuEvent, member)
#define FIELD(name, type, member)                                                                  \
  {                                                                                                \
    name, LU_FIELD_##type, FALSE, AT (member)                                                      \
  }
#define MAYBE(name, type, member)                                                                  \
  {                                                                                                \
    name, LU_FIELD_##type, TRUE, AT (member)                                                       \
  }
#define WORD(name, member, words)                                                                  \
  {                                                                                                \
    name, LU_FIELD_WORD, FALSE, AT (member), words                                                 \
  }
#define PIECE FIELD ("piece", TEXT, piece)
#define SIDE WORD ("side", side, lu_side_words)
#define FACING FIELD ("facing", HEADING, facing)
#define ERROR MAYBE ("error", LENGTH, error)
#define CAUSE WORD ("cause", change.cause, lu_cause_words)

const LuEventSpec lu_event_specs[LU_N_EVENT_TYPES] = {
  [LU_EVENT_TITLE] = { "title", { FIELD ("text", TEXT, text) } },
  [LU_EVENT_SIDE_NAME] = { "side-name", { SIDE, FIELD ("text", TEXT, text) } },
  [LU_EVENT_UNIT] = { "unit", { WORD ("name", unit, lu_unit_words) } },
  [LU_EVENT_NUMBER] = { "number", { FIELD ("name", TEXT, text), FIELD ("value", REAL, value) } },
  [LU_EVENT_FLOOR] = { "floor", { FIELD ("width", LENGTH, at.x), FIELD ("depth", LENGTH, at.y) } },
  [LU_EVENT_FEATURE] = { "feature",
                         { WORD ("kind", feature.kind, lu_feature_words),
                           FIELD ("name", TEXT, feature.name),
                           FIELD ("points", POINTS, feature.points),
                           FIELD ("width", LENGTH, feature.width),
                           FIELD ("height", LENGTH, feature.height),
                           MAYBE ("heavy", FLAG, feature.heavy) } },
  [LU_EVENT_PUT] = { "put",
                     { PIECE, MAYBE ("body", TEXT, text), SIDE, WORD ("kind", kind, lu_kind_words),
                       MAYBE ("at", POINT, at), FACING, ERROR } },
  [LU_EVENT_TURN] = { "turn",
                      { FIELD ("move", COUNT, turn.move), SIDE,
                        WORD ("first", turn.first, lu_side_words),
                        MAYBE ("tossed", FLAG, turn.tossed),
                        MAYBE ("together", FLAG, turn.together) } },
  [LU_EVENT_MOVE] = { "move",
                      { PIECE, FIELD ("to", POINT, at), FACING, FIELD ("string", LENGTH, string),
                        MAYBE ("gun", TEXT, text), ERROR, MAYBE ("charged", FLAG, charged) } },
  [LU_EVENT_PLACE] = { "place", { PIECE, MAYBE ("at", POINT, at), FACING, ERROR } },
  [LU_EVENT_APPROACH] = { "approach",
                          { PIECE, FIELD ("gun", TEXT, text),
                            FIELD ("heading", HEADING, facing) } },
  [LU_EVENT_SHOT] = { "shot",
                      { PIECE, MAYBE ("at", POINT, at), FACING,
                        MAYBE ("simulated-rest", POINT, rest), MAYBE ("by-hand", FLAG, by_hand),
                        MAYBE ("elevation", REAL, elevation) } },
  [LU_EVENT_MELEE] = { "melee",
                       { MAYBE ("at", POINT, at), FIELD ("red", COUNT, melee.men[LU_SIDE_RED]),
                         FIELD ("blue", COUNT, melee.men[LU_SIDE_BLUE]),
                         FIELD ("support", COUNT, melee.support),
                         FIELD ("needed", COUNT, melee.needed),
                         FIELD ("red-dead", COUNT, melee.dead[LU_SIDE_RED]),
                         FIELD ("blue-dead", COUNT, melee.dead[LU_SIDE_BLUE]),
                         FIELD ("red-taken", COUNT, melee.taken[LU_SIDE_RED]),
                         FIELD ("blue-taken", COUNT, melee.taken[LU_SIDE_BLUE]) } },
  [LU_EVENT_STATE] = { "state", { PIECE, WORD ("to", change.state, lu_state_words), CAUSE } },
  [LU_EVENT_LED_OFF] = { "led-off", { PIECE } },
  [LU_EVENT_HOLDER] = { "holder", { PIECE, SIDE, CAUSE } },
  [LU_EVENT_ARM] = { "arm", { PIECE, WORD ("kind", kind, lu_kind_words) } },
  [LU_EVENT_ANSWER] = { "answer", { FIELD ("question", TEXT, text), MAYBE ("yes", FLAG, yes) } },
  [LU_EVENT_RESULT] = { "result", { WORD ("winner", result, lu_result_words) } },
  [LU_EVENT_NOTE] = { "note", { FIELD ("text", TEXT, text) } },
  [LU_EVENT_PLAYERS] = { "players", { SIDE, FIELD ("text", TEXT, text) } },
  [LU_EVENT_AWARD] = { "award",
                       { SIDE, FIELD ("points", REAL, value), FIELD ("reason", TEXT, text) } },
  [LU_EVENT_PHOTO] = { "photo", { FIELD ("file", TEXT, file), MAYBE ("caption", TEXT, text) } },
  [LU_EVENT_PROFILE] = { "profile",
                         { WORD ("of", profile.is_floor, lu_profile_words),
                           FIELD ("name", TEXT, text), MAYBE ("shots", COUNT, profile.shots) } },
  [LU_EVENT_CLEAR] = { "clear", { FIELD ("name", TEXT, text) } },
  [LU_EVENT_BODY] = { "body", { PIECE, FIELD ("name", TEXT, text) } },
  [LU_EVENT_COMMAND] = { "command", { PIECE, MAYBE ("name", TEXT, text) } },
  [LU_EVENT_BOX] = { "box", { PIECE, MAYBE ("closed", FLAG, yes) } },
  [LU_EVENT_STALE] = { "stale", { PIECE } },
  [LU_EVENT_GAME] = { "game",
                      { FIELD ("name", TEXT, text), WORD ("defender", side, lu_side_words),
                        WORD ("line", goal, lu_goal_words) } },
  [LU_EVENT_DECISION] = { "decision", { WORD ("winner", side, lu_side_words) } },
  [LU_EVENT_UNDERLAY] = { "underlay",
                          { FIELD ("file", TEXT, file), FIELD ("pins", POINTS, pins),
                            FIELD ("places", POINTS, places), MAYBE ("lens", REAL, lens) } },
  [LU_EVENT_CARD] = { "card", { FIELD ("name", TEXT, text), FIELD ("at", POINT, at), FACING } },
  [LU_EVENT_PHASE] = { "phase",
                       { WORD ("name", phase.name, lu_phase_words), SIDE,
                         WORD ("first", phase.first, lu_side_words),
                         MAYBE ("both", FLAG, phase.both) } },
  [LU_EVENT_RECKONING] = { "reckoning",
                           { FIELD ("method", TEXT, reckoning.method),
                             WORD ("side", reckoning.side, lu_side_words),
                             MAYBE ("subject", TEXT, reckoning.subject),
                             MAYBE ("object", TEXT, reckoning.object),
                             MAYBE ("dice", TEXT, reckoning.dice),
                             MAYBE ("rolled", FLAG, reckoning.rolled),
                             MAYBE ("red", COUNT, reckoning.strength[LU_SIDE_RED]),
                             MAYBE ("blue", COUNT, reckoning.strength[LU_SIDE_BLUE]),
                             MAYBE ("red-lost", COUNT, reckoning.lost[LU_SIDE_RED]),
                             MAYBE ("blue-lost", COUNT, reckoning.lost[LU_SIDE_BLUE]),
                             WORD ("winner", reckoning.winner, lu_result_words),
                             MAYBE ("worth", COUNT, reckoning.worth),
                             MAYBE ("rate", COUNT, reckoning.rate),
                             MAYBE ("length", LENGTH, reckoning.length),
                             MAYBE ("from", POINT, reckoning.from),
                             MAYBE ("at", POINT, reckoning.at),
                             MAYBE ("radius", LENGTH, reckoning.radius) } },
  [LU_EVENT_DEED] = { "deed",
                      { PIECE, WORD ("name", deed, lu_deed_words), MAYBE ("at", POINT, at) } },
  [LU_EVENT_RETREAT] = { "retreat",
                         { PIECE, FIELD ("heading", HEADING, facing),
                           FIELD ("length", LENGTH, string) } },
  [LU_EVENT_TROOP] = { "troop",
                       { FIELD ("name", TEXT, troop.name), MAYBE ("move", REAL, troop.move),
                         MAYBE ("range", REAL, troop.range), FIELD ("fire", REAL, troop.fire),
                         MAYBE ("melee", REAL, troop.melee), MAYBE ("limit", REAL, troop.limit) } },
  [LU_EVENT_DISBAND] = { "disband", { FIELD ("name", TEXT, text) } },
  [LU_EVENT_ENROL] = { "enrol", { PIECE, MAYBE ("troop", TEXT, text) } },
  [LU_EVENT_GUNNER] = { "gunner", { PIECE, MAYBE ("gun", TEXT, text) } },
  [LU_EVENT_SADDLE] = { "saddle", { PIECE, MAYBE ("dismounted", FLAG, yes) } },
  [LU_EVENT_WORKS] = { "works", { FIELD ("name", TEXT, text), MAYBE ("heavy", FLAG, yes) } },
  [LU_EVENT_RUIN] = { "ruin", { FIELD ("name", TEXT, text) } },
  [LU_EVENT_CHANCE] = { "chance",
                        { FIELD ("name", TEXT, chance.card.name),
                          FIELD ("text", TEXT, chance.card.text) } },
  [LU_EVENT_DISCARD] = { "discard", { FIELD ("name", TEXT, text) } },
  [LU_EVENT_DRAW] = { "draw",
                      { SIDE, FIELD ("name", TEXT, chance.card.name),
                        FIELD ("text", TEXT, chance.card.text),
                        MAYBE ("shuffled", FLAG, chance.shuffled) } },
};

GArray *
lu_event_list_pins (const LuEvent *self)
{
  GArray *pins = lu_array_new (LuPin);

  for (guint i = 0; i < self->pins->len; i++)
    g_array_append_vals (pins,
                         &(LuPin){ lu_vec_from_point (g_array_index (self->pins, LuPoint, i)),
                                   lu_vec_from_point (g_array_index (self->places, LuPoint, i)) },
                         1);
  return pins;
}

static gboolean
check_underlay (const LuEvent *self, GError **error)
{
  g_autoptr (GArray) pins = self->pins->len == self->places->len ? lu_event_list_pins (self) : NULL;
  LuMapping mapping = { 0 };

  if (pins == NULL)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Each pin of a photograph needs one place"));
  if (fabs (self->lens) > LU_MOST_LENS)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("No lens bends a picture as much as that"));
  return lu_mapping_fit_view (&mapping, (const LuPin *) (gpointer) pins->data, pins->len, error);
}

static gboolean
check_troop (const LuTroopType *type, GError **error)
{
  for (const LuNumberSpec *spec = lu_troop_numbers; spec->name != NULL; spec++)
    if (!lu_number_spec_check (spec, G_STRUCT_MEMBER (double, type, spec->offset), error))
      return FALSE;
  return TRUE;
}

gboolean
lu_event_check (const LuEvent *self, GError **error)
{
  g_auto (GStrv) steps = lu_event_is_picture (self) ? g_strsplit (self->file, "/", -1) : NULL;

  if (self->type == LU_EVENT_AWARD
      && (self->value == 0 || fabs (self->value) > MAX_AWARD || fmod (self->value, 0.5) != 0))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Points are given in halves, from ½ to %d"),
                    MAX_AWARD);

  if (self->type == LU_EVENT_TROOP)
    return check_troop (&self->troop, error);

  if (self->type == LU_EVENT_RECKONING && self->reckoning.dice != NULL
      && self->reckoning.dice[strspn (self->reckoning.dice, "123456")] != '\0')
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A die shows from 1 to 6"));

  if (self->error < 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The error of a place cannot be negative"));

  if (self->type == LU_EVENT_SHOT && fabs (self->elevation) > 90)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("An elevation is from -90 to 90 degrees"));

  /* A log from a stranger must not put the reader's private pictures into a report. */
  if (steps != NULL
      && (g_path_is_absolute (self->file) || g_strv_contains ((const char *const *) steps, "..")))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The photograph “%s” is not within the battle’s folder"), self->file);
  return self->type != LU_EVENT_UNDERLAY || check_underlay (self, error);
}

static void
clear_event (gpointer data)
{
  LuEvent *event = data;

  if (event->type == LU_EVENT_FEATURE)
    g_clear_pointer (&event->feature.points, g_array_unref);
  if (event->type == LU_EVENT_UNDERLAY)
    {
      g_clear_pointer (&event->pins, g_array_unref);
      g_clear_pointer (&event->places, g_array_unref);
    }
}

GArray *
lu_events_new (void)
{
  return lu_array_new_clearing (sizeof (LuEvent), clear_event);
}

void
lu_events_add (GArray *events, const LuEvent *event)
{
  g_array_append_vals (events, event, 1);
  if (event->type == LU_EVENT_FEATURE)
    g_array_ref (event->feature.points);
  if (event->type == LU_EVENT_UNDERLAY)
    {
      g_array_ref (event->pins);
      g_array_ref (event->places);
    }
}

const LuEvent *
lu_events_find (GArray *events, LuEventType type)
{
  LU_FOREACH (const LuEvent, event, events)
    if (event->type == type)
      return event;
  return NULL;
}
