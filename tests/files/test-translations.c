/* The German is complete, and keeps whatever the program reads in a message. */
#include "lu-expect.h"
#include "lu-files.h"
#include "lu-scratch.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <locale.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlXPathContext, xmlXPathFreeContext)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlXPathObject, xmlXPathFreeObject)

/* The words at the head of a compiled catalogue, as the manual of GNU gettext gives them. */
enum
{
  MO_COUNT = 2,
  MO_ORIGINALS,
  MO_TRANSLATIONS,
};

/* Its plural forms follow each other, each ending in a NUL. */
typedef struct
{
  const char *first, *last;
} Forms;

static char *catalogue;

/* Returns what the program printed. Its complaints go to the test's log. */
static char *
run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  char *out = NULL;
  int status = 0;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, NULL, &status,
                &error);
  g_assert_no_error (error);
  if (status != 0)
    g_test_fail_printf ("%s failed; see po/README.md", argv[0]);
  return out;
}

static guint32
get_word (gsize offset, gsize index)
{
  guint32 word = 0;

  memcpy (&word, catalogue + offset + (index * sizeof word), sizeof word);
  return word;
}

static Forms
get_forms (gsize table, gsize index)
{
  gsize offset = get_word (0, table);
  const char *first = catalogue + get_word (offset, (2 * index) + 1);
  const char *last = first + get_word (offset, 2 * index);

  while (last > first && last[-1] != '\0')
    last--;
  return (Forms){ first, last };
}

static const char *
translate (const char *english)
{
  for (guint i = 0; i < get_word (0, MO_COUNT); i++)
    if (g_str_equal (get_forms (MO_ORIGINALS, i).first, english))
      return get_forms (MO_TRANSLATIONS, i).first;
  return english;
}

static void
test_complete (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *script = lu_files_dup_path ("po/make-template");
  g_autofree char *german = lu_files_dup_path ("po/de.po");
  g_autofree char *path = lu_scratch_dup_path (scratch, "template.pot");
  g_autofree char *template = run (LU_LIST (script));

  g_assert_nonnull (strstr (template, "msgid \"End the Move\""));
  lu_scratch_write (scratch, "template.pot", template);
  g_free (run (LU_LIST ("msgcmp", "--no-fuzzy-matching", german, path)));
}

static void
test_formats_and_mnemonics (void)
{
  g_autofree char *german = lu_files_dup_path ("po/de.po");

  g_free (run (LU_LIST ("msgfmt", "--check", "--check-accelerators=_", "-o", "-", german)));
}

static void
report_missing (const GRegex *tokens, const char *text, const char *other)
{
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (tokens, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *token = g_match_info_fetch (match, 0);

      if (strstr (other, token) == NULL)
        {
          g_test_message ("“%s” has %s, and “%s” has not", text, token, other);
          g_test_fail ();
        }
    }
}

static void
test_placeholders_and_markup (void)
{
  g_autoptr (GRegex) tokens = g_regex_new ("\\{[^}]*}|<[^ >][^>]*>|&#?\\w+;", 0, 0, NULL);

  g_assert_cmpuint (get_word (0, MO_COUNT), >, 1);
  for (guint i = 0; i < get_word (0, MO_COUNT); i++)
    {
      Forms english = get_forms (MO_ORIGINALS, i);
      Forms german = get_forms (MO_TRANSLATIONS, i);

      report_missing (tokens, english.first, german.first);
      report_missing (tokens, english.last, german.last);
      /* A singular may give the count that the English spells out. */
      report_missing (tokens, german.first, english.last);
      report_missing (tokens, german.last, english.last);
    }
}

static void
take_mnemonic (GHashTable *taken, const char *label)
{
  const char *mark = strchr (label, '_');
  gpointer key = NULL;
  const char *rival = NULL;

  if (mark == NULL)
    return;
  key = GUINT_TO_POINTER (g_unichar_tolower (g_utf8_get_char (mark + 1)));
  rival = g_hash_table_lookup (taken, key);
  if (rival != NULL)
    {
      g_test_message ("“%s” and “%s” have the same mnemonic", rival, label);
      g_test_fail ();
    }
  g_hash_table_insert (taken, key, g_strdup (label));
}

static void
check_menu (xmlXPathContext *context, xmlNode *menu)
{
  g_autoptr (GHashTable) english = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) german = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (xmlXPathObject) labels = xmlXPathNodeEval (
      menu, BAD_CAST "(. | section)/*[not(self::section)]/attribute[@name='label']/text()",
      context);

  for (int i = 0; i < xmlXPathNodeSetGetLength (labels->nodesetval); i++)
    {
      const char *label = (const char *) labels->nodesetval->nodeTab[i]->content;

      take_mnemonic (english, label);
      take_mnemonic (german, translate (label));
    }
}

static void
test_menus (void)
{
  g_autofree char *list = lu_files_read ("po/POTFILES");
  g_auto (GStrv) files = g_strsplit (list, "\n", -1);
  int count = 0;

  for (char **file = files; *file != NULL; file++)
    if (g_str_has_suffix (*file, ".ui"))
      {
        g_autofree char *path = lu_files_dup_path (*file);
        g_autoptr (xmlDoc) document = xmlReadFile (path, NULL, XML_PARSE_NONET);
        g_autoptr (xmlXPathContext) context = xmlXPathNewContext (document);
        g_autoptr (xmlXPathObject) menus = xmlXPathEval (BAD_CAST "//menu | //submenu", context);

        for (int i = 0; i < xmlXPathNodeSetGetLength (menus->nodesetval); i++, count++)
          check_menu (context, menus->nodesetval->nodeTab[i]);
      }
  g_assert_cmpint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_autofree char *german = NULL;
  int status = 0;

  g_test_init (&argc, &argv, NULL);
  setlocale (LC_CTYPE, "");
  german = lu_files_dup_path ("po/de.po");
  catalogue = run (LU_LIST ("msgfmt", "-o", "-", german));

  g_test_add_func ("/translations/complete", test_complete);
  g_test_add_func ("/translations/formats-and-mnemonics", test_formats_and_mnemonics);
  g_test_add_func ("/translations/placeholders-and-markup", test_placeholders_and_markup);
  g_test_add_func ("/translations/menus", test_menus);
  status = g_test_run ();
  g_free (catalogue);
  return status;
}
