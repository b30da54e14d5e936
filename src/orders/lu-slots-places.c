/* Reading lengths, points and outlines. */
#include "orders/lu-parser.h"

const char *const lu_bearing_words[] = { "ahead-of", "right-of", "behind", "left-of", NULL };

static gboolean
read_length (LuParser *parser, LuLength *length)
{
  if (lu_parser_at_clause (parser))
    return lu_parser_expected (parser, _ ("a length"));
  return lu_length_parse (parser->next.text, parser->unit, length, &parser->error)
         && lu_parser_advance (parser) != NULL;
}

/* Whether @word could be X and Y, as well as one length with a decimal comma. */
static gboolean
could_be_point (const char *word)
{
  return strchr (word, ',') != NULL && word[strspn (word, "-,0123456789")] == '\0';
}

static gboolean
fail_comma (LuParser *parser, const char *word)
{
  return parser->error == NULL
         && LU_FAIL (
             &parser->error, LU_ERROR_SYNTAX,
             _ ("The comma in “%s” could mark decimals or part X from Y: use a point or a space"),
             word);
}

/* @x is the word before. */
static gboolean
read_y (LuParser *parser, const char *x, LuLength *y)
{
  return lu_parser_at_clause (parser) && could_be_point (x) ? fail_comma (parser, x)
                                                            : read_length (parser, y);
}

gboolean
lu_read_size (LuParser *parser, const LuSlot *slot, gpointer member)
{
  if (!read_length (parser, member) || parser->error != NULL)
    return FALSE;
  return *(LuLength *) member >= 0
         || LU_FAIL (&parser->error, LU_ERROR_SYNTAX,
                     _ ("A width, a height or an error cannot be negative"));
}

gboolean
lu_read_pair (LuParser *parser, const LuSlot *slot, gpointer member)
{
  const char *x = parser->next.text;
  LuWhere *where = member;

  where->given = TRUE;
  return read_length (parser, &where->point.x) && read_y (parser, x, &where->point.y);
}

static gboolean
read_tape (LuParser *parser, LuWhere *where)
{
  return lu_parser_read_name (parser, &where->marks[0]) && read_length (parser, &where->point.x)
         && lu_parser_read_name (parser, &where->marks[1]) && read_length (parser, &where->point.y)
         && (!lu_parser_accept (parser, "nearer") || lu_parser_read_name (parser, &where->nearer));
}

gboolean
lu_read_where (LuParser *parser, const LuSlot *slot, gpointer member)
{
  const char *x = parser->next.text;
  LuWhere *where = member;

  where->given = TRUE;
  if (lu_parser_accept (parser, "tape"))
    return read_tape (parser, where);
  if (!read_length (parser, &where->point.x))
    return FALSE;
  for (where->bearing = 0; lu_bearing_words[where->bearing] != NULL; where->bearing++)
    if (lu_parser_accept (parser, lu_bearing_words[where->bearing]))
      return lu_parser_read_name (parser, &where->piece);
  return read_y (parser, x, &where->point.y);
}

/* As in “5 1/2” or “1ft 6in”. */
static gboolean
could_be_one_length (const char *first, const char *second)
{
  g_autofree char *both = g_strconcat (first, " ", second, NULL);
  LuLength length = 0;

  return lu_length_parse (both, LU_UNIT_INCH, &length, NULL)
         && lu_length_parse (second, LU_UNIT_INCH, &length, NULL) && length > 0
         && length < 12 * LU_INCH;
}

/* A list of points may have any length, so words that could be paired off in another way would
 * give another outline, and no error. Its words begin at @start. */
static gboolean
check_pairing (LuParser *parser, const char *start)
{
  const char *joined[2] = { NULL };
  const char *before = NULL;
  guint n_words = 0;
  guint n_commas = 0;
  guint n_joins = 0;
  LuWord word = { 0 };

  for (const char *cursor = start; lu_lexer_skip_space (cursor) < parser->rest; n_words++)
    {
      lu_lexer_next (&cursor, parser->order->strings, &word, NULL);
      n_commas += could_be_point (word.text);
      if (before != NULL && could_be_one_length (before, word.text) && n_joins++ == 0)
        {
          joined[0] = before;
          joined[1] = word.text;
        }
      before = word.text;
    }
  if (n_commas == n_words && (n_words > 2 || parser->order->kind->type != LU_ORDER_ALTER))
    return fail_comma (parser, word.text);
  return n_joins == 0 || n_joins % 2 != 0 || n_words - n_joins < 4 || parser->error != NULL
         || LU_FAIL (
             &parser->error, LU_ERROR_SYNTAX,
             _ ("“%s %s” could be one length or two: leave out the space, or use plain decimals"),
             joined[0], joined[1]);
}

gboolean
lu_read_points (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *points = *(GArray **) member = lu_array_new (LuWhere);

  do
    {
      LuWhere where = { 0 };

      if (!lu_points_check_count (points->len + 1, &parser->error)
          || !lu_read_where (parser, slot, &where))
        return FALSE;
      g_array_append_val (points, where);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

gboolean
lu_read_outline (LuParser *parser, const LuSlot *slot, gpointer member)
{
  const char *start = parser->rest;

  return lu_read_points (parser, slot, member) && check_pairing (parser, start);
}
