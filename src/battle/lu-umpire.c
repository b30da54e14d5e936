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

const LuEntry *
lu_battle_find_step (const LuBattle *self, gboolean back, GError **error)
{
  if (back ? lu_battle_can_undo (self) : lu_battle_can_redo (self))
    return self->live->pdata[back ? self->cursor - 1 : self->cursor];
  lu_set_error (error, LU_ERROR_IMPOSSIBLE, "%s",
                back ? _ ("There is nothing to undo") : _ ("There is nothing to redo"));
  return NULL;
}

static gboolean
step (LuBattle *self, LuOutcome *outcome, GError **error)
{
  gboolean back = outcome->type == LU_ORDER_UNDO;
  guint cursor = self->cursor;

  outcome->entry = lu_battle_find_step (self, back, error);
  if (outcome->entry == NULL)
    return FALSE;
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
judge_in_past (const LuBattle *self,
               const LuLine *line,
               guint64 seed,
               LuEntry *entry,
               GError **error)
{
  g_autoptr (LuTable) table = lu_battle_dup_table_before (self, line);
  g_autoptr (LuOrder) order = lu_order_parse (entry->order, table->unit, error);
  g_autoptr (GHashTable) spoken_for =
      list_spoken_for (self, entry->action == LU_ACTION_AMEND ? line + 1 : line);

  if (order == NULL)
    return NULL;
  entry->overruled |= order->allow;
  return lu_book_judge (self->book, table, order, &(LuOccasion){ seed, spoken_for }, error);
}

static gboolean
mend (const LuBattle *self,
      const LuOrder *order,
      guint64 seed,
      LuEntry *entry,
      LuRuling **ruling,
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
  *ruling = judge_in_past (self, line, seed, entry, error);
  return *ruling != NULL;
}

gboolean
lu_battle_hear (const LuBattle *self,
                const LuOrder *order,
                guint64 seed,
                LuEntry *entry,
                LuRuling **ruling,
                GError **error)
{
  entry->action = get_action (order->kind->type);
  if (entry->action != LU_ACTION_APPEND)
    return mend (self, order, seed, entry, ruling, error);
  *ruling = lu_book_judge (self->book, self->table, order, &(LuOccasion){ seed }, error);
  return *ruling != NULL;
}

static gboolean
enter (LuBattle *self, LuEntry **draft, LuMode mode, LuOutcome *outcome, GError **error)
{
  LuEntry *entry = *draft;

  if (outcome->ruling != NULL)
    {
      LU_FOREACH (const LuEvent, event, outcome->ruling->events)
        lu_events_add (entry->events, event);
      g_array_append_vals (entry->faults, outcome->ruling->faults->data,
                           outcome->ruling->faults->len);
    }
  entry->overruled &= entry->faults->len > 0;
  outcome->refused = mode == LU_MODE_STRICT && entry->faults->len > 0 && !entry->overruled;
  if (outcome->refused)
    return TRUE;
  if (!lu_battle_check_room (self, entry, error))
    return FALSE;
  outcome->entry = entry;
  lu_battle_add (self, g_steal_pointer (draft));
  return TRUE;
}

static gboolean
obey (LuBattle *self,
      const LuOrder *order,
      const char *line,
      LuMode mode,
      gint64 time,
      LuOutcome *outcome,
      GError **error)
{
  g_autoptr (LuEntry) entry = lu_entry_new ();

  if (outcome->type == LU_ORDER_CLOCK)
    return lu_clock_obey (&self->clock, self->book, self->table, order, time, error);
  if (outcome->type == LU_ORDER_UNDO || outcome->type == LU_ORDER_REDO)
    return step (self, outcome, error);

  entry->order = g_strstrip (lu_text_clean (line));
  entry->time = time;
  entry->overruled = order->allow;
  return lu_battle_hear (self, order, self->seed, entry, &outcome->ruling, error)
         && enter (self, &entry, mode, outcome, error);
}

LuOutcome *
lu_battle_give (LuBattle *self, const char *line, LuMode mode, gint64 time, GError **error)
{
  g_autoptr (LuOrder) order = lu_order_parse (line, self->table->unit, error);
  g_autoptr (LuOutcome) outcome = g_new0 (LuOutcome, 1);

  if (order == NULL)
    return NULL;
  outcome->type = order->kind->type;
  if (!obey (self, order, line, mode, time, outcome, error))
    return NULL;
  if (!outcome->refused)
    lu_clock_follow (&self->clock, self->book, self->table, outcome->type == LU_ORDER_END, time);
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
