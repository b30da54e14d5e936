#include "io/lu-log-private.h"

#include <libxml/xmlwriter.h>

#define FIELD(Type, name, type, member, optional)                                                  \
  {                                                                                                \
    name, LU_FIELD_##type, optional, G_STRUCT_OFFSET (Type, member)                                \
  }

const LuField lu_log_fields[] = {
  FIELD (LuLogHead, "format", COUNT, format, FALSE),
  FIELD (LuLogHead, "rules", TEXT, rules, FALSE),
  FIELD (LuLogHead, "seed", TEXT, seed, FALSE),
  FIELD (LuLogHead, "scenario-entries", COUNT, base, TRUE),
  { NULL },
};

const LuField lu_entry_fields[] = {
  FIELD (LuEntryHead, "n", COUNT, number, FALSE),
  FIELD (LuEntryHead, "time", TEXT, time, FALSE),
  FIELD (LuEntryHead, "action", TEXT, action, TRUE),
  FIELD (LuEntryHead, "target", COUNT, target, TRUE),
  FIELD (LuEntryHead, "overruled", FLAG, overruled, TRUE),
  FIELD (LuEntryHead, "struck", FLAG, struck, TRUE),
  FIELD (LuEntryHead, "undone", FLAG, undone, TRUE),
  FIELD (LuEntryHead, "discarded", FLAG, discarded, TRUE),
  { NULL },
};

/* Writing to memory fails only for want of it, which GLib does not survive either. */
static void
check (int written)
{
  if (written < 0)
    g_error ("libxml2 could not write to memory");
}

static int
append (void *text, const char *bytes, int length)
{
  g_string_append_len (text, bytes, length);
  return length;
}

static void
open_element (xmlTextWriter *writer, const char *name, const LuField *fields, gconstpointer record)
{
  check (xmlTextWriterStartElement (writer, BAD_CAST name));
  for (const LuField *field = fields; field != NULL && field->name != NULL; field++)
    {
      g_autofree char *text = lu_field_to_string (field, record);

      if (text != NULL)
        check (xmlTextWriterWriteAttribute (writer, BAD_CAST field->name, BAD_CAST text));
    }
}

static void
write_element (xmlTextWriter *writer, const char *name, const LuField *fields, gconstpointer record)
{
  open_element (writer, name, fields, record);
  check (xmlTextWriterEndElement (writer));
}

static void
write_event (xmlTextWriter *writer, const LuEvent *event)
{
  write_element (writer, lu_event_specs[event->type].name, lu_event_specs[event->type].fields,
                 event);
}

static void
write_numbers (xmlTextWriter *writer, const LuBattle *battle)
{
  open_element (writer, "numbers", NULL, NULL);
  for (guint set = 0; set < LU_N_NUMBER_SETS; set++)
    for (const LuNumberSpec *spec = lu_book_get_numbers (battle->book, set); spec->name != NULL;
         spec++)
      write_event (writer, &(LuEvent){ LU_EVENT_NUMBER, .text = spec->name,
                                       .value = lu_numbers_get (battle->numbers, spec) });
  check (xmlTextWriterEndElement (writer));
}

static void
write_entry (xmlTextWriter *writer,
             const LuBattle *battle,
             const LuEntry *entry,
             GHashTable *standing)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (entry->time);
  g_autofree char *time = g_date_time_format_iso8601 (date);
  LuEntryHead head = {
    .number = entry->number,
    .time = time,
    .action = entry->action != LU_ACTION_APPEND ? lu_action_words[entry->action] : NULL,
    .target = entry->target,
    .overruled = entry->overruled,
    .undone = !entry->discarded && (guint) entry->number > battle->cursor,
    .discarded = entry->discarded,
  };

  head.struck = !head.undone && (entry->discarded || entry->action < LU_ACTION_STRIKE)
                && !g_hash_table_contains (standing, entry);
  open_element (writer, "entry", lu_entry_fields, &head);
  check (xmlTextWriterWriteElement (writer, BAD_CAST "order", BAD_CAST entry->order));
  LU_FOREACH (const LuEvent, event, entry->events)
    write_event (writer, event);
  LU_FOREACH (const LuFault, fault, entry->faults)
    write_element (writer, "fault", lu_fault_fields, fault);
  check (xmlTextWriterEndElement (writer));
}

GBytes *
lu_log_write (const LuBattle *battle)
{
  GString *text = g_string_new (NULL);
  xmlTextWriter *writer = xmlNewTextWriter (xmlOutputBufferCreateIO (append, NULL, text, NULL));
  g_autoptr (GHashTable) standing = g_hash_table_new (NULL, NULL);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, battle->seed);

  LU_FOREACH (const LuLine, line, battle->lines)
    if (!line->struck)
      g_hash_table_add (standing, (gpointer) line->entry);

  check (xmlTextWriterSetIndent (writer, 1));
  check (xmlTextWriterSetIndentString (writer, BAD_CAST "  "));
  check (xmlTextWriterStartDocument (writer, NULL, "UTF-8", NULL));
  open_element (writer, "battle", lu_log_fields,
                &(LuLogHead){ LU_LOG_FORMAT, battle->book->id, seed, (int) battle->base });
  write_numbers (writer, battle);
  LU_FOREACH_PTR (const LuEntry, entry, battle->journal)
    write_entry (writer, battle, entry, standing);
  check (xmlTextWriterEndDocument (writer));
  xmlFreeTextWriter (writer);
  return g_string_free_to_bytes (text);
}
