#include "battle/lu-due.h"

#include "base/lu-text.h"
#include "battle/lu-staff-words.h"

static void
clear_due (gpointer due)
{
  g_free (((LuDue *) due)->text);
  g_clear_pointer (&((LuDue *) due)->sighted, g_ptr_array_unref);
}

static LuDueWhen
classify (const LuBattle *battle, int time)
{
  if (time <= battle->table->exercise->now)
    return LU_DUE_NOW;
  return time <= battle->book->staff->get_move_end (battle->table) ? LU_DUE_IN_MOVE : LU_DUE_LATER;
}

static void
add (GArray *list, const LuBattle *battle, LuDue due)
{
  due.when = classify (battle, due.time);
  g_array_append_val (list, due);
}

/* Two that have stopped each other are one meeting, and the stronger is offered as the attacker. */
static gboolean
leads_meeting (const LuBody *body, const LuBody *enemy)
{
  return enemy->met != body->name || body->strength > enemy->strength
         || (body->strength == enemy->strength && body < enemy);
}

static void
add_meetings (GArray *list, const LuBattle *battle)
{
  const LuTable *table = battle->table;

  LU_FOREACH (const LuBody, body, table->exercise->bodies)
    {
      const LuBody *enemy = lu_exercise_find_body (table->exercise, body->met);

      if (enemy != NULL && leads_meeting (body, enemy)
          && battle->book->staff->is_at_grips (table, body, enemy))
        add (
            list, battle,
            (LuDue){ lu_words_of_tiding (table, &(LuTiding){ body->name, enemy->name, NULL,
                                                             body->at, LU_TIDING_MET, body->side }),
                     NULL, body->name, enemy->name, body->met_at });
    }
}

static gboolean
is_sighting (const LuTable *table, const LuTiding *tiding)
{
  return tiding->what == LU_TIDING_SIGHTED
         && (lu_exercise_find_body (table->exercise, tiding->body) != NULL
             || lu_country_find (table->country, tiding->body) != NULL);
}

/* The side's sightings of that minute, in order. */
static GPtrArray *
list_alike (const LuTable *table, const LuTiding *sighting)
{
  GPtrArray *alike = g_ptr_array_new ();

  LU_FOREACH (const LuTiding, tiding, table->exercise->tidings)
    if (tiding->time == sighting->time && tiding->side == sighting->side
        && is_sighting (table, tiding))
      g_ptr_array_add (alike, (gpointer) tiding);
  return alike;
}

/* Only who sights what, for the log has the rest. */
static char *
sum_up (const LuTable *table, GPtrArray *sightings)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  LU_FOREACH_PTR (const LuTiding, tiding, sightings)
    if (g_hash_table_add (told, (gpointer) tiding->observer))
      {
        g_autoptr (GPtrArray) names = g_ptr_array_new ();
        g_autofree char *bodies = NULL;

        LU_FOREACH_PTR (const LuTiding, other, sightings)
          if (other->observer == tiding->observer)
            g_ptr_array_add (names, (gpointer) other->body);
        bodies = lu_text_join (names);
        g_string_append (text, text->len > 0 ? " " : "");
        g_string_append_printf (text, _ ("%s sights %s."),
                                tiding->observer != NULL
                                    ? tiding->observer
                                    : lu_table_get_side_name (table, tiding->side),
                                bodies);
      }
  return g_string_free (text, FALSE);
}

/* A side's sightings of one minute are one item, or they would crowd out all that is to come. */
static void
add_sightings (GArray *list, const LuBattle *battle, const LuTable *table, const LuTiding *first)
{
  g_autoptr (GPtrArray) alike = list_alike (table, first);
  GPtrArray *names;

  if (alike->len == 0 || alike->pdata[0] != first)
    return;
  names = g_ptr_array_new ();
  LU_FOREACH_PTR (const LuTiding, tiding, alike)
    if (!g_ptr_array_find (names, tiding->body, NULL))
      g_ptr_array_add (names, (gpointer) tiding->body);
  add (list, battle,
       (LuDue){ alike->len > 1 ? sum_up (table, alike) : lu_words_of_tiding (table, first), names,
                .time = first->time });
}

/* Those from @first on, of a table that is the battle's or comes of it. */
static void
add_tidings (GArray *list, const LuBattle *battle, const LuTable *table, guint first)
{
  for (guint i = first; i < table->exercise->tidings->len; i++)
    {
      const LuTiding *tiding = &g_array_index (table->exercise->tidings, LuTiding, i);
      int now = battle->table->exercise->now;

      if (tiding->time < now || (tiding->time == now && tiding->what == LU_TIDING_MET))
        continue;
      if (tiding->what == LU_TIDING_SIGHTED)
        add_sightings (list, battle, table, tiding);
      else
        add (list, battle, (LuDue){ lu_words_of_tiding (table, tiding), .time = tiding->time });
    }
}

static void
add_future (GArray *list, const LuBattle *battle)
{
  g_autoptr (LuRuling) move = lu_battle_preview (battle, battle->table, "end", NULL);
  g_autoptr (LuRuling) onward = NULL;
  guint before = list->len;

  if (move == NULL)
    return;
  add_tidings (list, battle, move->after, battle->table->exercise->tidings->len);
  if (list->len == before)
    onward = lu_battle_preview (battle, move->after, "run", NULL);
  if (onward != NULL)
    add_tidings (list, battle, onward->after, move->after->exercise->tidings->len);
}

static void
add_messages (GArray *list, const LuBattle *battle)
{
  const LuTable *table = battle->table;

  LU_FOREACH (const LuMessage, message, table->exercise->messages)
    if (message->state == LU_POST_RIDING
        || (message->state == LU_POST_DELIVERED && message->due == table->exercise->now
            && message->sent < message->due))
      add (list, battle,
           (LuDue){ lu_words_of_delivery (table, message), .time = message->due,
                    .message = message->state == LU_POST_RIDING ? message->number : 0 });
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const LuDue *) a)->time, ((const LuDue *) b)->time);
}

GArray *
lu_battle_list_due (const LuBattle *battle)
{
  GArray *list = lu_array_new_clearing (sizeof (LuDue), clear_due);

  if (battle->book->staff == NULL || !lu_table_is_in_play (battle->table))
    return list;
  add_meetings (list, battle);
  add_messages (list, battle);
  add_tidings (list, battle, battle->table, 0);
  add_future (list, battle);
  g_array_sort (list, compare_times);
  return list;
}
