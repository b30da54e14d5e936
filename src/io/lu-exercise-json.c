/* A Kriegsspiel, or one room's view of it. Times are minutes since midnight. */

#include "io/lu-json-private.h"

static void
describe_side (JsonObject *object, const LuTable *table, LuSide side)
{
  const LuExercise *exercise = table->exercise;
  gboolean known = !exercise->viewpoint.partial || exercise->viewpoint.side == side;

  lu_json_set_text (object, "name", table->side_names[side]);
  lu_json_set_text (object, "idea", exercise->ideas[side]);
  lu_json_set_real (object, "armed", known,
                    lu_exercise_count (exercise, side, LU_KIND_INFANTRY)
                        + lu_exercise_count (exercise, side, LU_KIND_CAVALRY));
  lu_json_set_real (object, "dead", known,
                    exercise->lost[side][LU_KIND_INFANTRY] + exercise->lost[side][LU_KIND_CAVALRY]);
  lu_json_set_real (object, "guns", known, lu_exercise_count (exercise, side, LU_KIND_GUN));
  lu_json_set_real (object, "guns_lost", known, exercise->lost[side][LU_KIND_GUN]);
}

static JsonObject *
add_piece (JsonArray *list, const LuContact *look)
{
  JsonObject *object = lu_json_append_object (list);

  lu_json_set_text (object, "name", look->name);
  lu_json_set_text (object, "side",
                    lu_side_words[look->friendly ? look->side : lu_side_other (look->side)]);
  lu_json_set_text (object, "kind", lu_kind_words[look->kind]);
  lu_json_set_real (object, "x", TRUE, lu_inches (look->at.x));
  lu_json_set_real (object, "y", TRUE, lu_inches (look->at.y));
  lu_json_set_real (object, "facing", TRUE, (double) look->facing / LU_DEGREE);
  lu_json_set_text (object, "state", lu_state_words[LU_STATE_ARMED]);
  json_object_set_int_member (object, "strength", look->strength);
  lu_json_set_real (object, "frontage", TRUE, lu_inches (look->frontage));
  json_object_set_int_member (object, "seen", look->time);
  json_object_set_boolean_member (object, "in_sight", look->sight == LU_CONTACT_LIVE);
  return object;
}

static void
add_body (JsonArray *list, const LuBook *book, const LuTable *table, const LuBody *body)
{
  const LuExercise *exercise = table->exercise;
  LuContact look = lu_contact_of_body (body, exercise->now);
  JsonObject *object = add_piece (list, &look);

  lu_json_set_text (object, "command", lu_exercise_get_handler (exercise, body));
  json_object_set_boolean_member (object, "dismounted", body->dismounted);
  lu_json_set_real (object, "due", body->route != NULL, book->staff->get_arrival (table, body));
  lu_json_set_real (object, "held_until", body->held_until > exercise->now, body->held_until);
  lu_json_set_text (object, "target", body->target);
  json_object_set_int_member (object, "fired", body->fired);
  if (exercise->viewpoint.partial)
    return;
  json_object_set_int_member (object, "shelled", body->shelled);
  json_object_set_boolean_member (object, "withheld",
                                  lu_exercise_is_withheld (exercise, body->name));
}

static void
add_message (JsonArray *list, const LuMessage *message)
{
  JsonObject *object = lu_json_append_object (list);

  lu_json_set_real (object, "number", message->number > 0, message->number);
  lu_json_set_text (object, "side", lu_side_words[message->side]);
  lu_json_set_text (object, "from", message->from);
  lu_json_set_text (object, "to", message->to);
  json_object_set_boolean_member (object, "report", message->is_report);
  lu_json_set_text (object, "text", message->text);
  json_object_set_int_member (object, "sent", message->sent);
  lu_json_set_real (object, "due", message->number > 0 || message->state == LU_POST_DELIVERED,
                    message->due);
  lu_json_set_text (object, "state", lu_post_words[message->state]);
}

static void
add_forces (JsonObject *root, const LuBook *book, const LuTable *table)
{
  const LuExercise *exercise = table->exercise;
  JsonObject *sides = lu_json_add_object (root, "sides");
  JsonArray *leaders = lu_json_add_array (root, "leaders");
  JsonArray *pieces = lu_json_add_array (root, "pieces");

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    describe_side (lu_json_add_object (sides, lu_side_words[side]), table, side);
  LU_FOREACH (const LuLeader, leader, exercise->leaders)
    {
      JsonObject *object = lu_json_append_object (leaders);

      lu_json_set_text (object, "name", leader->name);
      lu_json_set_text (object, "side", lu_side_words[leader->side]);
      lu_json_set_text (object, "under", leader->superior);
    }
  LU_FOREACH (const LuBody, body, exercise->bodies)
    add_body (pieces, book, table, body);
  LU_FOREACH (const LuContact, contact, exercise->contacts)
    if (exercise->viewpoint.partial)
      add_piece (pieces, contact);
}

static void
add_news (JsonObject *root, const LuBook *book, const LuTable *table)
{
  g_autoptr (GArray) list = lu_table_list_news (table, book, -1);
  JsonArray *messages = lu_json_add_array (root, "messages");
  JsonArray *lines = lu_json_add_array (root, "news");

  LU_FOREACH (const LuMessage, message, table->exercise->messages)
    add_message (messages, message);
  LU_FOREACH (const LuNews, news, list)
    {
      JsonObject *object = lu_json_append_object (lines);

      json_object_set_int_member (object, "time", news->time);
      lu_json_set_text (object, "side", lu_side_words[news->side]);
      lu_json_set_text (object, "text", news->text);
    }
}

char *
lu_json_exercise (const LuBook *book, const LuTable *table, GArray *due)
{
  const LuExercise *exercise = table->exercise;
  JsonObject *root = json_object_new ();
  JsonObject *field = json_object_new ();
  JsonArray *list;

  lu_json_set_text (root, "rules", book->id);
  lu_json_set_text (root, "title", table->title);
  json_object_set_int_member (root, "move", table->move);
  json_object_set_int_member (root, "time", exercise->now);
  lu_json_set_text (root, "to_move", NULL);
  lu_json_set_text (root, "result",
                    table->result != LU_RESULT_NONE ? lu_result_words[table->result] : NULL);
  lu_json_set_text (root, "side",
                    exercise->viewpoint.partial ? lu_side_words[exercise->viewpoint.side] : NULL);
  lu_json_set_text (root, "leader", exercise->viewpoint.leader);
  lu_json_set_text (root, "idea", exercise->ideas[LU_IDEA_GENERAL]);
  lu_json_set_real (field, "width", TRUE, lu_inches (table->country->width));
  lu_json_set_real (field, "depth", TRUE, lu_inches (table->country->depth));
  json_object_set_object_member (root, "floor", field);
  add_forces (root, book, table);
  add_news (root, book, table);

  list = lu_json_add_array (root, "due");
  for (guint i = 0; due != NULL && i < due->len; i++)
    {
      JsonObject *object = lu_json_append_object (list);

      json_object_set_int_member (object, "time", g_array_index (due, LuDue, i).time);
      lu_json_set_text (object, "text", g_array_index (due, LuDue, i).text);
    }
  return lu_json_finish (root);
}
