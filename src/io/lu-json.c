#include "io/lu-json.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "battle/lu-clock-account.h"

#include <json-glib/json-glib.h>

/* JSON-GLib prints 39.6 as 39.600000000000001. It reads back the same, but people read this too. */
static char *
shorten_numbers (const char *json)
{
  GString *text = g_string_sized_new (strlen (json));
  gboolean quoted = FALSE;

  for (const char *at = json; *at != '\0';)
    {
      char *end = NULL;
      g_autofree char *number =
          !quoted && g_ascii_isdigit (*at) ? lu_real_to_string (g_ascii_strtod (at, &end)) : NULL;
      gsize step = quoted && *at == '\\' ? 2 : 1;

      quoted ^= *at == '"';
      if (number != NULL)
        g_string_append (text, number);
      else
        g_string_append_len (text, at, (gssize) step);
      at = number != NULL ? end : at + step;
    }
  return g_string_free (text, FALSE);
}

static char *
finish (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  g_autofree char *json = NULL;

  json_node_take_object (root, object);
  json = json_to_string (root, FALSE);
  return shorten_numbers (json);
}

static double
tidy (double value)
{
  return round (value * 1e6) / 1e6 + 0.0;
}

static void
set_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  else
    json_object_set_null_member (object, key);
}

static void
take_text (JsonObject *object, const char *key, char *text)
{
  set_text (object, key, text);
  g_free (text);
}

static void
set_real (JsonObject *object, const char *key, gboolean known, double value)
{
  if (known)
    json_object_set_double_member (object, key, tidy (value));
  else
    json_object_set_null_member (object, key);
}

static JsonObject *
add_object (JsonObject *parent, const char *key)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (parent, key, object);
  return object;
}

static JsonArray *
add_array (JsonObject *parent, const char *key)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (parent, key, array);
  return array;
}

static JsonObject *
append_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

static const char *
get_result_word (LuResult result)
{
  return result != LU_RESULT_NONE ? lu_result_words[result] : NULL;
}

static void
describe_side (JsonObject *object, const LuBattle *battle, LuSide side)
{
  LuCensus census = lu_table_count (battle->table, side);

  for (LuState state = 0; state < LU_STATE_REMOVED; state++)
    json_object_set_int_member (object, lu_state_words[state], lu_census_men (&census, state));
  json_object_set_int_member (object, "guns", lu_census_guns (&census));
  set_real (object, "points", TRUE, battle->book->score (battle->table, side).halves / 2.0);
  set_text (object, "name", battle->table->side_names[side]);
}

static void
describe_piece (JsonObject *object, const LuBattle *battle, const LuPiece *piece)
{
  gboolean placed = lu_point_exists (piece->at);

  set_text (object, "name", piece->name);
  set_text (object, "side", lu_side_words[piece->side]);
  set_text (object, "kind", lu_kind_words[piece->kind]);
  set_real (object, "x", placed, lu_inches (piece->at.x));
  set_real (object, "y", placed, lu_inches (piece->at.y));
  set_real (object, "facing", placed, (double) piece->facing / LU_DEGREE);
  set_text (object, "state", lu_state_words[piece->state]);
  set_text (object, "body", piece->body);
  set_text (object, "command", piece->command);
  set_text (object, "troop", piece->troop);
  set_text (object, "gunner_of", piece->serves);
  json_object_set_boolean_member (object, "dismounted", piece->dismounted);
  set_real (object, "error", placed, lu_inches (piece->error));
  json_object_set_boolean_member (object, "stale", piece->stale);
  json_object_set_boolean_member (object, "boxed", piece->boxed);
  json_object_set_boolean_member (object, "on_field", lu_piece_is_on_field (piece));
  if (lu_piece_is_gun (piece))
    json_object_set_boolean_member (object, "in_action",
                                    battle->book->get_gun_status (battle->table, piece).in_action);
}

/* Times are seconds. */
static void
describe_clock (JsonObject *object, const LuBattle *battle)
{
  const LuClock *clock = &battle->clock;
  LuSide side = lu_clock_get_side (clock, battle->table);
  gboolean in_play = lu_table_is_in_play (battle->table);
  gboolean is_timed = in_play && battle->book->get_timing != NULL;

  set_text (object, "phase", lu_clock_phase_words[clock->phase]);
  set_real (object, "move", in_play,
            clock->phase != LU_CLOCK_OFF ? clock->move : battle->table->move);
  set_text (object, "side", in_play ? lu_side_words[side] : NULL);
  set_real (object, "allowance", is_timed,
            is_timed ? battle->book->get_timing (battle->table, side).allowance : 0);
  set_real (object, "left", clock->phase >= LU_CLOCK_MOVE, clock->left);
  json_object_set_boolean_member (object, "running", clock->running);
}

