#include "io/lu-xml.h"

#include "base/lu-text.h"
#include "io/lu-decode.h"

#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

/* Each is well beyond anything in our files. */
#define MAX_DEPTH 8
#define MAX_ATTRIBUTES 64
#define MAX_INSTRUCTIONS 64

#define MAX_SHOWN_CHARACTERS 60

#define OUR_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\""

/* libxml2 passes an attribute as these strings. */
enum
{
  ATTRIBUTE_NAME,
  ATTRIBUTE_PREFIX,
  ATTRIBUTE_NAMESPACE,
  ATTRIBUTE_VALUE,
  ATTRIBUTE_END,
  ATTRIBUTE_SIZE,
};

typedef struct
{
  LuXmlElement element;
  int line;
  guint n_children;
} Level;

typedef struct
{
  const LuXmlGrammar *grammar;
  gpointer data;
  const char *unread;
  gsize n_unread;

  xmlParserCtxt *context;
  Level levels[MAX_DEPTH];
  guint depth;
  guint n_instructions;
  GString *text;
  GStringChunk *values;

  int line; /* of the error */
  GError *error;
} Reader;

gboolean
lu_xml_is (const LuXmlElement *element, const char *parent, const char *name)
{
  return g_str_equal (element->name, name) && g_strcmp0 (element->parent, parent) == 0;
}

gboolean
lu_xml_out_of_place (const LuXmlElement *element, GError **error)
{
  g_autofree char *name = lu_text_shorten (element->name, MAX_SHOWN_CHARACTERS);

  return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("<%s> does not belong here"), name);
}

const char *
lu_xml_get_attribute (const LuXmlElement *element, const char *name)
{
  for (const char *const *pair = element->attributes; *pair != NULL; pair += 2)
    if (g_str_equal (pair[0], name))
      return pair[1];
  return NULL;
}

gboolean
lu_xml_read_fields (const LuXmlElement *element,
                    const LuField *fields,
                    gpointer record,
                    GError **error)
{
  for (const char *const *pair = element->attributes; *pair != NULL; pair += 2)
    {
      const LuField *field = fields;

      while (field->name != NULL && !g_str_equal (field->name, pair[0]))
        field++;
      if (field->name == NULL)
        return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("<%s> has no attribute “%s”"), element->name,
                        pair[0]);
    }
  for (const LuField *field = fields; field->name != NULL; field++)
    if (!lu_field_parse (field, lu_xml_get_attribute (element, field->name), record, error))
      return FALSE;
  return TRUE;
}

/* The parser is not stopped, which is unsafe from some of its callbacks. It is starved. */
static void
refuse (Reader *self, const char *cause)
{
  if (self->error != NULL)
    return;
  self->line = MAX (xmlSAX2GetLineNumber (self->context), 1);
  g_set_error_literal (&self->error, LU_ERROR, LU_ERROR_SYNTAX, cause);
}

static int
on_read (void *data, char *buffer, int room)
{
  Reader *self = data;
  gsize length = MIN ((gsize) room, self->n_unread);

#if LIBXML_VERSION < 21200
  /* It compares each of a tag's attributes with every other before it tells us of any. */
  if (self->context != NULL
      && (self->context->maxatts > 4 * ATTRIBUTE_SIZE * MAX_ATTRIBUTES
          || self->context->nsNr > 2 * MAX_ATTRIBUTES))
    refuse (self, _ ("An element has too many attributes"));
#endif
  if (self->error != NULL)
    return 0;
  memcpy (buffer, self->unread, length);
  self->unread += length;
  self->n_unread -= length;
  return (int) length;
}

static void
on_start (void *data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  Reader *self = data;
  const char *pairs[2 * MAX_ATTRIBUTES + 1];
  const char **pair = pairs;
  Level *parent = self->depth > 0 ? &self->levels[self->depth - 1] : NULL;
  LuXmlElement element = { (const char *) name };

  if (self->depth == MAX_DEPTH)
    refuse (self, _ ("The elements are nested too deeply"));
  if (n_attributes > MAX_ATTRIBUTES)
    refuse (self, _ ("An element has too many attributes"));

  /* Of a tag that is cut short, the parser's complaint comes next, and is the better one. */
  if (self->error != NULL || *self->context->input->cur == '\0')
    return;

  if (parent != NULL)
    element = (LuXmlElement){ element.name, parent->element.name, parent->n_children++ };
  self->line = xmlSAX2GetLineNumber (self->context);
  self->levels[self->depth++] = (Level){ element, self->line };
  g_string_truncate (self->text, 0);

  g_string_chunk_clear (self->values);
  for (int i = 0; i < n_attributes; i++, attributes += ATTRIBUTE_SIZE)
    {
      *pair++ = (const char *) attributes[ATTRIBUTE_NAME];
      *pair++ = g_string_chunk_insert_len (self->values, (const char *) attributes[ATTRIBUTE_VALUE],
                                           attributes[ATTRIBUTE_END] - attributes[ATTRIBUTE_VALUE]);
    }
  *pair = NULL;
  element.attributes = pairs;
  self->grammar->open (&element, self->data, &self->error);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = data;
  const Level *level = self->error == NULL ? &self->levels[--self->depth] : NULL;

  if (level == NULL || self->grammar->close == NULL)
    return;
  self->line = level->line;
  self->grammar->close (&level->element, self->text->str, self->data, &self->error);
}

