#include "orders/lu-parser.h"

#include "base/lu-text.h"

#define MOST_WORD_CHARACTERS 1000
#define MOST_SHOWN_CHARACTERS 30

gboolean
lu_parser_fail_long (LuParser *parser, const char *text, int most)
{
  g_autofree char *start = lu_text_shorten (text, MOST_SHOWN_CHARACTERS);

  return parser->error == NULL
         && LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("“%s” is longer than %d characters"),
                     start, most);
}

const char *
lu_parser_advance (LuParser *parser)
{
  const char *text = parser->next.text;

  parser->rest = lu_lexer_skip_space (parser->after);
  if (!lu_lexer_next (&parser->after, parser->order->strings, &parser->next,
                      parser->error == NULL ? &parser->error : NULL))
    parser->next.text = NULL;
  if (parser->next.text != NULL && g_utf8_strlen (parser->next.text, -1) > MOST_WORD_CHARACTERS)
    {
      lu_parser_fail_long (parser, parser->next.text, MOST_WORD_CHARACTERS);
      parser->next.text = NULL;
    }
  return text;
}

gboolean
lu_parser_is_next (const LuParser *parser, const char *keyword)
{
  return lu_word_is (parser->next, keyword);
}

gboolean
lu_parser_accept (LuParser *parser, const char *keyword)
{
  return lu_parser_is_next (parser, keyword) && lu_parser_advance (parser) != NULL;
}

static gboolean
pattern_has (const char *pattern, const char *keyword)
{
  g_auto (GStrv) items = g_strsplit_set (pattern, " []", -1);

  for (char **item = items; *item != NULL; item++)
    if (g_ascii_islower (**item) && g_ascii_strcasecmp (*item, keyword) == 0)
      return TRUE;
  return FALSE;
}

gboolean
lu_parser_at_clause (const LuParser *parser)
{
  const char *text = parser->next.text;

  return text == NULL || lu_parser_is_next (parser, "yes") || lu_parser_is_next (parser, "no")
         || (!parser->next.quoted && lu_slot_find_clause (text) != NULL
             && pattern_has (parser->order->kind->pattern, text));
}

gboolean
lu_parser_expected (LuParser *parser, const char *what)
{
  if (parser->error != NULL)
    return FALSE;
  if (parser->next.text == NULL)
    /* Translators: %s is "a name", "a point" or the like. */
    return LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("The order ends where it needs %s"), what);
  return LU_FAIL (&parser->error, LU_ERROR_SYNTAX, _ ("Found “%s” where the order needs %s"),
                  parser->next.text, what);
}
