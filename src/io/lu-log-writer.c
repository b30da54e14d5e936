#include "io/lu-log-private.h"

#include "io/lu-xml.h"

struct LuLogDraft
{
  const LuBook *book;
  guint64 seed;
  LuNumbers *numbers;
  LuClock clock;
  guint cursor, base;
  GPtrArray *journal, *live;
  GArray *lines;
};

const LuField lu_log_fields[] = {
  LU_XML_FIELD (LuLogHead, "format", COUNT, format, FALSE),
  LU_XML_FIELD (LuLogHead, "rules", TEXT, rules, FALSE),
  LU_XML_FIELD (LuLogHead, "seed", TEXT, seed, FALSE),
  LU_XML_FIELD (LuLogHead, "scenario-entries", COUNT, base, TRUE),
  { NULL },
};

const LuField lu_entry_fields[] = {
  LU_XML_FIELD (LuEntryHead, "n", COUNT, number, FALSE),
  LU_XML_FIELD (LuEntryHead, "time", TEXT, time, FALSE),
  LU_XML_FIELD (LuEntryHead, "action", TEXT, action, TRUE),
  LU_XML_FIELD (LuEntryHead, "target", COUNT, target, TRUE),
  LU_XML_FIELD (LuEntryHead, "overruled", FLAG, overruled, TRUE),
  LU_XML_FIELD (LuEntryHead, "joined", FLAG, joined, TRUE),
  LU_XML_FIELD (LuEntryHead, "struck", FLAG, struck, TRUE),
  LU_XML_FIELD (LuEntryHead, "undone", FLAG, undone, TRUE),
  LU_XML_FIELD (LuEntryHead, "discarded", FLAG, discarded, TRUE),
  { NULL },
};

const LuField lu_clock_fields[] = {
  { "phase", LU_FIELD_WORD, FALSE, G_STRUCT_OFFSET (LuClockHead, clock.phase),
    lu_clock_phase_words },
  LU_XML_FIELD (LuClockHead, "move", COUNT, clock.move, FALSE),
  { "side", LU_FIELD_WORD, FALSE, G_STRUCT_OFFSET (LuClockHead, clock.side), lu_side_words },
  LU_XML_FIELD (LuClockHead, "length", COUNT, clock.length, TRUE),
  LU_XML_FIELD (LuClockHead, "left", COUNT, clock.left, TRUE),
  LU_XML_FIELD (LuClockHead, "unspent", COUNT, clock.unspent, TRUE),
  LU_XML_FIELD (LuClockHead, "running-since", TEXT, since, TRUE),
  { NULL },
};

static char *
format_time (gint64 time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (time);

  return g_date_time_format_iso8601 (date);
}

static void
write_clock (xmlTextWriter *writer, const LuClock *clock)
{
  g_autofree char *since = clock->running ? format_time (clock->time) : NULL;

  if (clock->phase != LU_CLOCK_OFF)
    lu_xml_write_element (writer, "clock", lu_clock_fields, &(LuClockHead){ *clock, since });
}

static void
write_event (xmlTextWriter *writer, const LuEvent *event)
{
  lu_xml_write_element (writer, lu_event_specs[event->type].name,
                        lu_event_specs[event->type].fields, event);
}

static void
write_numbers (xmlTextWriter *writer, const LuLogDraft *self)
{
  lu_xml_open_element (writer, "numbers", NULL, NULL);
  for (guint set = 0; set < LU_N_NUMBER_SETS; set++)
    for (const LuNumberSpec *spec = lu_book_get_numbers (self->book, set); spec->name != NULL;
         spec++)
      write_event (writer, &(LuEvent){ LU_EVENT_NUMBER, .text = spec->name,
                                       .value = lu_numbers_get (self->numbers, spec) });
  lu_xml_close_element (writer);
}

/* The entry's own word on whether it is @discarded may have changed since the draft. */
static void
write_entry (xmlTextWriter *writer,
             const LuLogDraft *self,
             const LuEntry *entry,
             gboolean discarded,
             GHashTable *standing)
{
  g_autofree char *time = format_time (entry->time);
  LuEntryHead head = {
    .number = entry->number,
    .time = time,
    .action = entry->action != LU_ACTION_APPEND ? lu_action_words[entry->action] : NULL,
    .target = entry->target,
    .overruled = entry->overruled,
    .joined = entry->joined,
    .undone = !discarded && (guint) entry->number > self->cursor,
    .discarded = discarded,
  };

  head.struck = !head.undone && (discarded || entry->action < LU_ACTION_STRIKE)
                && !g_hash_table_contains (standing, entry);
  lu_xml_open_element (writer, "entry", lu_entry_fields, &head);
  lu_xml_write_text_element (writer, "order", entry->order);
  LU_FOREACH (const LuEvent, event, entry->events)
    write_event (writer, event);
  LU_FOREACH (const LuFault, fault, entry->faults)
    lu_xml_write_element (writer, "fault", lu_fault_fields, fault);
  lu_xml_close_element (writer);
}

GBytes *
lu_log_draft_write (const LuLogDraft *self)
{
  GString *text = g_string_new (NULL);
  xmlTextWriter *writer = lu_xml_begin (text);
  g_autoptr (GHashTable) standing = g_hash_table_new (NULL, NULL);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->seed);
  guint n_live = 0;

  LU_FOREACH (const LuLine, line, self->lines)
    if (!line->struck)
      g_hash_table_add (standing, (gpointer) line->entry);

  lu_xml_open_element (writer, "battle", lu_log_fields,
                       &(LuLogHead){ LU_LOG_FORMAT, self->book->id, seed, (int) self->base });
  write_numbers (writer, self);
  write_clock (writer, &self->clock);
  LU_FOREACH_PTR (const LuEntry, entry, self->journal)
    {
      gboolean is_live = n_live < self->live->len && self->live->pdata[n_live] == entry;

      write_entry (writer, self, entry, !is_live, standing);
      n_live += is_live;
    }
  return lu_xml_end (writer, text);
}

static GPtrArray *
borrow_entries (GPtrArray *entries)
{
  GPtrArray *copy = g_ptr_array_copy (entries, NULL, NULL);

  g_ptr_array_set_free_func (copy, NULL);
  return copy;
}

LuLogDraft *
lu_log_draft_new (const LuBattle *battle)
{
  LuLogDraft *self = g_new (LuLogDraft, 1);

  lu_xml_init ();
  *self = (LuLogDraft){ .book = battle->book,
                        .seed = battle->seed,
                        .numbers = lu_numbers_ref (battle->numbers),
                        .clock = battle->clock,
                        .cursor = battle->cursor,
                        .base = battle->base,
                        .journal = borrow_entries (battle->journal),
                        .live = borrow_entries (battle->live),
                        .lines = g_array_copy (battle->lines) };
  return self;
}

void
lu_log_draft_free (LuLogDraft *self)
{
  lu_numbers_unref (self->numbers);
  g_ptr_array_unref (self->journal);
  g_ptr_array_unref (self->live);
  g_array_unref (self->lines);
  g_free (self);
}

GBytes *
lu_log_write (const LuBattle *battle)
{
  g_autoptr (LuLogDraft) draft = lu_log_draft_new (battle);

  return lu_log_draft_write (draft);
}
