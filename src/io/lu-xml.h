/* What the XML files share: elements whose attributes are LuFields, and errors with their line. */
#pragma once

#include "io/lu-fields.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

#define LU_XML_FIELD(Type, name, type, member, optional)                                           \
  {                                                                                                \
    name, LU_FIELD_##type, optional, G_STRUCT_OFFSET (Type, member)                                \
  }

/* Call it before another thread may be the first to use libxml2. */
#define lu_xml_init xmlInitParser

/* Reading. No tree is built, so a file costs no more memory than what is kept of it. */

/* It is good only during the call that it is passed to. */
typedef struct
{
  const char *name;
  const char *parent;            /* NULL for the root */
  guint index;                   /* among its parent's elements */
  const char *const *attributes; /* a name, its value, and so on up to NULL */
} LuXmlElement;

/* Reading stops at the first that fails, and blames the line where the element begins. */
typedef struct
{
  gboolean (*open) (const LuXmlElement *element, gpointer data, GError **error);

  /* May be NULL. The element has no attributes by now. */
  gboolean (*close) (const LuXmlElement *element, const char *text, gpointer data, GError **error);

  const char *text_element; /* the only one that may hold text, or NULL */
} LuXmlGrammar;

/* Errors begin with @name and the line. */
gboolean lu_xml_read (GBytes *bytes,
                      const char *name,
                      const LuXmlGrammar *grammar,
                      gpointer data,
                      GError **error);

/* A NULL @parent is that of the root. */
gboolean lu_xml_is (const LuXmlElement *element, const char *parent, const char *name);

/* Always fails. */
gboolean lu_xml_out_of_place (const LuXmlElement *element, GError **error);

/* NULL if there is none. */
const char *lu_xml_get_attribute (const LuXmlElement *element, const char *name);

/* @element may have no other attributes. */
gboolean lu_xml_read_fields (const LuXmlElement *element,
                             const LuField *fields,
                             gpointer record,
                             GError **error);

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
