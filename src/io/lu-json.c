#include "io/lu-json-private.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "battle/lu-clock-account.h"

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
  lu_json_set_real (object, "points", TRUE, battle->book->score (battle->table, side).halves / 2.0);
  lu_json_set_text (object, "name", battle->table->side_names[side]);
}

static void
describe_piece (JsonObject *object, const LuBattle *battle, const LuPiece *piece)
{
  gboolean placed = lu_point_exists (piece->at);

  lu_json_set_text (object, "name", piece->name);
  lu_json_set_text (object, "side", lu_side_words[piece->side]);
  lu_json_set_text (object, "kind", lu_kind_words[piece->kind]);
  lu_json_set_real (object, "x", placed, lu_inches (piece->at.x));
  lu_json_set_real (object, "y", placed, lu_inches (piece->at.y));
  lu_json_set_real (object, "facing", placed, (double) piece->facing / LU_DEGREE);
  lu_json_set_text (object, "state", lu_state_words[piece->state]);
  lu_json_set_text (object, "body", piece->body);
  lu_json_set_text (object, "command", piece->command);
  lu_json_set_text (object, "troop", piece->troop);
  lu_json_set_text (object, "gunner_of", piece->serves);
  json_object_set_boolean_member (object, "dismounted", piece->dismounted);
  lu_json_set_real (object, "error", placed, lu_inches (piece->error));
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

  lu_json_set_text (object, "phase", lu_clock_phase_words[clock->phase]);
  lu_json_set_real (object, "move", in_play,
                    clock->phase != LU_CLOCK_OFF ? clock->move : battle->table->move);
  lu_json_set_text (object, "side", in_play ? lu_side_words[side] : NULL);
  lu_json_set_real (object, "allowance", is_timed,
                    is_timed ? battle->book->get_timing (battle->table, side).allowance : 0);
  lu_json_set_real (object, "left", clock->phase >= LU_CLOCK_MOVE, clock->left);
  json_object_set_boolean_member (object, "running", clock->running);
}

static void
describe_fault (JsonObject *object, const LuBattle *battle, const LuFault *fault)
{
  lu_json_set_text (object, "fault", fault->name);
  lu_json_set_text (object, "clause", fault->clause);
  lu_json_take_text (object, "message",
                     lu_book_describe_fault (battle->book, fault, battle->table->unit));
}

static void
describe_line (JsonObject *object, const LuLine *line)
{
  static const char *const verdict_words[] = { "open", "upheld", "dismissed" };
  JsonArray *faults;

  json_object_set_int_member (object, "entry", line->number);
  json_object_set_int_member (object, "move", line->move);
  lu_json_set_text (object, "order", line->entry->order);
  json_object_set_boolean_member (object, "struck", line->struck);
  if (line->entry->faults->len == 0)
    return;

  faults = lu_json_add_array (object, "faults");
  LU_FOREACH (const LuFault, fault, line->entry->faults)
    json_array_add_string_element (faults, fault->name);
  lu_json_set_text (object, "verdict",
                    line->verdict == LU_VERDICT_OPEN && line->entry->overruled
                        ? "overruled"
                        : verdict_words[line->verdict]);
}

static void
describe_phase (JsonObject *root, const LuBook *book, const LuTable *table)
{
  gboolean has_phase = book->list_tasks != NULL && lu_table_is_in_play (table);
  g_autoptr (GArray) tasks = has_phase ? book->list_tasks (table) : lu_tasks_new ();
  JsonArray *list = lu_json_add_array (root, "tasks");

  lu_json_set_text (root, "phase", has_phase ? lu_phase_words[table->phase] : NULL);
  json_object_set_boolean_member (root, "both", table->both);
  LU_FOREACH (const LuTask, task, tasks)
    {
      JsonObject *object = lu_json_append_object (list);

      lu_json_set_text (object, "side", lu_side_words[task->side]);
      lu_json_set_text (object, "title", task->title);
      lu_json_take_text (object, "order", book->phrase_task (table, task, 0, NULL));
    }
}