static void
describe_fault (JsonObject *object, const LuBattle *battle, const LuFault *fault)
{
  set_text (object, "fault", fault->name);
  set_text (object, "clause", fault->clause);
  take_text (object, "message", lu_book_describe_fault (battle->book, fault, battle->table->unit));
}

static void
describe_line (JsonObject *object, const LuLine *line)
{
  static const char *const verdict_words[] = { "open", "upheld", "dismissed" };
  JsonArray *faults;

  json_object_set_int_member (object, "entry", line->number);
  json_object_set_int_member (object, "move", line->move);
  set_text (object, "order", line->entry->order);
  json_object_set_boolean_member (object, "struck", line->struck);
  if (line->entry->faults->len == 0)
    return;

  faults = add_array (object, "faults");
  LU_FOREACH (const LuFault, fault, line->entry->faults)
    json_array_add_string_element (faults, fault->name);
  set_text (object, "verdict",
            line->verdict == LU_VERDICT_OPEN && line->entry->overruled
                ? "overruled"
                : verdict_words[line->verdict]);
}

static void
describe_phase (JsonObject *root, const LuBook *book, const LuTable *table)
{
  gboolean has_phase = book->list_tasks != NULL && lu_table_is_in_play (table);
  g_autoptr (GArray) tasks = has_phase ? book->list_tasks (table) : lu_tasks_new ();
  JsonArray *list = add_array (root, "tasks");

  set_text (root, "phase", has_phase ? lu_phase_words[table->phase] : NULL);
  json_object_set_boolean_member (root, "both", table->both);
  LU_FOREACH (const LuTask, task, tasks)
    {
      JsonObject *object = append_object (list);

      set_text (object, "side", lu_side_words[task->side]);
      set_text (object, "title", task->title);
      take_text (object, "order", book->phrase_task (table, task, 0, NULL));
    }
}

char *
lu_json_battle (const LuBattle *battle)
{
  const LuTable *table = battle->table;
  JsonObject *root = json_object_new ();
  const LuGameKind *game = lu_book_find_game (battle->book, table->game.name);
  JsonObject *part;
  JsonArray *list;

  set_text (root, "rules", battle->book->id);
  set_text (root, "game", game != NULL ? game->name : table->game.name);
  set_text (root, "title", table->title);
  json_object_set_int_member (root, "move", table->move);
  set_text (root, "to_move", table->move > 0 ? lu_side_words[table->to_move] : NULL);
  set_text (root, "result", get_result_word (table->result));
  set_text (root, "decided",
            get_result_word (table->move > 0 ? battle->book->decide (table) : LU_RESULT_NONE));

  describe_phase (root, battle->book, table);
  describe_clock (add_object (root, "clock"), battle);

  list = add_array (root, "ruins");
  LU_FOREACH (const LuFeature, ruin, table->country->ruins)
    json_array_add_string_element (list, ruin->name);

  part = add_object (root, "floor");
  set_real (part, "width", TRUE, lu_inches (table->country->width));
  set_real (part, "depth", TRUE, lu_inches (table->country->depth));

  part = add_object (root, "sides");
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    describe_side (add_object (part, lu_side_words[side]), battle, side);

  list = add_array (root, "pieces");
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->state != LU_STATE_REMOVED)
      describe_piece (append_object (list), battle, piece);
  return finish (root);
}

char *
lu_json_log (const LuBattle *battle)
{
  JsonObject *root = json_object_new ();
  JsonArray *list = add_array (root, "log");

  LU_FOREACH (const LuLine, line, battle->lines)
    describe_line (append_object (list), line);
  return finish (root);
}

