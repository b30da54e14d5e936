/* How each argument and clause of an order is read, and where it goes. */
#include "orders/lu-parser.h"

#include "base/lu-text.h"
#include "model/lu-event.h"

#define MAX_COUNT 1000000
#define MOST_NAME_CHARACTERS 100
#define MOST_WORDS_CHARACTERS 1000
#define MOST_TEXT_CHARACTERS 20000

const char *const lu_bearing_words[] = { "ahead-of", "right-of", "behind", "left-of", NULL };

const char *const lu_weight_words[] = { "light", "heavy", NULL };
const char *const lu_pieces_words[] = { "halves",    "companies", "platoons",
                                        "squadrons", "batteries", NULL };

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

static gboolean
is_digits (LuWord word)
{
  return word.text != NULL && !word.quoted && word.text[strspn (word.text, "0123456789")] == '\0';
}

static gboolean
check_size (LuParser *parser, const char *text, int most)
{
  return g_utf8_strlen (text, -1) <= most || lu_parser_fail_long (parser, text, most);
}

gboolean
lu_parser_read_name (LuParser *parser, const char **name)
{
  if (parser->next.text == NULL || parser->next.text[0] == '\0' || is_digits (parser->next))
    return lu_parser_expected (parser, _ ("a name"));
  *name = lu_parser_advance (parser);
  return TRUE;
}

static gboolean
read_name (LuParser *parser, const LuSlot *slot, gpointer member)
{
  return lu_parser_read_name (parser, member);
}

/* A name that is given is kept shorter than a word, which may be a run of two with their numbers.
 */
static gboolean
read_new_name (LuParser *parser, const LuSlot *slot, gpointer member)
{
  return lu_parser_read_name (parser, member)
         && check_size (parser, *(const char **) member, MOST_NAME_CHARACTERS);
}

static gboolean
read_value (LuParser *parser, const LuSlot *slot, gpointer member)
{
  *(const char **) member = parser->next.text;
  return lu_parser_advance (parser) != NULL || lu_parser_expected (parser, _ ("a number"));
}

static gboolean
read_words (LuParser *parser, const LuSlot *slot, gpointer member)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; parser->next.text != NULL; lu_parser_advance (parser))
    {
      g_string_append (text, text->len > 0 ? " " : "");

      /* Single quotes are part of a title. */
      if (g_utf8_get_char (parser->rest) == LU_OPENING_SINGLE_QUOTE)
        g_string_append_len (text, parser->rest, parser->after - parser->rest);
      else
        g_string_append (text, parser->next.text);
    }
  *(const char **) member = g_string_chunk_insert (parser->order->strings, text->str);
  return text->len > 0 ? check_size (parser, text->str, MOST_WORDS_CHARACTERS)
                       : lu_parser_expected (parser, _ ("a name"));
}

static gboolean
read_rest (LuParser *parser, const LuSlot *slot, gpointer member)
{
  /* It is not cut into words, so an odd quotation mark in it is no error. */
  g_clear_error (&parser->error);
  *(const char **) member = g_string_chunk_insert (parser->order->strings, parser->rest);
  parser->next.text = NULL;
  return parser->rest[0] != '\0' || lu_parser_expected (parser, _ ("more words"));
}

static gboolean
read_text (LuParser *parser, const LuSlot *slot, gpointer member)
{
  return read_rest (parser, slot, member)
         && check_size (parser, parser->rest, MOST_TEXT_CHARACTERS);
}

static gboolean
read_keyword (LuParser *parser, const LuSlot *slot, gpointer member)
{
  int found = parser->next.text != NULL ? lu_word_find (slot->words, parser->next.text) : -1;
  g_autofree char *choices = NULL;

  /* The other arms are their own plurals. */
  if (slot->words == lu_kind_words && lu_parser_is_next (parser, "guns"))
    found = LU_KIND_GUN;
  *(int *) member = found;
  if (found >= 0)
    return lu_parser_advance (parser) != NULL;
  choices = g_strjoinv (" | ", (char **) slot->words);
  return lu_parser_expected (parser, choices);
}

