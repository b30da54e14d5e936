/* Anything that the reader does not know is an error, since saving would drop it. */
#include "io/lu-log-private.h"

#include "base/lu-text.h"

#include <libxml/parser.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

typedef struct
{
  LuBattle *battle;
  guint n_undone;
  long line;
  GError *error;
} Reader;

static const LuField no_fields[] = { { NULL } };

static char *
take_text (xmlChar *text)
{
  char *copy = g_strdup ((const char *) text);

  xmlFree (text);
  return copy;
}

static gboolean
is_named (const xmlNode *node, const char *name)
{
  return node != NULL && g_str_equal (node->name, name);
}

static gboolean
out_of_place (Reader *reader, const xmlNode *node)
{
  reader->line = xmlGetLineNo (node);
  return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("<%s> does not belong here"), node->name);
}

static gboolean
check_childless (Reader *reader, xmlNode *node)
{
  return xmlFirstElementChild (node) == NULL || out_of_place (reader, xmlFirstElementChild (node));
}

static gboolean
check_no_text (Reader *reader, const xmlNode *parent)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    if ((node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE)
        && !xmlIsBlankNode (node))
      {
        g_autofree char *text = g_strdup ((const char *) node->content);

        reader->line = xmlGetLineNo (node);
        return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("The text “%s” does not belong here"),
                        g_strstrip (g_strdelimit (text, "\n", ' ')));
      }
  return TRUE;
}

static gboolean
check_attributes (Reader *reader, const xmlNode *node, const LuField *fields)
{
  reader->line = xmlGetLineNo (node);
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    {
      const LuField *field = fields;

      while (field->name != NULL && !g_str_equal (field->name, attribute->name))
        field++;
      if (field->name == NULL)
        return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("<%s> has no attribute “%s”"),
                        node->name, attribute->name);
    }
  return TRUE;
}

static gboolean
read_fields (Reader *reader, const xmlNode *node, const LuField *fields, gpointer record)
{
  if (!check_attributes (reader, node, fields) || !check_no_text (reader, node))
    return FALSE;
  for (const LuField *field = fields; field->name != NULL; field++)
    {
      g_autofree char *text = take_text (xmlGetProp (node, BAD_CAST field->name));

      if (!lu_field_parse (field, text, record, &reader->error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_event (Reader *reader, const LuEvent *event)
{
  const LuNumberSpec *spec = event->type == LU_EVENT_NUMBER
                                 ? lu_book_find_number (reader->battle->book, event->text)
                                 : NULL;

  if (spec != NULL)
    return lu_number_spec_check (spec, event->value, &reader->error);
  if (event->type == LU_EVENT_NUMBER)
    return LU_FAIL (&reader->error, LU_ERROR_NAME, _ ("This battle has no number called “%s”"),
                    event->text);
  if (event->type == LU_EVENT_FLOOR)
    return lu_country_check_size (event->at, &reader->error);
  if (event->type == LU_EVENT_FEATURE)
    return lu_feature_check (&event->feature, &reader->error);
  return lu_event_check (event, &reader->error);
}

static gboolean
read_event (Reader *reader, xmlNode *node, GArray *events)
{
  for (LuEventType type = 0; type < LU_N_EVENT_TYPES; type++)
    if (is_named (node, lu_event_specs[type].name))
      {
        LuEvent *event =
            &g_array_index (g_array_set_size (events, events->len + 1), LuEvent, events->len - 1);

        event->type = type;
        return check_childless (reader, node)
               && read_fields (reader, node, lu_event_specs[type].fields, event)
               && check_event (reader, event);
      }
  return out_of_place (reader, node);
}

static gboolean
read_numbers (Reader *reader, xmlNode *parent)
{
  g_autoptr (GArray) events = lu_events_new ();

  if (!read_fields (reader, parent, no_fields, NULL))
    return FALSE;
  for (xmlNode *node = xmlFirstElementChild (parent); node != NULL;
       node = xmlNextElementSibling (node))
    if (!(is_named (node, "number") ? read_event (reader, node, events)
                                    : out_of_place (reader, node)))
      return FALSE;
  LU_FOREACH (const LuEvent, event, events)
    lu_numbers_set (&reader->battle->numbers, event->text, event->value);
  return TRUE;
}

static gboolean
read_entry_head (Reader *reader, const xmlNode *node, LuEntry *entry)
{
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) date = NULL;
  LuEntryHead head = { 0 };
  int action;

  if (!read_fields (reader, node, lu_entry_fields, &head))
    return FALSE;
  action = head.action != NULL ? lu_word_find (lu_action_words, head.action) : LU_ACTION_APPEND;
  date = g_date_time_new_from_iso8601 (head.time, utc);
  if (action < 0)
    return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("The attribute “%s” cannot be “%s”"),
                    "action", head.action);
  if (date == NULL || g_date_time_to_unix (date) < 0 || g_date_time_get_year (date) >= 9999)
    return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("The attribute “%s” cannot be “%s”"),
                    "time", head.time);
  if (reader->n_undone > 0 && !head.undone && !head.discarded)
    return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("Entry %d stands after one that is undone"),
                    head.number);

  reader->n_undone += head.undone && !head.discarded;
  entry->number = head.number;
  entry->action = action;
  entry->target = head.target;
  entry->time = g_date_time_to_unix (date);
  entry->overruled = head.overruled;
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
  if (!is_named (order, "order"))
    return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("An <entry> must begin with its <order>"));
  if (!check_attributes (reader, order, no_fields) || !check_childless (reader, order))
    return FALSE;
  entry->order = g_strstrip (g_strdelimit (take_text (xmlNodeGetContent (order)), "\r\n", ' '));

  for (xmlNode *node = xmlNextElementSibling (order); node != NULL;
       node = xmlNextElementSibling (node))
    {
      LuFault fault = { 0 };

      if (!(is_named (node, "fault") ? check_childless (reader, node)
                                           && read_fields (reader, node, lu_fault_fields, &fault)
                                     : read_event (reader, node, entry->events)))
        return FALSE;
      if (fault.name != NULL)
        g_array_append_val (entry->faults, fault);
    }
  reader->line = xmlGetLineNo (parent);
  return lu_battle_restore (reader->battle, g_steal_pointer (&entry), &reader->error);
}