static void
describe_ruling (JsonObject *root, const LuBattle *battle, const LuRuling *ruling)
{
  JsonArray *faults = add_array (root, "faults");
  JsonArray *notes = add_array (root, "notes");
  JsonArray *questions = add_array (root, "questions");

  LU_FOREACH (const LuFault, fault, ruling->faults)
    describe_fault (append_object (faults), battle, fault);
  LU_FOREACH_PTR (const char, note, ruling->notes)
    json_array_add_string_element (notes, note);
  LU_FOREACH (const LuQuestion, question, ruling->questions)
    if (!question->answered)
      {
        JsonObject *object = append_object (questions);

        set_text (object, "key", question->key);
        set_text (object, "text", question->text);
        json_array_add_string_element (notes, question->text);
      }
}

char *
lu_json_outcome (const LuBattle *battle, int line, const LuOutcome *outcome, GArray *conflicts)
{
  JsonObject *root = json_object_new ();
  const LuRuling *ruling = outcome->ruling;
  JsonArray *list;

  json_object_set_int_member (root, "line", line);
  json_object_set_boolean_member (root, "ok", !outcome->refused);
  if (ruling != NULL && ruling->faults->len > 0)
    describe_fault (root, battle, &g_array_index (ruling->faults, LuFault, 0));
  else if (outcome->type == LU_ORDER_CLOCK)
    take_text (root, "message", lu_account_of_clock (&battle->clock, battle->book, battle->table));
  else
    take_text (root, "message", lu_account_of_outcome (battle, outcome));

  if (outcome->type == LU_ORDER_CLOCK || battle->clock.phase != LU_CLOCK_OFF)
    describe_clock (add_object (root, "clock"), battle);
  if (outcome->entry != NULL)
    json_object_set_int_member (root, "entry", outcome->entry->number);
  if (outcome->entry != NULL && ruling != NULL && outcome->entry->overruled)
    json_object_set_boolean_member (root, "overruled", TRUE);
  if (ruling != NULL)
    describe_ruling (root, battle, ruling);
  if (conflicts == NULL)
    return finish (root);

  list = add_array (root, "conflicts");
  LU_FOREACH (const LuConflict, conflict, conflicts)
    {
      JsonObject *object = append_object (list);

      json_object_set_int_member (object, "entry", conflict->line);
      set_text (object, "message", conflict->text);
    }
  return finish (root);
}

char *
lu_json_error (int line, const GError *error)
{
  JsonObject *root = json_object_new ();

  json_object_set_int_member (root, "line", line);
  json_object_set_boolean_member (root, "ok", FALSE);
  json_object_set_boolean_member (root, "error", TRUE);
  set_text (root, "message", error->message);
  return finish (root);
}

char *
lu_json_prediction (const LuTable *table, const LuPrediction *prediction, const LuShot *shot)
{
  JsonObject *root = json_object_new ();
  JsonObject *chances;
  JsonArray *path;

  set_real (root, "mean_down", TRUE, prediction->mean_down);
  set_real (root, "any_down", TRUE, prediction->any_down);
  json_object_set_boolean_member (root, "calibrated", table->gun.shots > 0);
  chances = add_object (root, "chance");
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (g_array_index (prediction->chances, double, piece->id) > 0)
      set_real (chances, piece->name, TRUE, g_array_index (prediction->chances, double, piece->id));

  path = add_array (root, "path");
  LU_FOREACH (const LuBoltPoint, point, shot->path)
    {
      JsonArray *place = json_array_new ();

      json_array_add_double_element (place, tidy (point->x));
      json_array_add_double_element (place, tidy (point->y));
      json_array_add_double_element (place, tidy (point->z));
      json_array_add_array_element (path, place);
    }
  return finish (root);
}

char *
lu_json_rings (GArray *rings)
{
  JsonObject *root = json_object_new ();
  JsonArray *list = add_array (root, "rings");

  LU_FOREACH (const LuRing, ring, rings)
    {
      JsonObject *object = append_object (list);

      set_real (object, "range", TRUE, ring->range);
      set_real (object, "hit", TRUE, ring->hit);
    }
  return finish (root);
}

char *
lu_json_settlement (const LuSettlement *settlement)
{
  static const char *const keys[] = { "a", "b" };
  JsonObject *root = json_object_new ();

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      JsonObject *object = add_object (root, keys[side]);

      json_object_set_int_member (object, "lost", settlement->lost[side]);
      json_object_set_int_member (object, "prisoner", settlement->taken[side]);
    }
  set_text (root, "winner", settlement->winner < LU_RESULT_DRAW ? keys[settlement->winner] : NULL);
  set_text (root, "message", settlement->words);
  return finish (root);
}
