/* Anything that the reader does not know is an error, since saving would drop it. */
#include "io/lu-log-private.h"

#include "base/lu-text.h"
#include "io/lu-xml.h"
#include "measure/lu-intricacy.h"

typedef struct
{
  LuBattle *battle; /* of the whole entries so far */
  guint n_undone;
  gboolean has_numbers;
  LuEntry *entry; /* that is being read */
  gboolean undone;

  /* Until an entry mends the past, the events that overfill this table are known for damage. */
  LuTable *table;
} Reader;

static const LuField no_fields[] = { { NULL } };

static gboolean
check_event (const Reader *self, const LuEvent *event, GError **error)
{
  const LuNumberSpec *spec =
      event->type == LU_EVENT_NUMBER ? lu_book_find_number (self->battle->book, event->text) : NULL;

  if (spec != NULL)
    return lu_number_spec_check (spec, event->value, error);
  if (event->type == LU_EVENT_NUMBER)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("This battle has no number called “%s”"), event->text);
  if (event->type == LU_EVENT_FLOOR)
    return lu_country_check_size (event->at, error);
  if (event->type == LU_EVENT_FEATURE)
    return lu_feature_check (&event->feature, error);
  return lu_event_check (event, error);
}

static gboolean
read_event (const Reader *self, const LuXmlElement *element, LuEvent *event, GError **error)
{
  return lu_xml_read_fields (element, lu_event_specs[event->type].fields, event, error)
         && check_event (self, event, error);
}

static gboolean
read_number (Reader *self, const LuXmlElement *element, GError **error)
{
  LuEvent event = { LU_EVENT_NUMBER };

  if (!read_event (self, element, &event, error))
    return FALSE;
  lu_numbers_set (&self->battle->numbers, event.text, event.value);
  return TRUE;
}

static gboolean
read_time (const char *attribute, const char *text, gint64 *time, GError **error)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (text, utc);

  if (date == NULL || g_date_time_to_unix (date) < 0 || g_date_time_get_year (date) >= 9999)
    return lu_field_refuse (attribute, text, error);
  *time = g_date_time_to_unix (date);
  return TRUE;
}

static gboolean
read_clock (Reader *self, const LuXmlElement *element, GError **error)
{
  LuClockHead head = { 0 };

  if (!lu_xml_read_fields (element, lu_clock_fields, &head, error)
      || (head.since != NULL && !read_time ("running-since", head.since, &head.clock.time, error)))
    return FALSE;
  head.clock.running = head.since != NULL && head.clock.phase >= LU_CLOCK_MOVE;
  self->battle->clock = head.clock;
  return TRUE;
}

static gboolean
begin_entry (Reader *self, const LuXmlElement *element, GError **error)
{
  LuEntry *entry = self->entry = lu_entry_new ();
  LuEntryHead head = { 0 };
  int action;

  if (!lu_xml_read_fields (element, lu_entry_fields, &head, error))
    return FALSE;
  action = head.action != NULL ? lu_word_find (lu_action_words, head.action) : LU_ACTION_APPEND;
  if (action < 0)
    return lu_field_refuse ("action", head.action, error);
  if (!read_time ("time", head.time, &entry->time, error))
    return FALSE;
  if (self->n_undone > 0 && !head.undone && !head.discarded)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Entry %d stands after one that is undone"),
                    head.number);

  self->undone = head.undone && !head.discarded;
  entry->number = head.number;
  entry->action = action;
  entry->target = head.target;
  entry->overruled = head.overruled;
  entry->joined = head.joined;
  entry->discarded = head.discarded;
  if (!entry->discarded && entry->action != LU_ACTION_APPEND && entry->action <= LU_ACTION_STRIKE)
    g_clear_pointer (&self->table, lu_table_free);
  return TRUE;
}

static gboolean
add_event (Reader *self, const LuXmlElement *element, LuEventType type, GError **error)
{
  GArray *events = self->entry->events;
  LuEvent *event =
      &g_array_index (g_array_set_size (events, events->len + 1), LuEvent, events->len - 1);

  event->type = type;
  if (!read_event (self, element, event, error))
    return FALSE;
  if (self->table == NULL || self->entry->discarded)
    return TRUE;
  if (!lu_event_apply (event, self->table))
    return lu_event_check_room (event, self->table, error);
  return type != LU_EVENT_FEATURE || lu_country_check_intricacy (self->table->country, error);
}

static gboolean
add_fault (Reader *self, const LuXmlElement *element, GError **error)
{
  LuFault fault = { 0 };

  if (!lu_xml_read_fields (element, lu_fault_fields, &fault, error))
    return FALSE;
  g_array_append_val (self->entry->faults, fault);
  return TRUE;
}

static gboolean
lacks_order (GError **error)
{
  return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("An <entry> must begin with its <order>"));
}

static gboolean
read_in_entry (Reader *self, const LuXmlElement *element, GError **error)
{
  if (element->index == 0)
    return g_str_equal (element->name, "order")
               ? lu_xml_read_fields (element, no_fields, NULL, error)
               : lacks_order (error);
  if (!lu_battle_check_room (self->battle, self->entry, error))
    return FALSE;
  if (g_str_equal (element->name, "fault"))
    return add_fault (self, element, error);
  for (LuEventType type = 0; type < LU_N_EVENT_TYPES; type++)
    if (g_str_equal (element->name, lu_event_specs[type].name))
      return add_event (self, element, type, error);
  return lu_xml_out_of_place (element, error);
}