static gboolean
read_head (Reader *reader, const xmlNode *root)
{
  g_autofree char *format = take_text (xmlGetProp (root, BAD_CAST "format"));
  LuLogHead head = { 0 };
  const LuBook *book;
  guint64 seed = 0;

  reader->line = xmlGetLineNo (root);
  if (!is_named (root, "battle"))
    return LU_FAIL (&reader->error, LU_ERROR_SYNTAX,
                    _ ("This is not a battle log: it begins with <%s>"), root->name);
  if (format != NULL && !g_str_equal (format, G_STRINGIFY (LU_LOG_FORMAT)))
    return LU_FAIL (&reader->error, LU_ERROR_VERSION,
                    _ ("The log is in format %s, and this release reads format %d"), format,
                    LU_LOG_FORMAT);
  if (!read_fields (reader, root, lu_log_fields, &head))
    return FALSE;
  if (!g_ascii_string_to_unsigned (head.seed, 10, 0, G_MAXUINT64, &seed, NULL))
    return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("The attribute “%s” cannot be “%s”"),
                    "seed", head.seed);

  book = lu_book_find (head.rules, &reader->error);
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
  if (!is_named (node, "numbers"))
    return LU_FAIL (&reader->error, LU_ERROR_SYNTAX,
                    _ ("A <battle> must begin with its <numbers>"));
  if (!read_numbers (reader, node))
    return FALSE;
  while ((node = xmlNextElementSibling (node)) != NULL)
    if (!(is_named (node, "entry") ? read_entry (reader, node) : out_of_place (reader, node)))
      return FALSE;

  battle = reader->battle;
  lu_battle_seek (battle, battle->live->len - reader->n_undone);
  battle->base = MIN (battle->base, battle->cursor);
  return TRUE;
}

static void
on_xml_error (void *data, xmlError *error)
{
  Reader *reader = ((xmlParserCtxt *) data)->_private;
  g_autofree char *message = g_utf8_make_valid (error->message != NULL ? error->message : "", -1);

  if (reader->error != NULL || error->level < XML_ERR_ERROR)
    return;
  reader->line = error->line;
  lu_set_error (&reader->error, LU_ERROR_SYNTAX, _ ("The XML is damaged or cut short (%s)"),
                g_strstrip (g_strdelimit (message, "\n", ' ')));
}

/* A DTD could name other files, or expand without limit. No log has one. */
static void
on_doctype (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  xmlParserCtxt *context = data;
  Reader *reader = context->_private;

  if (reader->error == NULL)
    {
      reader->line = context->input->line;
      lu_set_error (&reader->error, LU_ERROR_SYNTAX, _ ("A battle log cannot have a DOCTYPE"));
    }
  xmlStopParser (context);
}

static xmlDoc *
parse (Reader *reader, GBytes *bytes)
{
  g_autoptr (xmlParserCtxt) context = xmlNewParserCtxt ();
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size == 0 || size > G_MAXINT)
    {
      lu_set_error (&reader->error, LU_ERROR_SYNTAX, "%s",
                    size == 0 ? _ ("The file is empty") : _ ("The file is too large"));
      return NULL;
    }
  context->_private = reader;
  context->sax->serror = (xmlStructuredErrorFunc) on_xml_error;
  context->sax->internalSubset = on_doctype;
  return xmlCtxtReadMemory (context, data, (int) size, NULL, NULL,
                            XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOBLANKS
                                | XML_PARSE_COMPACT);
}

LuBattle *
lu_log_read (GBytes *bytes, const char *name, GError **error)
{
  Reader reader = { .line = 1 };
  g_autoptr (xmlDoc) document = parse (&reader, bytes);

  if (document != NULL && reader.error == NULL
      && read_battle (&reader, xmlDocGetRootElement (document)))
    return reader.battle;

  if (reader.error == NULL)
    lu_set_error (&reader.error, LU_ERROR_SYNTAX, _ ("The file is not XML"));
  g_propagate_prefixed_error (error, reader.error, "%s:%ld: ", name, reader.line);
  g_clear_pointer (&reader.battle, lu_battle_free);
  return NULL;
}
