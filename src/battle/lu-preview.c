#include "battle/lu-preview.h"

#include "battle/lu-account.h"
#include "battle/lu-clock-account.h"

static char *
tell_nothing (void)
{
  return g_strdup (_ ("Nothing is shown until the order is given."));
}

static char *
tell_chance (const LuRuling *ruling)
{
  if (ruling->secret)
    return tell_nothing ();
  if (ruling->rolled)
    return g_strdup (ruling->odds);
  LU_FOREACH (const LuEvent, event, ruling->events)
    if (event->type == LU_EVENT_TURN && event->turn.tossed)
      return g_strdup (_ ("The toss decides who moves first."));
    else if (event->type == LU_EVENT_SHOT && ruling->shot != NULL)
      return g_strdup_printf (_ ("%s fires, and the simulated bolt decides who falls."),
                              event->piece);
  return NULL;
}

static char *
tell_events (const LuRuling *ruling, const LuBook *book)
{
  g_autofree char *events = lu_account_of_events (book, ruling->after, ruling->events);
  GString *text = g_string_new (events[0] != '\0' ? events : _ ("Nothing happens."));

  LU_FOREACH (const LuQuestion, question, ruling->questions)
    if (!question->answered)
      g_string_append_printf (text, " %s", question->text);
  return g_string_free (text, FALSE);
}

char *
lu_account_of_faults (const LuBook *book, const LuRuling *ruling)
{
  g_autoptr (GString) text = g_string_new (NULL);

  LU_FOREACH (const LuFault, fault, ruling->faults)
    {
      g_autofree char *words = lu_book_describe_fault (book, fault, ruling->after->unit);

      g_string_append_printf (text, "%s%s: %s", text->len > 0 ? "\n" : "", fault->clause, words);
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

/* Takes @ruling. */
static gboolean
tell_ruling (LuPreview *self, const LuBook *book, LuRuling *ruling)
{
  if (ruling == NULL)
    return FALSE;
  self->ruling = ruling;
  self->account = tell_chance (ruling);
  self->diced = self->account != NULL;
  if (!self->diced)
    self->account = tell_events (ruling, book);
  self->faults = ruling->secret ? NULL : lu_account_of_faults (book, ruling);
  return TRUE;
}

static gboolean
tell_clock (LuPreview *self,
            const LuBattle *battle,
            const LuOrder *order,
            gint64 time,
            GError **error)
{
  LuClock clock = battle->clock;

  if (!lu_clock_obey (&clock, battle->book, battle->table, order, time, error))
    return FALSE;
  self->account = lu_account_of_clock (&clock, battle->book, battle->table);
  return TRUE;
}

static gboolean
tell_step (LuPreview *self, const LuBattle *battle, gboolean back, GError **error)
{
  const LuEntry *entry = lu_battle_find_step (battle, back, error);

  if (entry != NULL)
    self->account = g_strdup_printf (back ? _ ("Undoes: %s") : _ ("Redoes: %s"), entry->order);
  return entry != NULL;
}

static gboolean
tell_entry (LuPreview *self, const LuBattle *battle, const LuOrder *order, GError **error)
{
  g_autoptr (LuEntry) entry = lu_entry_new ();
  LuRuling *ruling = NULL;

  /* With other dice, not even a fault or an error can give the real ones away. */
  if (!lu_battle_hear (battle, order, ~battle->seed, entry, &ruling, error))
    return FALSE;
  if (!tell_ruling (self, battle->book, ruling))
    self->account = lu_account_of_entry (battle, entry);
  if (entry->action != LU_ACTION_APPEND)
    g_clear_pointer (&self->ruling, lu_ruling_free);
  return TRUE;
}

static gboolean
tell (LuPreview *self, const LuBattle *battle, const LuOrder *order, gint64 time, GError **error)
{
  LuOrderType type = order->kind->type;

  if (type == LU_ORDER_CLOCK)
    return tell_clock (self, battle, order, time, error);
  if (type == LU_ORDER_UNDO || type == LU_ORDER_REDO)
    return tell_step (self, battle, type == LU_ORDER_UNDO, error);
  return tell_entry (self, battle, order, error);
}

LuPreview *
lu_preview_new (const LuBattle *battle, const char *line, gint64 time, GError **error)
{
  g_autoptr (LuOrder) order = lu_order_parse (line, battle->table->unit, error);
  g_autoptr (LuPreview) self = g_new0 (LuPreview, 1);

  return order != NULL && tell (self, battle, order, time, error) ? g_steal_pointer (&self) : NULL;
}

void
lu_preview_conceal (LuPreview *self)
{
  g_free (self->account);
  self->account = tell_nothing ();
  g_clear_pointer (&self->faults, g_free);
  g_clear_pointer (&self->ruling, lu_ruling_free);
}

void
lu_preview_free (LuPreview *self)
{
  g_free (self->account);
  g_free (self->faults);
  g_clear_pointer (&self->ruling, lu_ruling_free);
  g_free (self);
}
