#include "io/lu-xml.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)

char *
lu_xml_take_text (xmlChar *text)
{
  char *copy = g_strdup ((const char *) text);

  xmlFree (text);
  return copy;
}

gboolean
lu_xml_is_named (const xmlNode *node, const char *name)
{
  return node != NULL && g_str_equal (node->name, name);
}

gboolean
lu_xml_out_of_place (LuXmlReader *reader, const xmlNode *node)
{
  reader->line = xmlGetLineNo (node);
  return LU_FAIL (&reader->error, LU_ERROR_SYNTAX, _ ("<%s> does not belong here"), node->name);
}

gboolean
lu_xml_check_childless (LuXmlReader *reader, xmlNode *node)
{
  return xmlFirstElementChild (node) == NULL
         || lu_xml_out_of_place (reader, xmlFirstElementChild (node));
}

static gboolean
check_no_text (LuXmlReader *reader, const xmlNode *parent)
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

gboolean
lu_xml_check_attributes (LuXmlReader *reader, const xmlNode *node, const LuField *fields)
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

gboolean
lu_xml_read_fields (LuXmlReader *reader,
                    const xmlNode *node,
                    const LuField *fields,
                    gpointer record)
{
  if (!lu_xml_check_attributes (reader, node, fields) || !check_no_text (reader, node))
    return FALSE;
  for (const LuField *field = fields; field->name != NULL; field++)
    {
      g_autofree char *text = lu_xml_take_text (xmlGetProp (node, BAD_CAST field->name));

      if (!lu_field_parse (field, text, record, &reader->error))
        return FALSE;
    }
  return TRUE;
}

static void
on_xml_error (void *data, xmlError *error)
{
  LuXmlReader *reader = ((xmlParserCtxt *) data)->_private;
  g_autofree char *message = g_utf8_make_valid (error->message != NULL ? error->message : "", -1);

  if (reader->error != NULL || error->level < XML_ERR_ERROR)
    return;
  reader->line = error->line;
  lu_set_error (&reader->error, LU_ERROR_SYNTAX, _ ("The XML is damaged or cut short (%s)"),
                g_strstrip (g_strdelimit (message, "\n", ' ')));
}

/* A DTD could name other files, or expand without limit. None of our files has one. */
static void
on_doctype (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  xmlParserCtxt *context = data;
  LuXmlReader *reader = context->_private;

  if (reader->error == NULL)
    {
      reader->line = context->input->line;
      lu_set_error (&reader->error, LU_ERROR_SYNTAX, _ ("The file cannot have a DOCTYPE"));
    }
  xmlStopParser (context);
}

static xmlDoc *
parse (LuXmlReader *reader, GBytes *bytes)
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

xmlDoc *
lu_xml_parse (LuXmlReader *reader, GBytes *bytes)
{
  g_autoptr (xmlDoc) document = NULL;

  reader->line = 1;
  document = parse (reader, bytes);
  if (document == NULL && reader->error == NULL)
    lu_set_error (&reader->error, LU_ERROR_SYNTAX, _ ("The file is not XML"));
  return reader->error == NULL ? g_steal_pointer (&document) : NULL;
}

void
lu_xml_propagate_error (LuXmlReader *reader, const char *name, GError **error)
{
  g_propagate_prefixed_error (error, g_steal_pointer (&reader->error), "%s:%ld: ", name,
                              reader->line);
}