static char *
describe_battle (const LuBattle *battle)
{
  const LuTable *table = battle->table;
  JsonObject *root = json_object_new ();
  const LuGameKind *game = lu_book_find_game (battle->book, table->game.name);
  JsonObject *part;
  JsonArray *list;

  lu_json_set_text (root, "rules", battle->book->id);
  lu_json_set_text (root, "game", game != NULL ? game->name : table->game.name);
  lu_json_set_text (root, "title", table->title);
  json_object_set_int_member (root, "move", table->move);
  lu_json_set_text (root, "to_move", table->move > 0 ? lu_side_words[table->to_move] : NULL);
  lu_json_set_text (root, "result", get_result_word (table->result));
  lu_json_set_text (
      root, "decided",
      get_result_word (table->move > 0 ? battle->book->decide (table) : LU_RESULT_NONE));

  describe_phase (root, battle->book, table);
  describe_clock (lu_json_add_object (root, "clock"), battle);

  list = lu_json_add_array (root, "ruins");
  LU_FOREACH (const LuFeature, ruin, table->country->ruins)
    json_array_add_string_element (list, ruin->name);

  part = lu_json_add_object (root, "floor");
  lu_json_set_real (part, "width", TRUE, lu_inches (table->country->width));
  lu_json_set_real (part, "depth", TRUE, lu_inches (table->country->depth));

  part = lu_json_add_object (root, "sides");
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    describe_side (lu_json_add_object (part, lu_side_words[side]), battle, side);

  list = lu_json_add_array (root, "pieces");
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->state != LU_STATE_REMOVED)
      describe_piece (lu_json_append_object (list), battle, piece);
  return lu_json_finish (root);
}

char *
lu_json_battle (const LuBattle *battle)
{
  g_autoptr (GArray) due = lu_battle_list_due (battle);

  return battle->book->staff != NULL ? lu_json_exercise (battle->book, battle->table, due)
                                     : describe_battle (battle);
}

char *
lu_json_log (const LuBattle *battle)
{
  JsonObject *root = json_object_new ();
  JsonArray *list = lu_json_add_array (root, "log");

  LU_FOREACH (const LuLine, line, battle->lines)
    describe_line (lu_json_append_object (list), line);
  return lu_json_finish (root);
}

