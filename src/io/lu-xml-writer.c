#include "io/lu-xml.h"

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

void
lu_xml_open_element (xmlTextWriter *writer,
                     const char *name,
                     const LuField *fields,
                     gconstpointer record)
{
  check (xmlTextWriterStartElement (writer, BAD_CAST name));
  for (const LuField *field = fields; field != NULL && field->name != NULL; field++)
    {
      g_autofree char *text = lu_field_to_string (field, record);

      if (text != NULL)
        check (xmlTextWriterWriteAttribute (writer, BAD_CAST field->name, BAD_CAST text));
    }
}

void
lu_xml_write_element (xmlTextWriter *writer,
                      const char *name,
                      const LuField *fields,
                      gconstpointer record)
{
  lu_xml_open_element (writer, name, fields, record);
  check (xmlTextWriterEndElement (writer));
}

void
lu_xml_close_element (xmlTextWriter *writer)
{
  check (xmlTextWriterEndElement (writer));
}

void
lu_xml_write_text_element (xmlTextWriter *writer, const char *name, const char *text)
{
  check (xmlTextWriterWriteElement (writer, BAD_CAST name, BAD_CAST text));
}

xmlTextWriter *
lu_xml_begin (GString *text)
{
  xmlTextWriter *writer;

  lu_xml_init ();
  writer = xmlNewTextWriter (xmlOutputBufferCreateIO (append, NULL, text, NULL));
  check (xmlTextWriterSetIndent (writer, 1));
  check (xmlTextWriterSetIndentString (writer, BAD_CAST "  "));
  check (xmlTextWriterStartDocument (writer, NULL, "UTF-8", NULL));
  return writer;
}

GBytes *
lu_xml_end (xmlTextWriter *writer, GString *text)
{
  check (xmlTextWriterEndDocument (writer));
  xmlFreeTextWriter (writer);
  return g_string_free_to_bytes (text);
}
