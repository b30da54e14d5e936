#include "app/help/lu-manual.h"

#include "base/lu-text.h"

#include <gio/gio.h>
#include <libxml/parser.h>

/* Of an excerpt: the bytes before the match, at most, and the characters in all. */
#define EXCERPT_LEAD 24
#define EXCERPT_LENGTH 90

gboolean
lu_node_is (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && g_str_equal (node->name, name);
}

const xmlNode *
lu_node_find (const xmlNode *parent, const char *name)
{
  LU_FOREACH_ELEMENT (child, parent)
    if (lu_node_is (child, name))
      return child;
  return NULL;
}

const char *
lu_node_get (const xmlNode *node, const char *attribute)
{
  const xmlAttr *found = xmlHasProp (node, (const xmlChar *) attribute);

  return found != NULL && found->children != NULL ? (const char *) found->children->content : NULL;
}

static void
add_spaced (GString *words, const char *text)
{
  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isspace (*c))
      g_string_append_c (words, *c);
    else if (words->len > 0 && words->str[words->len - 1] != ' ')
      g_string_append_c (words, ' ');
}

static void
add_words (GString *words, const xmlNode *parent) /* NOLINT(misc-no-recursion) */
{
  gboolean is_passage = lu_node_is (parent, "page") || lu_node_is (parent, "section");

  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    if (node->type == XML_TEXT_NODE)
      add_spaced (words, (const char *) node->content);
    else if (!lu_node_is (node, "section") && !lu_node_is (node, "info")
             && !(is_passage && lu_node_is (node, "title")))
      {
        add_words (words, node);
        if (lu_node_is (node, "p") || lu_node_is (node, "title")
            || (lu_node_is (parent, "keyseq") && node->next != NULL))
          add_spaced (words, lu_node_is (node, "key") ? "+" : " ");
      }
}

char *
lu_node_dup_words (const xmlNode *node)
{
  GString *words = g_string_new (NULL);

  if (node != NULL)
    add_words (words, node);
  return g_strchomp (g_string_free (words, FALSE));
}

static const xmlNode *
find_in_info (const xmlNode *node, const char *name, const char *type)
{
  LU_FOREACH_ELEMENT (child, lu_node_find (node, "info"))
    if (lu_node_is (child, name) && g_strcmp0 (lu_node_get (child, "type"), type) == 0)
      return child;
  return NULL;
}

/* @page is NULL if @node is one. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
add_passage (GPtrArray *passages, xmlNode *node, const LuPassage *page)
{
  LuPassage *self = g_new0 (LuPassage, 1);
  const xmlNode *guide = find_in_info (node, "link", "guide");
  const xmlNode *rank = find_in_info (node, "title", "sort");
  const char *id = lu_node_get (node, "id");

  *self = (LuPassage){
    .id = page != NULL ? g_strconcat (page->id, "#", id, NULL) : g_strdup (id),
    .title = lu_node_dup_words (lu_node_find (node, "title")),
    .summary = lu_node_dup_words (find_in_info (node, "desc", NULL)),
    .words = lu_node_dup_words (node),
    .guide = guide != NULL ? g_strdup (lu_node_get (guide, "xref")) : NULL,
    .rank = lu_node_dup_words (rank != NULL ? rank : lu_node_find (node, "title")),
    .page = page != NULL ? page : self,
    .node = node,
  };
  node->_private = self;
  g_ptr_array_add (passages, self);
  for (xmlNode *child = node->children; child != NULL; child = child->next)
    if (lu_node_is (child, "section"))
      add_passage (passages, child, self->page);
}

static void
read_page (GPtrArray *passages, const char *name)
{
  g_autofree char *path = g_strconcat (LU_MANUAL_RESOURCES, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  xmlDoc *page = xmlReadMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes),
                                name, NULL, XML_PARSE_NONET | XML_PARSE_NOCDATA);

  g_return_if_fail (page != NULL);
  add_passage (passages, xmlDocGetRootElement (page), NULL);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
get_passages (void)
{
  static GPtrArray *passages;
  g_auto (GStrv) names = NULL;

  if (passages != NULL)
    return passages;
  passages = g_ptr_array_new ();
  names = g_resources_enumerate_children (LU_MANUAL_RESOURCES, 0, NULL);
  qsort ((void *) names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".page"))
      read_page (passages, *name);
  return passages;
}

const LuPassage *
lu_passage_of_node (const xmlNode *node)
{
  return node->_private;
}

const LuPassage *
lu_manual_find (const char *id)
{
  LU_FOREACH_PTR (const LuPassage, passage, get_passages ())
    if (g_str_equal (passage->id, id))
      return passage;
  return NULL;
}

const LuPassage *
lu_manual_find_clause (const char *clause)
{
  LU_FOREACH_PTR (const LuPassage, passage, get_passages ())
    if (g_str_equal (lu_node_get (passage->node, "id"), clause))
      return passage;
  return NULL;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const LuPassage *const *) a)->rank, (*(const LuPassage *const *) b)->rank);
}

GPtrArray *
lu_manual_list (const LuPassage *guide)
{
  GPtrArray *listed = g_ptr_array_new ();

  LU_FOREACH_PTR (LuPassage, passage, get_passages ())
    if (g_strcmp0 (passage->guide, guide->id) == 0)
      g_ptr_array_add (listed, passage);
  g_ptr_array_sort (listed, compare_ranks);
  return listed;
}

/* Each of @words, as a pattern between @before and @after, joined by @between. A lone letter among
 * them would match nearly everywhere, and is left out. */
