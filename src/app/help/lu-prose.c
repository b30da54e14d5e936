#include "app/help/lu-prose.h"

/* Translucent, to suit light and dark alike. */
#define KEY_CAP                                                                                    \
  "<span weight='bold' size='92%' bgcolor='#888888' bgalpha='28%' allow_breaks='false'>"
#define HIGHLIGHT "<span bgcolor='#f5c211' bgalpha='45%' weight='bold'>"
#define TYPED "<span face='monospace' size='92%' insert_hyphens='false'>"

typedef struct
{
  GString *markup;
  const GRegex *sought;
  const LuPassage *page;
  gboolean verbatim;
} Writer;

typedef struct
{
  const char *element, *style;
  const char *before, *after;
  const char *between; /* its children, if it is a sequence */
} Face;

static const Face faces[] = {
  { "cmd", NULL, TYPED, "</span>" },
  { "code", NULL, TYPED, "</span>" },
  { "em", "strong", "<b>", "</b>" },
  { "em", NULL, "<i>", "</i>" },
  { "file", NULL, TYPED, "</span>" },
  { "gui", NULL, "<b>", "</b>" },
  { "guiseq", NULL, "", "", "\u00a0▸ " },
  { "input", NULL, TYPED "<b>", "</b></span>" },
  { "key", NULL, KEY_CAP "\u00a0", "\u00a0</span>" },
  { "keyseq", NULL, "<span allow_breaks='false'>", "</span>", "+" },
  { "output", "prompt", "<span alpha='60%'>", "</span>" },
  { "sys", NULL, TYPED, "</span>" },
  { "var", NULL, "<i>", "</i>" },
};

static void write_children (const Writer *self, const xmlNode *parent, const char *between);

static void
write_escaped (const Writer *self, const char *before, const char *text, int length)
{
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (g_string_append (self->markup, before), escaped);
}

static void
write_text (const Writer *self, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  int done = 0;
  int start = 0;
  int end = 0;

  if (self->sought != NULL)
    for (g_regex_match (self->sought, text, 0, &match); g_match_info_matches (match);
         g_match_info_next (match, NULL))
      {
        g_match_info_fetch_pos (match, 0, &start, &end);
        write_escaped (self, "", text + done, start - done);
        write_escaped (self, HIGHLIGHT, text + start, end - start);
        g_string_append (self->markup, "</span>");
        done = end;
      }
  write_escaped (self, "", text + done, -1);
}

static void
write_flowing (const Writer *self, const char *text)
{
  g_autoptr (GString) flowing = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isspace (*c))
      g_string_append_c (flowing, *c);
    else if (!g_ascii_isspace (c[1]))
      g_string_append_c (flowing, ' ');
  write_text (self, flowing->str);
}

/* One that has no words takes its passage's title. */
static void
write_link (const Writer *self, const xmlNode *link)
{
  const char *xref = lu_node_get (link, "xref");
  g_autofree char *id =
      g_strconcat (xref != NULL && xref[0] == '#' ? self->page->id : "", xref, NULL);
  const LuPassage *passage = lu_manual_find (id);

  g_return_if_fail (passage != NULL);
  g_string_append_printf (self->markup, "<a href='" LU_MANUAL_URI "%s'>", passage->id);
  if (link->children != NULL)
    write_children (self, link, NULL);
  else
    write_text (self, passage->title);
  g_string_append (self->markup, "</a>");
}

static void
write_element (const Writer *self, const xmlNode *element)
{
  for (const Face *face = faces; face < faces + G_N_ELEMENTS (faces); face++)
    if (lu_node_is (element, face->element)
        && (face->style == NULL || g_strcmp0 (face->style, lu_node_get (element, "style")) == 0))
      {
        g_string_append (self->markup, face->before);
        write_children (self, element, face->between);
        g_string_append (self->markup, face->after);
        return;
      }
  g_warning ("%s: <%s> has no face", self->page->id, element->name);
}

static void
write_children (const Writer *self, const xmlNode *parent, const char *between)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    if (node->type == XML_ELEMENT_NODE)
      {
        (lu_node_is (node, "link") ? write_link : write_element) (self, node);
        if (between != NULL && xmlNextElementSibling ((xmlNode *) node) != NULL)
          g_string_append (self->markup, between);
      }
    else if (node->type == XML_TEXT_NODE && between == NULL)
      (self->verbatim ? write_text : write_flowing) (self, (const char *) node->content);
}

char *
lu_prose_of_block (const xmlNode *block, const GRegex *sought)
{
  Writer writer = { g_string_new (NULL), sought,
                    lu_passage_of_node (xmlDocGetRootElement (block->doc)),
                    lu_node_is (block, "code") || lu_node_is (block, "screen") };

  write_children (&writer, block, NULL);
  return g_strstrip (g_string_free (writer.markup, FALSE));
}

char *
lu_prose_of_text (const char *text, const GRegex *sought)
{
  Writer writer = { g_string_new (NULL), sought };

  write_text (&writer, text);
  return g_string_free (writer.markup, FALSE);
}
