/* Anything that the reader does not know is an error, since saving would drop it. */
#include "io/lu-log-private.h"

#include "base/lu-text.h"
#include "io/lu-xml.h"

typedef struct
{
  LuBattle *battle;
  guint n_undone;
  LuXmlReader xml;
} Reader;

static const LuField no_fields[] = { { NULL } };

static gboolean
check_event (Reader *reader, const LuEvent *event)
{
  const LuNumberSpec *spec = event->type == LU_EVENT_NUMBER
                                 ? lu_book_find_number (reader->battle->book, event->text)
                                 : NULL;

  if (spec != NULL)
    return lu_number_spec_check (spec, event->value, &reader->xml.error);
  if (event->type == LU_EVENT_NUMBER)
    return LU_FAIL (&reader->xml.error, LU_ERROR_NAME, _ ("This battle has no number called “%s”"),
                    event->text);
  if (event->type == LU_EVENT_FLOOR)
    return lu_country_check_size (event->at, &reader->xml.error);
  if (event->type == LU_EVENT_FEATURE)
    return lu_feature_check (&event->feature, &reader->xml.error);
  return lu_event_check (event, &reader->xml.error);
}

static gboolean
read_event (Reader *reader, xmlNode *node, GArray *events)
{
  for (LuEventType type = 0; type < LU_N_EVENT_TYPES; type++)
    if (lu_xml_is_named (node, lu_event_specs[type].name))
      {
        LuEvent *event =
            &g_array_index (g_array_set_size (events, events->len + 1), LuEvent, events->len - 1);

        event->type = type;
        return lu_xml_check_childless (&reader->xml, node)
               && lu_xml_read_fields (&reader->xml, node, lu_event_specs[type].fields, event)
               && check_event (reader, event);
      }
  return lu_xml_out_of_place (&reader->xml, node);
}

static gboolean
read_numbers (Reader *reader, xmlNode *parent)
{
  g_autoptr (GArray) events = lu_events_new ();

  if (!lu_xml_read_fields (&reader->xml, parent, no_fields, NULL))
    return FALSE;
  for (xmlNode *node = xmlFirstElementChild (parent); node != NULL;
       node = xmlNextElementSibling (node))
    if (!(lu_xml_is_named (node, "number") ? read_event (reader, node, events)
                                           : lu_xml_out_of_place (&reader->xml, node)))
      return FALSE;
  LU_FOREACH (const LuEvent, event, events)
    lu_numbers_set (&reader->battle->numbers, event->text, event->value);
  return TRUE;
}

static gboolean
read_time (Reader *reader, const char *attribute, const char *text, gint64 *time)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (text, utc);

  if (date == NULL || g_date_time_to_unix (date) < 0 || g_date_time_get_year (date) >= 9999)
    return LU_FAIL (&reader->xml.error, LU_ERROR_SYNTAX, _ ("The attribute “%s” cannot be “%s”"),
                    attribute, text);
  *time = g_date_time_to_unix (date);
  return TRUE;
}

static gboolean
read_clock (Reader *reader, xmlNode *node)
{
  LuClockHead head = { 0 };

  if (!lu_xml_check_childless (&reader->xml, node)
      || !lu_xml_read_fields (&reader->xml, node, lu_clock_fields, &head)
      || (head.since != NULL && !read_time (reader, "running-since", head.since, &head.clock.time)))
    return FALSE;
  head.clock.running = head.since != NULL && head.clock.phase >= LU_CLOCK_MOVE;
  reader->battle->clock = head.clock;
  return TRUE;
}

static gboolean
read_entry_head (Reader *reader, const xmlNode *node, LuEntry *entry)
{
  LuEntryHead head = { 0 };
  int action;

  if (!lu_xml_read_fields (&reader->xml, node, lu_entry_fields, &head))
    return FALSE;
  action = head.action != NULL ? lu_word_find (lu_action_words, head.action) : LU_ACTION_APPEND;
  if (action < 0)
    return LU_FAIL (&reader->xml.error, LU_ERROR_SYNTAX, _ ("The attribute “%s” cannot be “%s”"),
                    "action", head.action);
  if (!read_time (reader, "time", head.time, &entry->time))
    return FALSE;
  if (reader->n_undone > 0 && !head.undone && !head.discarded)
    return LU_FAIL (&reader->xml.error, LU_ERROR_SYNTAX,
                    _ ("Entry %d stands after one that is undone"), head.number);

  reader->n_undone += head.undone && !head.discarded;
  entry->number = head.number;
  entry->action = action;
  entry->target = head.target;
  entry->overruled = head.overruled;
  entry->joined = head.joined;
  entry->discarded = head.discarded;
  return TRUE;
}