static gboolean
read_count (LuParser *parser, const LuSlot *slot, gpointer member)
{
  guint64 count = 0;

  if (parser->next.text == NULL
      || !g_ascii_string_to_unsigned (parser->next.text, 10, 1, MAX_COUNT, &count, NULL))
    return lu_parser_expected (parser, _ ("a whole number from 1 to a million"));
  *(int *) member = (int) count;
  return lu_parser_advance (parser) != NULL;
}

static gboolean
read_strength (LuParser *parser, const LuSlot *slot, gpointer member)
{
  const char *text = parser->next.text;

  if (text != NULL && g_ascii_string_to_signed (text, 10, G_MININT64, 0, NULL, NULL))
    return lu_parser_expected (parser, _ ("a strength of at least 1"));
  return read_count (parser, slot, member);
}

static gboolean
read_count_or_zero (LuParser *parser, const LuSlot *slot, gpointer member)
{
  *(int *) member = 0;
  return lu_parser_accept (parser, "0") || read_count (parser, slot, member);
}

static gboolean
read_flag (LuParser *parser, const LuSlot *slot, gpointer member)
{
  *(gboolean *) member = TRUE;
  return TRUE;
}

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

static gboolean
read_size (LuParser *parser, const LuSlot *slot, gpointer member)
{
  if (!read_length (parser, member) || parser->error != NULL)
    return FALSE;
  return *(LuLength *) member >= 0
         || LU_FAIL (&parser->error, LU_ERROR_SYNTAX,
                     _ ("A width, a height or an error cannot be negative"));
}

static gboolean
read_pair (LuParser *parser, const LuSlot *slot, gpointer member)
{
  const char *x = parser->next.text;
  LuWhere *where = member;

  where->given = TRUE;
  return read_length (parser, &where->point.x) && read_y (parser, x, &where->point.y);
}

static gboolean
read_tape (LuParser *parser, const LuSlot *slot, LuWhere *where)
{
  return read_name (parser, slot, &where->marks[0]) && read_length (parser, &where->point.x)
         && read_name (parser, slot, &where->marks[1]) && read_length (parser, &where->point.y)
         && (!lu_parser_accept (parser, "nearer") || read_name (parser, slot, &where->nearer));
}

