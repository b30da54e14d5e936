/* A Kriegsspiel as the orders that prepare it afresh, from how things now stand. */

#include "document/lu-scenario-writer-private.h"

#include "orders/lu-phrase.h"

/* Inches before a body at which it is said to face. */
#define FRONT (1000 * LU_YARD)

static void
write_setting (LuScribe *self)
{
  const LuExercise *exercise = self->table->exercise;
  g_autoptr (GString) order = g_string_new (NULL);

  g_string_printf (order, "time %d:%02d", exercise->now / 60 % 24, exercise->now % 60);
  lu_scribe_write (self, order->str);
  for (int i = 0; i < LU_N_IDEAS; i++)
    if (exercise->ideas[i] != NULL)
      {
        g_string_printf (order, "idea %s %s", lu_idea_words[i], exercise->ideas[i]);
        lu_scribe_write (self, order->str);
      }
  if (exercise->map == NULL)
    return;
  lu_phrase_add_name (g_string_assign (order, "map"), exercise->map);
  lu_scribe_write (self, order->str);
}

static void
add_clause (GString *order, const char *keyword, const char *name)
{
  if (name == NULL)
    return;
  lu_phrase_add_word (order, keyword);
  lu_phrase_add_name (order, name);
}

static void
write_leader (LuScribe *self, const LuLeader *leader, const char *escort)
{
  g_autoptr (GString) order = g_string_new ("leader");

  add_clause (order, lu_side_words[leader->side], leader->name);
  add_clause (order, "under", leader->superior);
  add_clause (order, "with", escort);
  lu_scribe_write (self, order->str);
}

/* Each after his superior. */
static void
write_leaders (LuScribe *self)
{
  GArray *leaders = self->table->exercise->leaders;

  for (guint pass = 0; pass < leaders->len; pass++)
    LU_FOREACH (const LuLeader, leader, leaders)
      if (lu_exercise_find_leader (self->copy->table->exercise, leader->name) == NULL
          && (leader->superior == NULL
              || lu_exercise_find_leader (self->copy->table->exercise, leader->superior) != NULL))
        write_leader (self, leader, NULL);
}

static void
write_body (LuScribe *self, const LuBody *body)
{
  g_autoptr (GString) order = g_string_new (NULL);

  g_string_printf (order, "muster %s", lu_side_words[body->side]);
  add_clause (order, lu_kind_words[body->kind], body->name);
  g_string_append_printf (order, " %d at", body->strength);
  lu_scribe_add_point (self, order, body->at);
  lu_phrase_add_word (order, "facing");
  lu_phrase_add_point (
      order, self->table,
      lu_vec_step (lu_body_centre (body), lu_vec_from_heading (body->facing), FRONT));
  lu_phrase_add_word (order, "width");
  lu_scribe_add_length (self, order, body->frontage);
  if (body->tenths >= LU_TENTHS && body->strength >= body->tenths / LU_TENTHS)
    g_string_append_printf (order, " units %d", body->tenths / LU_TENTHS);
  add_clause (order, "under", body->leader);
  lu_scribe_write (self, order->str);
}

static void
write_verb (LuScribe *self, const char *verb, const char *name)
{
  g_autoptr (GString) order = g_string_new (verb);

  lu_phrase_add_name (order, name);
  lu_scribe_write (self, order->str);
}

/* Only those that were given before it commenced. */
static void
write_messages (LuScribe *self)
{
  LU_FOREACH (const LuMessage, message, self->table->exercise->messages)
    if (self->table->move == 0)
      {
        g_autoptr (GString) order = g_string_new (message->from == NULL ? "tell"
                                                  : message->is_report  ? "report"
                                                                        : "order");

        if (message->from != NULL)
          lu_phrase_add_name (order, message->from);
        lu_phrase_add_name (order,
                            message->to != NULL ? message->to : lu_side_words[message->side]);
        lu_phrase_add_word (order, message->text);
        lu_scribe_write (self, order->str);
      }
}

void
lu_scribe_write_exercise (LuScribe *self)
{
  const LuExercise *exercise = self->table->exercise;

  lu_scribe_break (self);
  write_setting (self);
  write_leaders (self);
  LU_FOREACH (const LuBody, body, exercise->bodies)
    {
      write_body (self, body);
      if (body->dismounted)
        write_verb (self, "dismount", body->name);
      if (lu_exercise_is_withheld (exercise, body->name))
        write_verb (self, "withhold", body->name);
    }
  LU_FOREACH (const LuLeader, leader, exercise->leaders)
    if (lu_exercise_find_body (exercise, leader->escort) != NULL)
      write_leader (self, leader, leader->escort);
  write_messages (self);
}
