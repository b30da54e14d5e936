#include "battle/lu-debrief.h"

#include "base/lu-text.h"
#include "battle/lu-staff-words.h"

static void
clear_stage (gpointer stage)
{
  lu_table_free (((LuStage *) stage)->table);
}

static void
add_stage (GArray *stages, const LuTable *table)
{
  const LuStage *last = stages->len > 0 ? &g_array_index (stages, LuStage, stages->len - 1) : NULL;
  LuStage stage = { lu_table_copy (table), last != NULL ? last->move + 1 : 0,
                    last != NULL ? last->table->exercise->now : -1 };

  g_array_append_val (stages, stage);
}

static guint
find_last_tick (GArray *events)
{
  guint end = events->len;

  while (end > 0 && g_array_index (events, LuEvent, end - 1).type != LU_EVENT_TIME)
    end--;
  return end;
}

/* A stage ends just before the clock runs on from the end of a move. */
static void
take_entry (GArray *stages, LuTable *table, GArray *events)
{
  guint end = find_last_tick (events);

  for (guint i = 0; i < events->len; i++)
    {
      const LuEvent *event = &g_array_index (events, LuEvent, i);

      if (i < end && table->move > 0 && table->exercise->now == table->exercise->move_began
          && (i == 0 || event[-1].type == LU_EVENT_TURN))
        add_stage (stages, table);
      lu_event_apply (event, table);
    }
}

GArray *
lu_battle_list_stages (const LuBattle *battle)
{
  GArray *stages = lu_array_new_clearing (sizeof (LuStage), clear_stage);
  g_autoptr (LuTable) table = lu_battle_dup_start (battle);

  LU_FOREACH (const LuLine, line, battle->lines)
    if (!line->struck)
      take_entry (stages, table, line->entry->events);
  add_stage (stages, table);
  LU_FOREACH (LuStage, stage, stages)
    {
      lu_table_share_country (stage->table, battle->table);
      stage->table->unit = battle->table->unit;
    }
  return stages;
}

char *
lu_stage_dup_title (const LuStage *self)
{
  g_autofree char *from = lu_time_format (MAX (self->after, 0));
  g_autofree char *to = lu_time_format (self->table->exercise->now);

  if (self->after < 0)
    return g_strdup_printf (_ ("The commencement, %s"), to);
  return g_strdup_printf (_ ("Move %d, %s to %s"), self->move, from, to);
}

static void
clear_news (gpointer news)
{
  g_free (((LuNews *) news)->text);
}

static void
add_news (GArray *list, LuNews news)
{
  g_array_append_val (list, news);
}

/* A receiver hears of the sending only when he has the message. */
static gboolean
knows_of_sending (const LuTable *table, const LuMessage *message)
{
  const char *viewer = table->exercise->viewpoint.leader;

  return (message->state != LU_POST_DELIVERED || message->due > message->sent)
         && (viewer == NULL || viewer == message->from);
}

static void
add_sendings (GArray *list, const LuTable *table, int after)
{
  LU_FOREACH (const LuMessage, real, table->exercise->messages)
    if (real->sent > after && knows_of_sending (table, real))
      {
        LuMessage message = *real;

        /* Its words are told once, where it arrives. */
        message.text = message.state == LU_POST_DELIVERED ? NULL : message.text;
        add_news (list,
                  (LuNews){ lu_words_of_sending (table, &message), message.sent, message.side });
      }
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const LuNews *) a)->time, ((const LuNews *) b)->time);
}

GArray *
lu_table_list_news (const LuTable *table, const LuBook *book, int after)
{
  const LuExercise *exercise = table->exercise;
  GArray *list = lu_array_new_clearing (sizeof (LuNews), clear_news);

  LU_FOREACH (const LuMessage, message, exercise->messages)
    if (message->state != LU_POST_RIDING && message->due > after)
      add_news (list,
                (LuNews){ lu_words_of_delivery (table, message), message->due, message->side });
  LU_FOREACH (const LuTiding, tiding, exercise->tidings)
    if (tiding->time > after && (tiding->what < LU_TIDING_CARRIED || exercise->viewpoint.partial))
      add_news (list, (LuNews){ lu_words_of_tiding (table, tiding), tiding->time, tiding->side });
  LU_FOREACH (const LuFinding, finding, exercise->findings)
    if (finding->time > after)
      add_news (list, (LuNews){ lu_words_of_finding (book, table, finding), finding->time,
                                finding->side, TRUE });
  add_sendings (list, table, after);
  g_array_sort (list, compare_times);
  return list;
}
