#include "base/lu-text.h"
#include "paper/lu-blocks.h"

/* Maps are PNGs: blogs refuse SVG, and Cairo's gives the same ids to different letters. */
#define PIXELS_A_PIXEL 2

/* Every rule is under one class, so the article can be pasted into another page with it. */
static const char style[] =
    ".battle { max-width: 45rem; margin: 2rem auto; padding: 0 1rem; color: #1a1a1a; background: "
    "#fff;\n"
    "  font: 1.1rem/1.5 Georgia, 'Liberation Serif', serif; overflow-wrap: break-word }\n"
    ".battle h1 { font-size: 2.4em; line-height: 1.15; margin: 0 }\n"
    ".battle h2 { margin: 1.6em 0 .3em }\n"
    ".battle h3 { margin: 1.2em 0 .2em }\n"
    ".battle p { margin: .5em 0 }\n"
    ".battle .subtitle { font-style: italic; color: #555; margin: .1em 0 }\n"
    ".battle blockquote { margin: .7em 0; padding-left: .9em; border-left: 3px solid #aaa; "
    "font-style: italic }\n"
    ".battle figure { margin: 1em 0; text-align: center; break-inside: avoid }\n"
    ".battle img { max-width: 100%; height: auto }\n"
    ".battle figcaption, .battle .small { font: .75em/1.4 sans-serif; color: #555 }\n"
    ".battle .ledger { overflow-x: auto }\n"
    ".battle .list td { vertical-align: top }\n"
    ".battle .list td:last-child { width: 85% }\n"
    ".battle table { width: 100%; border-collapse: collapse; font: .75em/1.4 sans-serif }\n"
    ".battle th, .battle td { padding: .25em .4em; text-align: right; vertical-align: bottom; "
    "border-bottom: 1px solid #ddd }\n"
    ".battle th:empty { border: 0 }\n"
    ".battle [colspan] { text-align: center }\n"
    ".battle .words { text-align: left }\n"
    ".battle thead, .battle tbody { border-bottom: 2px solid #333 }\n"
    ".battle tfoot { font-weight: bold }\n";

static const struct
{
  const char *open, *close;
} tags[] = {
  [LU_BLOCK_TITLE] = { "<h1>", "</h1>" },
  [LU_BLOCK_SUBTITLE] = { "<p class=\"subtitle\">", "</p>" },
  [LU_BLOCK_HEADING] = { "<h2>", "</h2>" },
  [LU_BLOCK_SUBHEADING] = { "<h3>", "</h3>" },
  [LU_BLOCK_TEXT] = { "<p>", "</p>" },
  [LU_BLOCK_ASIDE] = { "<blockquote>", "</blockquote>" },
  [LU_BLOCK_SMALL] = { "<p class=\"small\">", "</p>" },
};

static void
add_text (GString *html, const char *before, const char *text, const char *after)
{
  g_autofree char *isolated = lu_text_isolate (text);
  g_autofree char *escaped = g_markup_escape_text (isolated, -1);

  g_string_append_printf (html, "%s%s%s", before, escaped, after);
}

static void
add_rows (GString *html, const LuLedger *ledger, const char *section, guint first, guint end)
{
  g_string_append_printf (html, "<%s>\n", section);
  for (guint row = first; row < end; row++)
    {
      const char *cell = row < ledger->n_heads ? "th" : "td";

      g_string_append (html, "<tr>");
      for (guint column = 0, span = 0; column < ledger->n_columns; column += span)
        {
          span = lu_ledger_get_span (ledger, row, column);
          g_string_append_printf (
              html, "<%s%s", cell,
              lu_ledger_get_alignment (ledger, row, column) == 0 ? " class=\"words\"" : "");
          if (span > 1)
            g_string_append_printf (html, " colspan=\"%u\"", span);
          add_text (html, ">", lu_ledger_get (ledger, row, column), "</");
          g_string_append_printf (html, "%s>", cell);
        }
      g_string_append (html, "</tr>\n");
    }
  g_string_append_printf (html, "</%s>", section);
}

static void
add_ledger (GString *html, const LuLedger *ledger)
{
  guint count = lu_ledger_count_rows (ledger);

  g_string_append_printf (html, "<div class=\"ledger%s\"><table>", ledger->is_list ? " list" : "");
  add_rows (html, ledger, "thead", 0, ledger->n_heads);
  add_rows (html, ledger, "tbody", ledger->n_heads, count - ledger->summed);
  if (ledger->summed)
    add_rows (html, ledger, "tfoot", count - 1, count);
  g_string_append (html, "</table></div>");
}

static void
add_picture (GString *html, const char *type, GBytes *file, LuVec size, const char *caption)
{
  g_autofree char *data = g_base64_encode (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

  g_string_append_printf (html, "<figure><img width=\"%d\" height=\"%d\"", (int) size.x,
                          (int) size.y);
  add_text (html, " alt=\"", caption[0] != '\0' ? caption : _ ("A photograph of the battle"), "\"");
  g_string_append_printf (html, " src=\"data:image/%s;base64,%s\"/>", type, data);
  if (caption[0] != '\0')
    add_text (html, "<figcaption>", caption, "</figcaption>");
  g_string_append (html, "</figure>");
}

static gboolean
add_drawing (GString *html, const LuBlock *block, GError **error)
{
  g_autoptr (LuPages) page = lu_drawing_as_page (block->drawing, block->text, FALSE);
  g_autoptr (GBytes) png = lu_pages_to_png (page, PIXELS_A_PIXEL, error);

  if (png != NULL)
    add_picture (html, "png", png, page->size, block->text);
  return png != NULL;
}

static gboolean
add_block (GString *html, const LuBlock *block, GError **error)
{
  g_string_append_c (html, '\n');
  if (block->drawing != NULL)
    return add_drawing (html, block, error);
  if (block->photo != NULL)
    add_picture (html, "jpeg", block->photo->jpeg,
                 (LuVec){ block->photo->width, block->photo->height }, block->text);
  else if (block->ledger != NULL)
    add_ledger (html, block->ledger);
  else
    add_text (html, tags[block->type].open, block->text, tags[block->type].close);
  return TRUE;
}

GBytes *
lu_blocks_to_html (GArray *blocks, LuProgress *progress, GError **error)
{
  g_autoptr (GString) html = g_string_new ("<!DOCTYPE html>\n");

  /* Translators: the code of your language, for a web page. */
  add_text (html, "<html lang=\"", C_ ("language", "en"),
            "\">\n<head>\n<meta charset=\"utf-8\"/>\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n");
  add_text (html, "<title>", g_array_index (blocks, LuBlock, 0).text, "</title>\n");
  g_string_append_printf (html, "<style>\n%s</style>\n</head>\n<body>\n<article class=\"battle\">",
                          style);
  for (guint i = 0; i < blocks->len; i++)
    if (!add_block (html, &g_array_index (blocks, LuBlock, i), error)
        || !lu_progress_step (progress, i + 1, blocks->len, error))
      return NULL;
  g_string_append (html, "\n</article>\n</body>\n</html>\n");
  return g_string_free_to_bytes (g_steal_pointer (&html));
}