static gboolean
end_entry (Reader *self, GError **error)
{
  if (self->entry->order == NULL)
    return lacks_order (error);
  if (!lu_battle_restore (self->battle, g_steal_pointer (&self->entry), error))
    return FALSE;
  self->n_undone += self->undone;
  return TRUE;
}

static gboolean
read_head (Reader *self, const LuXmlElement *root, GError **error)
{
  const char *format = lu_xml_get_attribute (root, "format");
  LuLogHead head = { 0 };
  const LuBook *book;
  guint64 seed = 0;

  if (!lu_xml_is (root, NULL, "battle"))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("This is not a battle log: it begins with <%s>"),
                    root->name);
  if (format != NULL && !g_str_equal (format, G_STRINGIFY (LU_LOG_FORMAT)))
    return LU_FAIL (error, LU_ERROR_VERSION,
                    _ ("The log is in format %s, and this release reads format %d"), format,
                    LU_LOG_FORMAT);
  if (!lu_xml_read_fields (root, lu_log_fields, &head, error))
    return FALSE;
  if (!g_ascii_string_to_unsigned (head.seed, 10, 0, G_MAXUINT64, &seed, NULL))
    return lu_field_refuse ("seed", head.seed, error);

  book = lu_book_find (head.rules, error);
  if (book == NULL)
    return FALSE;
  self->battle = lu_battle_new (book, seed);
  self->battle->base = head.base;
  self->table = lu_battle_dup_start (self->battle);
  return TRUE;
}

static gboolean
lacks_numbers (GError **error)
{
  return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("A <battle> must begin with its <numbers>"));
}

static gboolean
read_in_battle (Reader *self, const LuXmlElement *element, GError **error)
{
  self->has_numbers = TRUE;
  if (element->index == 0)
    return g_str_equal (element->name, "numbers")
               ? lu_xml_read_fields (element, no_fields, NULL, error)
               : lacks_numbers (error);
  if (element->index == 1 && g_str_equal (element->name, "clock"))
    return read_clock (self, element, error);
  return g_str_equal (element->name, "entry") ? begin_entry (self, element, error)
                                              : lu_xml_out_of_place (element, error);
}

static gboolean
open_element (const LuXmlElement *element, gpointer self, GError **error)
{
  if (element->parent == NULL)
    return read_head (self, element, error);
  if (g_str_equal (element->parent, "entry"))
    return read_in_entry (self, element, error);
  if (g_str_equal (element->parent, "battle"))
    return read_in_battle (self, element, error);
  return lu_xml_is (element, "numbers", "number") ? read_number (self, element, error)
                                                  : lu_xml_out_of_place (element, error);
}

/* An editor that indents the file may spread an order over several lines. */
static char *
unwrap (const char *text)
{
  GString *order = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at += strspn (at, " \t\r\n"))
    {
      gsize length = strcspn (at, "\r\n");

      g_string_append_c (g_string_append_len (order, at, (gssize) length), ' ');
      at += length;
    }
  return g_strstrip (g_string_free (order, FALSE));
}

static gboolean
close_element (const LuXmlElement *element, const char *text, gpointer data, GError **error)
{
  Reader *self = data;

  if (element->parent == NULL)
    return self->has_numbers || lacks_numbers (error);
  if (g_str_equal (element->name, "order"))
    self->entry->order = unwrap (text);
  return !g_str_equal (element->name, "entry") || end_entry (self, error);
}

static gboolean
read_log (Reader *self, GBytes *bytes, const char *name, GError **error)
{
  gboolean whole = lu_xml_read (
      bytes, name, &(LuXmlGrammar){ open_element, close_element, "order" }, self, error);

  g_clear_pointer (&self->entry, lu_entry_free);
  g_clear_pointer (&self->table, lu_table_free);
  return whole;
}

static LuBattle *
replay (const Reader *self, gboolean with_clock)
{
  LuBattle *battle = self->battle;

  lu_battle_seek (battle, battle->live->len - self->n_undone);
  battle->base = MIN (battle->base, battle->cursor);
  if (!with_clock || !lu_table_is_in_play (battle->table) || battle->book->get_timing == NULL)
    battle->clock = (LuClock){ LU_CLOCK_OFF };
  return battle;
}

LuBattle *
lu_log_read (GBytes *bytes, const char *name, GError **error)
{
  Reader self = { 0 };

  if (read_log (&self, bytes, name, error))
    return replay (&self, TRUE);
  g_clear_pointer (&self.battle, lu_battle_free);
  return NULL;
}

/* The clock of a damaged log may be that of a move which is lost. */
LuBattle *
lu_log_salvage (GBytes *bytes, const char *name, GError **damage)
{
  Reader self = { 0 };
  gboolean whole = read_log (&self, bytes, name, damage);

  if (whole || (self.battle != NULL && self.battle->journal->len > 0))
    return replay (&self, whole);
  g_clear_pointer (&self.battle, lu_battle_free);
  return NULL;
}
