#include "orders/lu-lexer.h"

#define BYTE_ORDER_MARK 0xfeff
#define ZERO_WIDTH_SPACE 0x200b
#define EN_DASH "–"

/* How far to look for the end of a single quotation. */
#define MOST_QUOTED_BYTES 1000

static gboolean
is_space (gunichar c)
{
  return g_unichar_isspace (c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE;
}

/* A word processor's quotes will do as well as plain ones. */
static gboolean
is_quote (gunichar c)
{
  return c == '"' || c == 0x201c || c == 0x201d || c == 0x201e;
}

const char *
lu_lexer_skip_space (const char *text)
{
  while (is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

static gboolean
read_quoted (const char **cursor, GString *text)
{
  gboolean plain = **cursor == '"';

  for (const char *at = g_utf8_next_char (*cursor); *at != '\0'; at = g_utf8_next_char (at))
    {
      if (plain ? *at == '"' : is_quote (g_utf8_get_char (at)))
        {
          *cursor = g_utf8_next_char (at);
          return TRUE;
        }
      if (*at == '\\' && (at[1] == '"' || at[1] == '\\'))
        at++;
      g_string_append_unichar (text, g_utf8_get_char (at));
    }
  return FALSE;
}

/* Within ‘Hook’s Farm’, only the second ’ ends a word. If none does, ‘ is a letter like another. */
static gboolean
read_single_quoted (const char **cursor, GString *text)
{
  const char *start = g_utf8_next_char (*cursor);

  for (const char *at = start; *at != '\0' && at - start <= MOST_QUOTED_BYTES;
       at = g_utf8_next_char (at))
    {
      const char *next = g_utf8_next_char (at);

      if (g_str_has_prefix (at, "’") && !g_unichar_isalnum (g_utf8_get_char (next)))
        {
          g_string_append_len (text, start, at - start);
          *cursor = next;
          return TRUE;
        }
    }
  return FALSE;
}

/* Elsewhere in a word a quote is the sign for inches. After a dash it opens a run's end. */
static gboolean
may_open (const GString *text)
{
  return text->len == 0 || text->str[text->len - 1] == '-'
         || (text->len >= strlen (EN_DASH)
             && g_str_equal (text->str + text->len - strlen (EN_DASH), EN_DASH));
}

gboolean
lu_lexer_next (const char **cursor, GStringChunk *strings, LuWord *word, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *at = lu_lexer_skip_space (*cursor);

  *word = (LuWord){ NULL, FALSE };
  while (*at != '\0' && *at != '#' && !is_space (g_utf8_get_char (at)))
    {
      if (g_utf8_get_char (at) == LU_OPENING_SINGLE_QUOTE && may_open (text)
          && read_single_quoted (&at, text))
        {
          word->quoted = TRUE;
          continue;
        }
      if (is_quote (g_utf8_get_char (at)) && may_open (text))
        {
          word->quoted = TRUE;
          if (!read_quoted (&at, text))
            return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("A quotation mark is never closed"));
          continue;
        }
      g_string_append_unichar (text, g_utf8_get_char (at));
      at = g_utf8_next_char (at);
    }

  if (text->len > 0 || word->quoted)
    word->text = g_string_chunk_insert (strings, text->str);
  *cursor = at;
  return TRUE;
}

gboolean
lu_word_is (LuWord word, const char *keyword)
{
  return word.text != NULL && !word.quoted && g_ascii_strcasecmp (word.text, keyword) == 0;
}

gboolean
lu_word_is_digits (LuWord word)
{
  return word.text != NULL && !word.quoted && word.text[strspn (word.text, "0123456789")] == '\0';
}