static GRegex *
compile (const char *words, const char *before, const char *between, const char *after)
{
  g_auto (GStrv) parts = g_strsplit (words, " ", -1);
  g_autoptr (GString) pattern = g_string_new (NULL);

  for (char **part = parts; *part != NULL; part++)
    if (strlen (*part) > (parts[1] != NULL && g_ascii_isalpha (**part) ? 1 : 0))
      {
        g_autofree char *word = g_regex_escape_string (*part, -1);

        g_string_append_printf (pattern, "%s%s(?<!\\w)%s%s", pattern->len > 0 ? between : "",
                                before, word, after);
      }
  return pattern->len > 0 ? g_regex_new (pattern->str, G_REGEX_CASELESS, 0, NULL) : NULL;
}

GRegex *
lu_manual_dup_pattern (const char *words)
{
  return compile (words, "", "|", "");
}

/* @text has some of the words, and the title of its page has the rest. */
static gboolean
answers (const LuPassage *passage, const char *text, const GRegex *any, const GRegex *all)
{
  g_autofree char *titled = g_strjoin (" ", passage->page->title, text, NULL);

  return g_regex_match (any, text, 0, NULL)
         && g_regex_match (all, titled, G_REGEX_MATCH_ANCHORED, NULL);
}

GPtrArray *
lu_manual_search (const char *words)
{
  g_autoptr (GRegex) all = compile (words, "(?=.*", "", ")");
  g_autoptr (GRegex) any = lu_manual_dup_pattern (words);
  GPtrArray *found = g_ptr_array_new ();
  int n_titled = 0;

  if (all == NULL)
    return found;
  LU_FOREACH_PTR (LuPassage, passage, get_passages ())
    {
      g_autofree char *text =
          g_strjoin (" ", passage->title, passage->summary, passage->words, NULL);

      if (answers (passage, passage->title, any, all))
        g_ptr_array_insert (found, n_titled++, passage);
      else if (answers (passage, text, any, all))
        g_ptr_array_add (found, passage);
    }
  return found;
}

char *
lu_passage_dup_excerpt (const LuPassage *self, const GRegex *pattern)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *excerpt = NULL;
  int at = 0;
  int start = 0;

  if (g_regex_match (pattern, self->words, 0, &match))
    g_match_info_fetch_pos (match, 0, &at, NULL);
  start = MAX (0, at - EXCERPT_LEAD);
  while (start > 0 && start < at && self->words[start - 1] != ' ')
    start++;
  excerpt = g_strconcat (start > 0 ? "…" : "", self->words + start, NULL);
  return lu_text_shorten (excerpt, EXCERPT_LENGTH);
}
