#include "lu-schema.h"

#include <libxml/parser.h>
#include <libxml/relaxng.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlRelaxNGParserCtxt, xmlRelaxNGFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlRelaxNGValidCtxt, xmlRelaxNGFreeValidCtxt)

static void
on_invalid (void *data, xmlError *error)
{
  g_test_message ("line %d: %s", error->line, g_strchomp (error->message));
}

static gpointer
compile (gpointer unused)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", LU_SCHEMA, NULL);
  g_autoptr (xmlRelaxNGParserCtxt) parser = xmlRelaxNGNewParserCtxt (path);

  return xmlRelaxNGParse (parser);
}

gboolean
lu_schema_accepts (const char *log)
{
  static GOnce once = G_ONCE_INIT;
  xmlRelaxNG *schema = g_once (&once, compile, NULL);
  g_autoptr (xmlRelaxNGValidCtxt) validator = xmlRelaxNGNewValidCtxt (schema);
  g_autoptr (xmlDoc) document =
      xmlReadMemory (log, (int) strlen (log), NULL, NULL, XML_PARSE_NONET);

  g_assert_nonnull (schema);
  g_assert_nonnull (document);
  xmlRelaxNGSetValidStructuredErrors (validator, (xmlStructuredErrorFunc) on_invalid, NULL);
  return xmlRelaxNGValidateDoc (validator, document) == 0;
}
