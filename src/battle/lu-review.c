#include "battle/lu-review.h"

#include "base/lu-text.h"
#include "battle/lu-account.h"

#define MAX_SHOWN_CHARACTERS 120

static void
clear_difference (gpointer data)
{
  LuDifference *difference = data;

  g_free (difference->logged);
  g_free (difference->judged);
}

static const LuEvent *
get_event (GArray *events, guint index)
{
  return index < events->len ? &g_array_index (events, LuEvent, index) : NULL;
}

/* The index of the first that differs, or -1. */
static int
compare_events (GArray *a, GArray *b)
{
  for (guint i = 0; i < MAX (a->len, b->len); i++)
    if (i >= MIN (a->len, b->len) || !lu_event_equal (get_event (a, i), get_event (b, i)))
      return (int) i;
  return -1;
}

static gboolean
faults_equal (GArray *a, GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (!lu_fields_equal (lu_fault_fields, &g_array_index (a, LuFault, i),
                          &g_array_index (b, LuFault, i)))
      return FALSE;
  return a->len == b->len;
}

static char *
tell (const LuBook *book, const LuTable *table, GArray *events, GArray *faults)
{
  g_autofree char *account = lu_account_of_events (book, table, events);
  GString *text = g_string_new (account[0] != '\0' ? account : _ ("Nothing happens."));

  LU_FOREACH (const LuFault, fault, faults)
    {
      g_autofree char *words = lu_book_describe_fault (book, fault, table->unit);

      g_string_append_printf (text, " %s: %s", fault->clause, words);
    }
  return g_string_free (text, FALSE);
}

/* The sentences leave out headings and exact places. */
static char *
tell_detail (const LuEvent *event)
{
  if (event != NULL && event->piece != NULL)
    return g_strdup_printf (_ ("Much the same, but with a difference in what befalls %s."),
                            event->piece);
  return g_strdup (_ ("Much the same, but with a difference in the figures."));
}

static LuRuling *
judge_again (const LuBattle *then, const LuEntry *entry, GError **error)
{
  g_autofree char *line = entry->action == LU_ACTION_APPEND
                              ? g_strdup (entry->order)
                              : g_strdup_printf ("%s %d %s", lu_action_words[entry->action],
                                                 entry->target, entry->order);
  g_autoptr (LuOrder) order = lu_order_parse (line, then->table->unit, error);
  g_autoptr (LuEntry) scratch = lu_entry_new ();
  LuRuling *ruling = NULL;

  if (order != NULL && lu_battle_hear (then, order, then->seed, scratch, &ruling, error)
      && ruling == NULL)
    lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” cannot be ordered here"), order->kind->verb);
  return ruling;
}

static void
review (const LuBattle *self, const LuBattle *then, const LuEntry *entry, GArray *differences)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuRuling) ruling = judge_again (then, entry, &error);
  int odd = ruling != NULL ? compare_events (entry->events, ruling->events) : 0;
  LuDifference difference = { entry->number, entry->order };

  if (odd < 0 && faults_equal (entry->faults, ruling->faults))
    return;
  difference.logged =
      tell (self->book, ruling != NULL ? ruling->after : self->table, entry->events, entry->faults);
  difference.judged = ruling != NULL
                          ? tell (self->book, ruling->after, ruling->events, ruling->faults)
                          : g_strdup_printf (_ ("It cannot be given. %s"), error->message);
  if (g_str_equal (difference.logged, difference.judged))
    {
      g_free (difference.judged);
      difference.judged = tell_detail (get_event (entry->events, odd));
    }
  g_array_append_val (differences, difference);
}

GArray *
lu_battle_review (const LuBattle *self)
{
  GArray *differences = lu_array_new_clearing (sizeof (LuDifference), clear_difference);
  g_autoptr (LuBattle) then = lu_battle_copy_until (self, 0);

  for (guint i = 0; i < self->cursor; i++)
    {
      const LuEntry *entry = self->live->pdata[i];

      if (entry->action < LU_ACTION_STRIKE)
        review (self, then, entry, differences);
      lu_battle_add (then, lu_entry_copy (entry));
    }
  return differences;
}

char *
lu_account_of_difference (const LuDifference *difference)
{
  g_autofree char *order = lu_text_shorten (difference->order, MAX_SHOWN_CHARACTERS);

  return g_strdup_printf (_ ("Entry %d: %s\nIn the log: %s\nJudged now: %s"), difference->entry,
                          order, difference->logged, difference->judged);
}

char *
lu_account_of_review (const LuBattle *battle, GArray *differences)
{
  if (differences->len == 0)
    return g_strdup_printf (
        ngettext ("The log is whole. Judged again, its %u entry comes out the same.",
                  "The log is whole. Judged again, all its %u entries come out the same.",
                  battle->cursor),
        battle->cursor);
  return g_strdup_printf (
      ngettext (
          "The log is whole, but %u entry would now be judged differently. It stands as logged.",
          "The log is whole, but %u entries would now be judged differently. They stand as "
          "logged.",
          differences->len),
      differences->len);
}
