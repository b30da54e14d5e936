#include "battle/lu-umpire.h"

#include "base/lu-text.h"

LuRuling *
lu_battle_preview (const LuBattle *self, const LuTable *table, const char *line, GError **error)
{
  g_autoptr (LuOrder) order = lu_order_parse (line, table->unit, error);

  return order != NULL
             ? lu_book_judge (self->book, table, order, &(LuOccasion){ self->seed }, error)
             : NULL;
}

void
lu_outcome_free (LuOutcome *self)
{
  g_clear_pointer (&self->ruling, lu_ruling_free);
  g_free (self);
}

static gboolean
is_joined (const LuBattle *self, guint index)
{
  return index > self->base && index < self->live->len
         && ((const LuEntry *) self->live->pdata[index])->joined;
}

static gboolean
step (LuBattle *self, LuOutcome *outcome, GError **error)
{
  gboolean back = outcome->type == LU_ORDER_UNDO;
  guint cursor = self->cursor;

  if (back ? !lu_battle_can_undo (self) : !lu_battle_can_redo (self))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, "%s",
                    back ? _ ("There is nothing to undo") : _ ("There is nothing to redo"));
  outcome->entry = self->live->pdata[back ? self->cursor - 1 : self->cursor];
  do
    cursor = back ? cursor - 1 : cursor + 1;
  while (is_joined (self, cursor));
  lu_battle_seek (self, cursor);
  return TRUE;
}

static LuAction
get_action (LuOrderType type)
{
  return type >= LU_ORDER_AMEND && type <= LU_ORDER_DISMISS
             ? LU_ACTION_AMEND + (type - LU_ORDER_AMEND)
             : LU_ACTION_APPEND;
}

/* Whom the lines from @first on still need. A count in an earlier order must pick other men, or
 * "lose red 3 infantry" put in afterwards would kill the same three twice. */
static GHashTable *
list_spoken_for (const LuBattle *self, const LuLine *first)
{
  GHashTable *names = g_hash_table_new (NULL, NULL);

  LU_FOREACH (const LuLine, line, self->lines)
    if (line >= first && !line->struck)
      LU_FOREACH (const LuEvent, event, line->entry->events)
        if (event->type == LU_EVENT_STATE || event->type == LU_EVENT_HOLDER
            || event->type == LU_EVENT_PLACE)
          g_hash_table_add (names, (gpointer) event->piece);
  return names;
}

static LuRuling *
judge_in_past (const LuBattle *self, const LuLine *line, LuEntry *entry, GError **error)
{
  g_autoptr (LuTable) table = lu_battle_dup_table_before (self, line);
  g_autoptr (LuOrder) order = lu_order_parse (entry->order, table->unit, error);
  g_autoptr (GHashTable) spoken_for =
      list_spoken_for (self, entry->action == LU_ACTION_AMEND ? line + 1 : line);

  if (order == NULL)
    return NULL;
  entry->overruled |= order->allow;
  return lu_book_judge (self->book, table, order, &(LuOccasion){ self->seed, spoken_for }, error);
}

static gboolean
mend (const LuBattle *self,
      const LuOrder *order,
      LuEntry *entry,
      LuOutcome *outcome,
      GError **error)
{
  const LuLine *line = lu_battle_find_line (self, order->count);

  if (line == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("The log has no entry %d"), order->count);
  if (entry->action == LU_ACTION_STRIKE && line->struck)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Entry %d is already struck out"), order->count);
  if (entry->action >= LU_ACTION_UPHOLD && line->entry->faults->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Entry %d has no fault"), order->count);

  entry->target = line->number;
  if (order->text == NULL)
    return TRUE;
  g_free (entry->order);
  entry->order = g_strdup (order->text);
  outcome->ruling = judge_in_past (self, line, entry, error);
  return outcome->ruling != NULL;
}

static gboolean
hear (const LuBattle *self,
      const LuOrder *order,
      LuEntry *entry,
      LuOutcome *outcome,
      GError **error)
{
  if (entry->action != LU_ACTION_APPEND)
    return mend (self, order, entry, outcome, error);
  outcome->ruling =
      lu_book_judge (self->book, self->table, order, &(LuOccasion){ self->seed }, error);
  return outcome->ruling != NULL;
}

LuOutcome *
lu_battle_give (LuBattle *self, const char *line, LuMode mode, gint64 time, GError **error)
{
  g_autoptr (LuOrder) order = lu_order_parse (line, self->table->unit, error);
  g_autoptr (LuOutcome) outcome = g_new0 (LuOutcome, 1);
  g_autoptr (LuEntry) entry = lu_entry_new ();

  if (order == NULL)
    return NULL;
  outcome->type = order->kind->type;
  if (outcome->type == LU_ORDER_UNDO || outcome->type == LU_ORDER_REDO)
    return step (self, outcome, error) ? g_steal_pointer (&outcome) : NULL;

  entry->action = get_action (outcome->type);
  entry->order = g_strstrip (lu_text_clean (line));
  entry->time = time;
  entry->overruled = order->allow;
  if (!hear (self, order, entry, outcome, error))
    return NULL;

  if (outcome->ruling != NULL)
    {
      LU_FOREACH (const LuEvent, event, outcome->ruling->events)
        lu_events_add (entry->events, event);
      g_array_append_vals (entry->faults, outcome->ruling->faults->data,
                           outcome->ruling->faults->len);
    }
  entry->overruled &= entry->faults->len > 0;
  outcome->refused = mode == LU_MODE_STRICT && entry->faults->len > 0 && !entry->overruled;
  if (!outcome->refused)
    {
      outcome->entry = entry;
      lu_battle_add (self, g_steal_pointer (&entry));
    }
  return g_steal_pointer (&outcome);
}

static LuOutcome *
give_in_turn (LuBattle *self,
              const char *const *lines,
              LuMode mode,
              gint64 time,
              guint *index,
              GError **error)
{
  for (*index = 0;; ++*index)
    {
      g_autoptr (LuOutcome) outcome = lu_battle_give (self, lines[*index], mode, time, error);

      if (outcome == NULL || outcome->refused)
        return g_steal_pointer (&outcome);
      if (*index > 0 && outcome->type < LU_ORDER_UNDO)
        ((LuEntry *) outcome->entry)->joined = TRUE;
      if (lines[*index + 1] == NULL)
        return g_steal_pointer (&outcome);
    }
}

LuOutcome *
lu_battle_give_all (LuBattle *self,
                    const char *const *lines,
                    LuMode mode,
                    gint64 time,
                    guint *failed,
                    GError **error)
{
  g_autoptr (LuBattle) trial = lu_battle_copy (self);
  guint index = 0;
  g_autoptr (LuOutcome) outcome = give_in_turn (trial, lines, mode, time, &index, error);

  if (outcome != NULL && !outcome->refused)
    return give_in_turn (self, lines, mode, time, &index, error);
  if (failed != NULL)
    *failed = index;
  return g_steal_pointer (&outcome);
}