static void
refuse_text (Reader *self, const char *text, int length)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  g_autofree char *shown =
      lu_text_shorten (g_strstrip (g_strdelimit (valid, "\n", ' ')), MAX_SHOWN_CHARACTERS);
  g_autofree char *cause = g_strdup_printf (_ ("The text “%s” does not belong here"), shown);

  refuse (self, cause);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *self = data;
  int n_blanks = 0;

  if (self->error != NULL || self->depth == 0)
    return;
  if (g_strcmp0 (self->levels[self->depth - 1].element.name, self->grammar->text_element) == 0)
    {
      g_string_append_len (self->text, (const char *) text, length);
      if (self->text->len > XML_MAX_TEXT_LENGTH)
        refuse (self, _ ("The text is too long"));
      return;
    }
  while (n_blanks < length && g_ascii_isspace (text[n_blanks]))
    n_blanks++;
  if (n_blanks < length)
    refuse_text (self, (const char *) text, length);
}

/* A DTD could name other files, or expand without limit. None of our files has one. */
static void
on_doctype (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Reader *self = data;

  refuse (self, _ ("The file cannot have a DOCTYPE"));
  xmlStopParser (self->context);
}

/* An editor may add one or two. The parser keeps the name of each. */
static void
on_instruction (void *data, const xmlChar *target, const xmlChar *text)
{
  Reader *self = data;

  if (++self->n_instructions > MAX_INSTRUCTIONS)
    refuse (self, _ ("The file has too many processing instructions"));
}

static void
on_error (void *data, xmlError *error)
{
  Reader *self = data;
  g_autofree char *message = NULL;
  g_autofree char *cause = NULL;

  if (self->error != NULL || error->level < XML_ERR_ERROR)
    return;
  message = g_utf8_make_valid (error->message != NULL ? error->message : "", -1);
  cause = g_strdup_printf (_ ("The XML is damaged or cut short (%s)"),
                           g_strstrip (g_strdelimit (message, "\n", ' ')));
  refuse (self, cause);
}

/* Entities are replaced, but with no DTD there are only XML's own five. */
static void
parse (Reader *self)
{
  xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                            .internalSubset = on_doctype,
                            .startElementNs = on_start,
                            .endElementNs = on_end,
                            .characters = on_text,
                            .ignorableWhitespace = on_text,
                            .processingInstruction = on_instruction,
                            .serror = (xmlStructuredErrorFunc) on_error };

  lu_xml_init ();
  self->context =
      xmlCreateIOParserCtxt (&handler, self, on_read, NULL, self, XML_CHAR_ENCODING_NONE);
  if (self->context == NULL)
    g_error ("libxml2 is out of memory");
  xmlCtxtUseOptions (self->context, XML_PARSE_NONET | XML_PARSE_NOENT);

  /* Errors of encoding pass the parser by, and would be printed. The setting is this thread's. */
  xmlSetStructuredErrorFunc (self, handler.serror);
  if (xmlParseDocument (self->context) != 0)
    refuse (self, _ ("The file is not XML"));
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeParserCtxt (self->context);
}

/* An editor may save a file as Windows-1252, and leave it saying that it is UTF-8. It then has
 * letters beyond ASCII, of which none is UTF-8. NULL for any other file. */
static char *
recode (const char *bytes, gsize size)
{
  gboolean is_ascii = TRUE;

  if (size < strlen (OUR_DECLARATION)
      || strncmp (bytes, OUR_DECLARATION, strlen (OUR_DECLARATION)) != 0)
    return NULL;
  for (gsize i = 0; i < size; i++)
    if ((guchar) bytes[i] > 0x7f)
      {
        if (g_unichar_validate (g_utf8_get_char_validated (bytes + i, (gssize) (size - i))))
          return NULL;
        is_ascii = FALSE;
      }
  return is_ascii ? NULL : lu_decode (bytes, size);
}

gboolean
lu_xml_read (GBytes *bytes,
             const char *name,
             const LuXmlGrammar *grammar,
             gpointer data,
             GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GStringChunk) values = g_string_chunk_new (512);
  Reader self = { grammar, data, .text = text, .values = values, .line = 1 };
  g_autofree char *recoded = NULL;
  int n_blank_lines = 0;

  self.unread = g_bytes_get_data (bytes, &self.n_unread);

  /* XML allows nothing before its declaration, but a file that has been pasted may have blanks. */
  for (; self.n_unread > 0 && g_ascii_isspace (*self.unread); self.n_unread--)
    n_blank_lines += *self.unread++ == '\n';
  recoded = recode (self.unread, self.n_unread);
  if (recoded != NULL)
    {
      self.unread = recoded;
      self.n_unread = strlen (recoded);
    }

  if (self.n_unread > 0)
    parse (&self);
  else
    lu_set_error (&self.error, LU_ERROR_SYNTAX, _ ("The file is empty"));
  if (self.error == NULL)
    return TRUE;
  g_propagate_prefixed_error (error, self.error, "%s:%d: ", name, n_blank_lines + self.line);
  return FALSE;
}