static void
describe_ruling (JsonObject *root, const LuBattle *battle, const LuRuling *ruling)
{
  JsonArray *faults = lu_json_add_array (root, "faults");
  JsonArray *notes = lu_json_add_array (root, "notes");
  JsonArray *questions = lu_json_add_array (root, "questions");

  LU_FOREACH (const LuFault, fault, ruling->faults)
    describe_fault (lu_json_append_object (faults), battle, fault);
  LU_FOREACH_PTR (const char, note, ruling->notes)
    json_array_add_string_element (notes, note);
  LU_FOREACH (const LuQuestion, question, ruling->questions)
    if (!question->answered)
      {
        JsonObject *object = lu_json_append_object (questions);

        lu_json_set_text (object, "key", question->key);
        lu_json_set_text (object, "text", question->text);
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
    lu_json_take_text (root, "message",
                       lu_account_of_clock (&battle->clock, battle->book, battle->table));
  else
    lu_json_take_text (root, "message", lu_account_of_outcome (battle, outcome));

  if (outcome->type == LU_ORDER_CLOCK || battle->clock.phase != LU_CLOCK_OFF)
    describe_clock (lu_json_add_object (root, "clock"), battle);
  if (outcome->entry != NULL)
    json_object_set_int_member (root, "entry", outcome->entry->number);
  if (outcome->entry != NULL && ruling != NULL && outcome->entry->overruled)
    json_object_set_boolean_member (root, "overruled", TRUE);
  if (ruling != NULL)
    describe_ruling (root, battle, ruling);
  if (conflicts == NULL)
    return lu_json_finish (root);

  list = lu_json_add_array (root, "conflicts");
  LU_FOREACH (const LuConflict, conflict, conflicts)
    {
      JsonObject *object = lu_json_append_object (list);

      json_object_set_int_member (object, "entry", conflict->line);
      lu_json_set_text (object, "message", conflict->text);
    }
  return lu_json_finish (root);
}

char *
lu_json_error (int line, const GError *error)
{
  JsonObject *root = json_object_new ();

  json_object_set_int_member (root, "line", line);
  json_object_set_boolean_member (root, "ok", FALSE);
  json_object_set_boolean_member (root, "error", TRUE);
  lu_json_set_text (root, "message", error->message);
  return lu_json_finish (root);
}

char *
lu_json_prediction (const LuTable *table, const LuPrediction *prediction, const LuShot *shot)
{
  JsonObject *root = json_object_new ();
  JsonObject *chances;
  JsonArray *path;

  lu_json_set_real (root, "mean_down", TRUE, prediction->mean_down);
  lu_json_set_real (root, "any_down", TRUE, prediction->any_down);
  json_object_set_boolean_member (root, "calibrated", table->gun.shots > 0);
  chances = lu_json_add_object (root, "chance");
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (g_array_index (prediction->chances, double, piece->id) > 0)
      lu_json_set_real (chances, piece->name, TRUE,
                        g_array_index (prediction->chances, double, piece->id));

  path = lu_json_add_array (root, "path");
  LU_FOREACH (const LuBoltPoint, point, shot->path)
    {
      JsonArray *place = json_array_new ();

      json_array_add_double_element (place, lu_json_round (point->x));
      json_array_add_double_element (place, lu_json_round (point->y));
      json_array_add_double_element (place, lu_json_round (point->z));
      json_array_add_array_element (path, place);
    }
  return lu_json_finish (root);
}

char *
lu_json_rings (GArray *rings)
{
  JsonObject *root = json_object_new ();
  JsonArray *list = lu_json_add_array (root, "rings");

  LU_FOREACH (const LuRing, ring, rings)
    {
      JsonObject *object = lu_json_append_object (list);

      lu_json_set_real (object, "range", TRUE, ring->range);
      lu_json_set_real (object, "hit", TRUE, ring->hit);
    }
  return lu_json_finish (root);
}

char *
lu_json_settlement (const LuSettlement *settlement)
{
  static const char *const keys[] = { "a", "b" };
  JsonObject *root = json_object_new ();

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      JsonObject *object = lu_json_add_object (root, keys[side]);

      json_object_set_int_member (object, "lost", settlement->lost[side]);
      json_object_set_int_member (object, "prisoner", settlement->taken[side]);
    }
  lu_json_set_text (root, "winner",
                    settlement->winner < LU_RESULT_DRAW ? keys[settlement->winner] : NULL);
  lu_json_set_text (root, "message", settlement->words);
  return lu_json_finish (root);
}

char *
lu_json_review (const LuBattle *battle, const GError *damage, GArray *differences)
{
  JsonObject *root = json_object_new ();
  JsonArray *list;

  json_object_set_boolean_member (root, "ok", damage == NULL && differences->len == 0);
  json_object_set_int_member (root, "entries", battle != NULL ? battle->cursor : 0);
  lu_json_set_text (root, "damage", damage != NULL ? damage->message : NULL);
  list = lu_json_add_array (root, "differences");
  for (guint i = 0; damage == NULL && i < differences->len; i++)
    {
      const LuDifference *difference = &g_array_index (differences, LuDifference, i);
      JsonObject *object = lu_json_append_object (list);

      json_object_set_int_member (object, "entry", difference->entry);
      lu_json_set_text (object, "order", difference->order);
      lu_json_set_text (object, "logged", difference->logged);
      lu_json_set_text (object, "judged", difference->judged);
    }
  return lu_json_finish (root);
}