static gboolean
read_entry (Reader *reader, xmlNode *parent)
{
  g_autoptr (LuEntry) entry = lu_entry_new ();
  xmlNode *order = xmlFirstElementChild (parent);

  if (!read_entry_head (reader, parent, entry))
    return FALSE;
  if (!lu_xml_is_named (order, "order"))
    return LU_FAIL (&reader->xml.error, LU_ERROR_SYNTAX,
                    _ ("An <entry> must begin with its <order>"));
  if (!lu_xml_check_attributes (&reader->xml, order, no_fields)
      || !lu_xml_check_childless (&reader->xml, order))
    return FALSE;
  entry->order =
      g_strstrip (g_strdelimit (lu_xml_take_text (xmlNodeGetContent (order)), "\r\n", ' '));

  for (xmlNode *node = xmlNextElementSibling (order); node != NULL;
       node = xmlNextElementSibling (node))
    {
      LuFault fault = { 0 };

      if (!(lu_xml_is_named (node, "fault")
                ? lu_xml_check_childless (&reader->xml, node)
                      && lu_xml_read_fields (&reader->xml, node, lu_fault_fields, &fault)
                : read_event (reader, node, entry->events)))
        return FALSE;
      if (fault.name != NULL)
        g_array_append_val (entry->faults, fault);
    }
  reader->xml.line = xmlGetLineNo (parent);
  return lu_battle_restore (reader->battle, g_steal_pointer (&entry), &reader->xml.error);
}

static gboolean
read_head (Reader *reader, const xmlNode *root)
{
  g_autofree char *format = lu_xml_take_text (xmlGetProp (root, BAD_CAST "format"));
  LuLogHead head = { 0 };
  const LuBook *book;
  guint64 seed = 0;

  reader->xml.line = xmlGetLineNo (root);
  if (!lu_xml_is_named (root, "battle"))
    return LU_FAIL (&reader->xml.error, LU_ERROR_SYNTAX,
                    _ ("This is not a battle log: it begins with <%s>"), root->name);
  if (format != NULL && !g_str_equal (format, G_STRINGIFY (LU_LOG_FORMAT)))
    return LU_FAIL (&reader->xml.error, LU_ERROR_VERSION,
                    _ ("The log is in format %s, and this release reads format %d"), format,
                    LU_LOG_FORMAT);
  if (!lu_xml_read_fields (&reader->xml, root, lu_log_fields, &head))
    return FALSE;
  if (!g_ascii_string_to_unsigned (head.seed, 10, 0, G_MAXUINT64, &seed, NULL))
    return LU_FAIL (&reader->xml.error, LU_ERROR_SYNTAX, _ ("The attribute “%s” cannot be “%s”"),
                    "seed", head.seed);

  book = lu_book_find (head.rules, &reader->xml.error);
  if (book == NULL)
    return FALSE;
  reader->battle = lu_battle_new (book, seed);
  reader->battle->base = head.base;
  return TRUE;
}

static gboolean
read_battle (Reader *reader, xmlNode *root)
{
  xmlNode *node = xmlFirstElementChild (root);
  LuBattle *battle;

  if (!read_head (reader, root))
    return FALSE;
  if (!lu_xml_is_named (node, "numbers"))
    return LU_FAIL (&reader->xml.error, LU_ERROR_SYNTAX,
                    _ ("A <battle> must begin with its <numbers>"));
  if (!read_numbers (reader, node))
    return FALSE;
  if (lu_xml_is_named (xmlNextElementSibling (node), "clock"))
    {
      node = xmlNextElementSibling (node);
      if (!read_clock (reader, node))
        return FALSE;
    }
  while ((node = xmlNextElementSibling (node)) != NULL)
    if (!(lu_xml_is_named (node, "entry") ? read_entry (reader, node)
                                          : lu_xml_out_of_place (&reader->xml, node)))
      return FALSE;

  battle = reader->battle;
  lu_battle_seek (battle, battle->live->len - reader->n_undone);
  battle->base = MIN (battle->base, battle->cursor);
  if (!lu_table_is_in_play (battle->table) || battle->book->get_timing == NULL)
    battle->clock = (LuClock){ LU_CLOCK_OFF };
  return TRUE;
}

LuBattle *
lu_log_read (GBytes *bytes, const char *name, GError **error)
{
  Reader reader = { 0 };
  g_autoptr (xmlDoc) document = lu_xml_parse (&reader.xml, bytes);

  if (document != NULL && read_battle (&reader, xmlDocGetRootElement (document)))
    return reader.battle;

  lu_xml_propagate_error (&reader.xml, name, error);
  g_clear_pointer (&reader.battle, lu_battle_free);
  return NULL;
}