static gboolean
read_where (LuParser *parser, const LuSlot *slot, gpointer member)
{
  const char *x = parser->next.text;
  LuWhere *where = member;

  where->given = TRUE;
  if (lu_parser_accept (parser, "tape"))
    return read_tape (parser, slot, where);
  if (!read_length (parser, &where->point.x))
    return FALSE;
  for (where->bearing = 0; lu_bearing_words[where->bearing] != NULL; where->bearing++)
    if (lu_parser_accept (parser, lu_bearing_words[where->bearing]))
      return read_name (parser, slot, &where->piece);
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

static gboolean
read_points (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *points = *(GArray **) member = lu_array_new (LuWhere);

  do
    {
      LuWhere where = { 0 };

      if (!lu_points_check_count (points->len + 1, &parser->error)
          || !read_where (parser, slot, &where))
        return FALSE;
      g_array_append_val (points, where);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

static gboolean
read_outline (LuParser *parser, const LuSlot *slot, gpointer member)
{
  const char *start = parser->rest;

  return read_points (parser, slot, member) && check_pairing (parser, start);
}

/* "red 3 cavalry", as against a piece that happens to be called "red". */
static gboolean
at_pool (const LuParser *parser)
{
  const char *cursor = parser->after;
  LuWord count = { 0 };
  LuWord kind = { 0 };

  return parser->next.text != NULL && !parser->next.quoted
         && lu_word_find (lu_side_words, parser->next.text) >= 0
         && lu_lexer_next (&cursor, parser->order->strings, &count, NULL) && count.text != NULL
         && (is_digits (count) || count.text[0] == '-')
         && lu_lexer_next (&cursor, parser->order->strings, &kind, NULL)
         && (kind.text == NULL || g_ascii_strcasecmp (kind.text, "of") != 0);
}

static gboolean
read_term (LuParser *parser, LuTerm *term)
{
  if (at_pool (parser))
    return read_keyword (parser, lu_slot_find ("SIDE"), &term->side)
           && read_count (parser, NULL, &term->count)
           && read_keyword (parser, lu_slot_find ("KIND"), &term->kind);
  if (is_digits (parser->next)
      && !(read_count (parser, NULL, &term->count)
           && (lu_parser_accept (parser, "of") || lu_parser_expected (parser, "“of”"))))
    return FALSE;
  return read_name (parser, NULL, &term->name);
}

static gboolean
read_who (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *terms = *(GArray **) member = lu_array_new (LuTerm);

  if (member != &parser->order->who && lu_parser_accept (parser, "none"))
    return TRUE;
  do
    {
      LuTerm term = { 0 };

      if (!read_term (parser, &term))
        return FALSE;
      g_array_append_val (terms, term);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

static gboolean
read_settings (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *settings = *(GArray **) member = lu_array_new (LuSetting);

  do
    {
      LuSetting setting = { 0 };

      if (!read_name (parser, slot, &setting.name) || !read_value (parser, slot, &setting.value))
        return FALSE;
      g_array_append_val (settings, setting);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

static gboolean
read_placings (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *placings = *(GArray **) member = lu_array_new (LuPlacing);

  do
    {
      LuPlacing placing = { 0 };

      if (!read_value (parser, slot, &placing.words[0])
          || !read_value (parser, slot, &placing.words[1])
          || !(lu_parser_accept (parser, "at") || lu_parser_expected (parser, "“at”"))
          || !read_where (parser, slot, &placing.where))
        return FALSE;
      g_array_append_val (placings, placing);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

/* Any whole numbers: one that no die shows is the book's to fault. */
static gboolean
read_dice (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *dice = *(GArray **) member = lu_array_new (int);

  do
    {
      g_auto (GStrv) parts =
          g_strsplit (lu_parser_at_clause (parser) ? "?" : parser->next.text, ",", -1);

      for (char **part = parts; *part != NULL; part++)
        {
          gint64 face = 0;

          if (g_ascii_string_to_signed (*part, 10, 0, MAX_COUNT, &face, NULL))
            g_array_append_vals (dice, (int[]){ (int) face }, 1);
          else if (**part != '\0')
            return lu_parser_expected (parser, _ ("the number on a die"));
        }
      lu_parser_advance (parser);
    }
  while (!lu_parser_at_clause (parser));
  return TRUE;
}

/* "yes" and "no" are courses here, and answer no question. */
static gboolean
read_choices (LuParser *parser, const LuSlot *slot, gpointer member)
{
  GArray *choices = *(GArray **) member = lu_array_new (const char *);

  do
    {
      const char *choice = NULL;

      if (!read_name (parser, slot, (gpointer) &choice))
        return FALSE;
      g_array_append_val (choices, choice);
    }
  while (parser->next.text != NULL && !lu_parser_is_next (parser, "dice"));
  return TRUE;
}

#define SLOT(name, reader, member, ...)                                                            \
  {                                                                                                \
    name, reader, G_STRUCT_OFFSET (LuOrder, member), __VA_ARGS__                                   \
  }

static const LuSlot slots[] = {
  SLOT ("NAME", read_new_name, name),
  SLOT ("GUN", read_name, name),
  SLOT ("FILE", read_name, name),
  SLOT ("VALUE", read_value, value),
  SLOT ("WORDS", read_words, text),
  SLOT ("TEXT", read_text, text),
  SLOT ("ORDER", read_rest, text),
  SLOT ("SIDE", read_keyword, side, lu_side_words),
  SLOT ("KIND", read_keyword, arm, lu_kind_words),
  SLOT ("RESULT", read_keyword, result, lu_result_words),
  SLOT ("UNIT", read_keyword, unit, lu_unit_words),
  SLOT ("N", read_count, count),
  SLOT ("SIZE", read_pair, at),
  SLOT ("POINT", read_points, points),
  SLOT ("POINTS", read_outline, points),
  SLOT ("WHO", read_who, who),
  SLOT ("PINS", read_placings, placings),
  SLOT ("CARDS", read_placings, placings),
  SLOT ("lens", read_value, value),
  SLOT ("at", read_where, at),
  SLOT ("from", read_where, from),
  SLOT ("to", read_where, to),
  SLOT ("by", read_pair, by),
  SLOT ("facing", read_where, facing),
  SLOT ("ranks", read_count, ranks),
  SLOT ("move", read_count, move),
  SLOT ("support", read_count_or_zero, support),
  SLOT ("width", read_size, width),
  SLOT ("height", read_size, height),
  SLOT ("with", read_who, with),
  SLOT ("fell", read_who, fell),
  SLOT ("trail", read_who, trail),
  SLOT ("over", read_who, over),
  SLOT ("dead", read_who, dead),
  SLOT ("prisoners", read_who, prisoners),
  SLOT ("state", read_keyword, state, lu_state_words),
  SLOT ("arm", read_keyword, arm, lu_kind_words),
  SLOT ("holder", read_keyword, side, lu_side_words),
  SLOT ("remove", read_flag, remove),
  SLOT ("GUN|FLOOR", read_keyword, subject, lu_profile_words),
  SLOT ("shots", read_count, count),
  SLOT ("set", read_settings, settings),
  SLOT ("elevation", read_value, value),
  SLOT ("form", read_keyword, form, lu_array_words),
  SLOT ("within", read_size, within),
  SLOT ("towards", read_where, towards),
  SLOT ("turn", read_value, turn),
  SLOT ("about", read_where, about),
  SLOT ("against", read_who, against),
  SLOT ("except", read_who, except),
  SLOT ("called", read_new_name, other),
  SLOT ("body", read_name, other),
  SLOT ("defender", read_keyword, side, lu_side_words),
  SLOT ("line", read_keyword, goal, lu_goal_words),
  SLOT ("infantry", read_count_or_zero, heads[LU_KIND_INFANTRY]),
  SLOT ("cavalry", read_count_or_zero, heads[LU_KIND_CAVALRY]),
  SLOT ("guns", read_count_or_zero, heads[LU_KIND_GUN]),
  SLOT ("captive", read_count_or_zero, captive),
  SLOT ("PHASE", read_keyword, phase, lu_phase_words),
  SLOT ("LIGHT|HEAVY", read_keyword, weight, lu_weight_words),
  SLOT ("TARGET", read_name, other),
  SLOT ("CHOICES", read_choices, choices),
  SLOT ("dice", read_dice, dice),
  SLOT ("spare", read_who, spare),
  SLOT ("guess", read_size, guess),
  SLOT ("firing", read_count, count),
  SLOT ("square", read_keyword, side, lu_side_words),
  SLOT ("MODE", read_keyword, form, lu_solo_words),
  SLOT ("TEMPER", read_keyword, subject, lu_temper_words),
  SLOT ("IDEA", read_keyword, subject, lu_idea_words),
  SLOT ("into", read_keyword, subject, lu_pieces_words),
  SLOT ("TIME", read_value, value),
  SLOT ("LEADER", read_name, name),
  SLOT ("RECEIVER", read_name, other),
  SLOT ("strength", read_strength, count),
  SLOT ("units", read_count, units),
  SLOT ("under", read_name, other),
  SLOT ("for", read_name, other),
  SLOT ("via", read_outline, points),
  SLOT ("minutes", read_count_or_zero, minutes),
};

const LuSlot *
lu_slot_find (const char *name)
{
  for (const LuSlot *slot = slots; slot < slots + G_N_ELEMENTS (slots); slot++)
    if (g_ascii_strcasecmp (slot->name, name) == 0)
      return slot;
  return NULL;
}

const LuSlot *
lu_slot_find_clause (const char *keyword)
{
  const LuSlot *slot = lu_slot_find (keyword);

  return slot != NULL && g_ascii_islower (slot->name[0]) ? slot : NULL;
}

gboolean
lu_slot_read (LuParser *parser, const LuSlot *slot)
{
  return slot->read (parser, slot, G_STRUCT_MEMBER_P (parser->order, slot->offset));
}

/* Free text may begin with any word, "no" too. */
gboolean
lu_slot_is_left_out (const LuParser *parser, const LuSlot *slot)
{
  return slot->read == read_text ? parser->rest[0] == '\0' : lu_parser_at_clause (parser);
}
