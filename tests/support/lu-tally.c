#include "lu-tally.h"

#include "document/lu-document.h"

#include <glib/gstdio.h>

char *
lu_tally_dup_order (char writer, guint number)
{
  return g_strdup_printf ("note %c %u", writer, number);
}

guint
lu_tally_count (const char *path, char writer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuDocument) document = lu_document_open (path, &error);
  g_autofree char *prefix = g_strdup_printf ("note %c ", writer);
  guint count = 0;

  g_assert_no_error (error);
  LU_FOREACH (const LuLine, line, lu_document_get_battle (document)->lines)
    if (g_str_has_prefix (line->entry->order, prefix))
      {
        g_autofree char *order = lu_tally_dup_order (writer, ++count);

        g_assert_cmpstr (line->entry->order, ==, order);
      }
  return count;
}

guint
lu_tally_sweep_drafts (const LuScratch *scratch)
{
  g_autoptr (GDir) files = g_dir_open (scratch->path, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    if (g_str_has_prefix (name, "battle.xml."))
      {
        g_autofree char *path = lu_scratch_dup_path (scratch, name);

        count += g_unlink (path) == 0;
      }
  return count;
}
