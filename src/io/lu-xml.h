/* What the XML files share: elements whose attributes are LuFields, and errors with their line. */
#pragma once

#include "io/lu-fields.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

#define LU_XML_FIELD(Type, name, type, member, optional)                                           \
  {                                                                                                \
    name, LU_FIELD_##type, optional, G_STRUCT_OFFSET (Type, member)                                \
  }

/* Reading. Whatever returns FALSE or NULL has left its error and its line here. */

typedef struct
{
  long line;
  GError *error;
} LuXmlReader;

xmlDoc *lu_xml_parse (LuXmlReader *reader, GBytes *bytes);

/* Gives up the error, which will begin with @name and the line. */
void lu_xml_propagate_error (LuXmlReader *reader, const char *name, GError **error);

/* From libxml2's memory to GLib's. */
char *lu_xml_take_text (xmlChar *text);

gboolean lu_xml_is_named (const xmlNode *node, const char *name);

/* Always fails. */
gboolean lu_xml_out_of_place (LuXmlReader *reader, const xmlNode *node);

gboolean lu_xml_check_childless (LuXmlReader *reader, xmlNode *node);
gboolean lu_xml_check_attributes (LuXmlReader *reader, const xmlNode *node, const LuField *fields);

/* @node may have no other attributes, and no text. */
gboolean lu_xml_read_fields (LuXmlReader *reader,
                             const xmlNode *node,
                             const LuField *fields,
                             gpointer record);

/* Writing */

xmlTextWriter *lu_xml_begin (GString *text);

/* Closes the open elements, and takes both arguments. */
GBytes *lu_xml_end (xmlTextWriter *writer, GString *text);

/* @fields may be NULL. */
void lu_xml_open_element (xmlTextWriter *writer,
                          const char *name,
                          const LuField *fields,
                          gconstpointer record);
void lu_xml_close_element (xmlTextWriter *writer);
void lu_xml_write_element (xmlTextWriter *writer,
                           const char *name,
                           const LuField *fields,
                           gconstpointer record);
void lu_xml_write_text_element (xmlTextWriter *writer, const char *name, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
